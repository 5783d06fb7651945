import pytest

from support.family import floor, open_round
from support.saves import saved_record


def test_the_die_is_shown_and_the_light_travels_floor_by_floor(box):
    box.start_treetop("red", "blue", rolls=["two"])
    lights, faces = [], set()
    box.watch(lambda: (lights.append(floor(box)), faces.add(box.screen.die)))
    box.roll()
    assert list(dict.fromkeys(lights)) == [1, 2, 3]
    assert faces == {None, "two"}
    assert box.screen.says("Round")


@pytest.mark.parametrize(("button", "arrival"), [("up", 4), ("down", 2)])
def test_two_destinations_blink_and_one_press_goes(box, button, arrival):
    box.start_treetop("red", "blue", rolls=["two", "one"])
    box.roll()
    box.roll()
    seen = set()
    box.watch(lambda: seen.add(tuple(sorted(box.floors_lit))))
    box.wait(2)
    assert seen == {(3,), (2, 3, 4)}
    assert box.seats_lit == {"blue"}
    box.tap(button)
    box.settle()
    assert box.floors_lit == {arrival}


@pytest.mark.parametrize(("presses", "arrival"), [(0, 1), (2, 3), (9, 5)])
def test_a_star_goes_anywhere_or_stays(box, presses, arrival):
    box.start_treetop("red", rolls=["star"])
    box.roll()
    box.tap(*["up"] * presses, "roll")
    box.settle()
    assert box.floors_lit == {arrival}


@pytest.mark.parametrize("face", ["stop", "star"])
def test_mashing_roll_never_burns_a_round_or_a_star(box, face):
    box.start_treetop("red", "blue", rolls=[face])
    for _ in range(30):
        box.tap("roll")
        box.wait(1)
    assert "close" not in saved_record(box)
    assert ("move 1" in saved_record(box)) == (face == "stop")


@pytest.mark.parametrize("distraction", ["red", "home", "green"])
def test_mashing_roll_through_anything_else_burns_no_round(box, distraction):
    open_round(box)
    box.press(distraction)
    for count in range(12):
        box.wait(0.3)
        box.tap("roll")
        if count == 6:
            box.release(distraction)
    assert "close" not in saved_record(box)


def test_roll_works_as_soon_as_its_key_is_drawn_filled(box):
    box.start_treetop("red", rolls=["stop"])
    box.press("red")
    box.wait(1.2)
    box.release("red")
    box.wait(0.05)
    for _ in range(100):
        if box.screen.image.getpixel((3, 122)):
            break
        box.wait(0.02)
    box.tap("roll")
    assert "roll stop" in saved_record(box)


def test_a_swap_does_not_wait_for_the_light_to_reach_a_chosen_floor(box):
    box.start_treetop("red", "blue", rolls=["two", "one"])
    box.roll()
    box.roll()
    box.tap("up", "blue")
    assert saved_record(box)[-1] == "swap blue"


@pytest.mark.parametrize(
    ("rolls", "presses", "reason"),
    [
        ([], ["up"], "Press to roll"),
        ([], ["home"], "Press to roll"),
        ([], ["red"], "Hold your button to look"),
        ([], ["back"], "cannot be taken back"),
        (["stop"], ["green"], "not playing"),
        (["stop"], ["down"], "has stopped"),
        (["stop"], ["red", "red"], "One swap a round"),
        (["stop"], ["home", "red", "home", "red"], "You have called"),
        (["two", "one"], ["red"], "Move the elevator first"),
        (["two", "one"], ["roll"], "Move the elevator first"),
        (["star"], ["down"], "No more floors"),
    ],
)
def test_a_refused_press_says_why_and_changes_nothing(box, rolls, presses, reason):
    box.start_treetop("red", "blue", rolls=rolls)
    for _ in rolls:
        box.roll()
    box.tap(*presses[:-1])
    before = saved_record(box)
    box.tap(presses[-1])
    assert box.screen.says(reason)
    assert saved_record(box) == before


def test_the_plain_die_needs_nobody_and_outlives_a_restart(make_box):
    def rolls(box, count):
        box.open_menu("New game", "Plain die")
        return [box.screen.die] + [(box.roll(), box.screen.die)[1] for _ in range(count)]

    unbroken = rolls(make_box(), 30)
    assert set(unbroken[1:]) == {1, 2, 3, 4, 5, 6}
    box = make_box()
    rolls(box, 10)
    box.restart()
    assert rolls(box, 20) == unbroken[10:]
