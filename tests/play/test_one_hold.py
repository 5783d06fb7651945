"""A whole turn inside the secret view."""

import random
from collections import Counter
from statistics import mean

import pytest

from support.family import HOME, MIXED, open_round, peek

CHAIN = ["fox", "mouse", "cricket", "squirrel", "dove", "marten"]  # each swap brings one home


def climb(box, deed, floors=5):
    """From floor 1 upwards, with one hold on each floor."""
    for floor in range(1, floors + 1):
        box.roll()
        box.tap(*["up"] * (floor > 2))
        box.settle()
        with box.holding("red"):
            deed(floor)


def start_climbing(box, **options):
    box.start_treetop("red", "blue", rolls=["stop", *["one"] * 5], **options)


def lit_numbers(box):
    return {floor for floor in range(1, 6) if box.screen.image.getpixel((31, 22 * (5 - floor) + 9))}


@pytest.mark.parametrize("tiles", ["real", "dealt"])
def test_a_game_is_won_with_one_hold_a_turn(box, tiles):
    start_climbing(box, tiles=tiles, deals={"red": CHAIN} if tiles == "dealt" else {})
    box.note("red", "fox")

    def turn(floor):
        box.tap("roll")  # somebody else, in a hurry
        box.swap("red")
        box.note("red", CHAIN[floor])
        if floor == 5:
            assert box.screen.says("Let go and call")

    climb(box, turn)
    box.call("red")
    assert box.record[-2:] == ["swap red", "call red"]
    assert box.record.count("close") == 4


def test_the_view_opens_in_under_a_second(box):
    box.start_treetop("red")
    box.press("red")
    box.wait(0.99)
    assert box.secret_showing


def test_up_swaps_even_before_the_view_has_opened(box):
    open_round(box, "red", deals={"red": MIXED})
    box.press("red")
    box.wait(0.6)
    box.tap("up")
    assert (box.record[-1], box.secret_showing) == ("swap red", False)
    box.wait(0.4)
    assert box.screen.cabin == "mouse"


def test_the_view_shows_the_expected_tile_and_the_real_one_puts_it_right(box):
    box.start_treetop("red", tiles="real", rolls=["stop", "stop"])
    box.note("red", "dove")
    box.roll()
    box.swap("red")
    box.note("red", "fox")
    box.roll()
    with box.holding("red"):
        box.swap("red")
        assert box.screen.cabin == "dove"
        box.note("red", "mouse")
    assert peek(box, "red")[:2] == ["mouse", "fox"]


@pytest.mark.parametrize("tiles", ["real", "dealt"])
def test_back_takes_back_a_call_and_then_a_swap_and_the_table_is_told(box, tiles):
    open_round(box, "red", tiles=tiles, memory="short")
    before = box.record
    box.swap("red")
    box.call("red")
    with box.holding("red"):
        assert box.record == [*before, "swap red", "call red"]
        box.tap("back")
        assert box.record == [*before, "swap red"]
        box.tap("back")
    assert box.record == before
    assert box.screen.says("Taken back The swap")


def test_the_dial_takes_fewer_than_ten_presses_a_deal_and_favours_no_animal(box, monkeypatch):
    presses, counts, by_animal, tap = [], [], Counter(), box.tap
    monkeypatch.setattr(box, "tap", lambda *buttons: (presses.extend(buttons), tap(*buttons)))

    def note(animal):
        presses.clear()
        box.note("red", animal)
        counts[-1] += len(presses)
        return len(presses)

    for seed in range(15):
        tiles = ["marten", *random.Random(seed).sample(HOME[1:], 5)]
        start_climbing(box, tiles="real")
        counts.append(0)
        by_animal[note("marten")] += 1
        climb(box, lambda floor, tiles=tiles: (box.swap("red"), note(tiles[floor])), floors=4)
    assert 5 <= mean(counts) <= 9
    assert len(by_animal) >= 3, "the same animal takes a different count each time"


@pytest.mark.parametrize(
    ("memory", "worthwhile"), [("coach", {1}), ("full", set()), ("off", set())]
)
def test_worthwhile_floors_are_lit_by_the_coach_alone(box, memory, worthwhile):
    start_climbing(box, memory=memory, deals={"red": [HOME[2], HOME[1], HOME[0], *HOME[3:]]})
    box.roll()
    with box.holding("red"):
        box.swap("red")
        assert lit_numbers(box) == worthwhile


def test_three_looks_a_deal_outlast_undo_and_the_plug(box):
    start_climbing(box, memory="looks", deals={"red": CHAIN})
    box.roll()
    box.tap("red")
    for _ in range(3):
        with box.holding("red"):
            assert (box.screen.cabin, box.screen.rooms[0]) == ("mouse", None)
            assert box.screen.has("token")
            assert box.screen.has("eye-small")
            box.tap("home")
            assert box.screen.rooms[0] == "fox"
        box.roll()
        box.tap("back")
        box.restart()
        box.choose("Continue")
    with box.holding("red"):
        assert not box.screen.has("token")
        assert not box.screen.has("eye-small")
        box.tap("home")
        assert (box.screen.cabin, box.screen.rooms[0]) == ("mouse", None)
    box.call("red")
    box.roll()  # The call is wrong, so there is a new deal.
    with box.holding("red"):
        assert (box.screen.has("token"), box.screen.has("token-spent")) == (True, False)


def test_only_the_secret_view_has_animals_and_its_owners_light(box):
    box.start_treetop("red", "blue", rolls=["two", "one"], deals={"blue": MIXED})
    public = []
    box.watch(lambda: box.secret_showing or public.extend(filter(None, box.screen.rooms)))
    box.roll()
    with box.holding("blue"):
        assert (box.screen.says("◆ Blue"), box.seats_lit) == (True, {"blue"})
        assert not box.screen.has("blue"), "the owner is shown once"
    box.roll()
    assert not public


@pytest.mark.parametrize("tiles", ["real", "dealt"])
@pytest.mark.parametrize("before", [(), ("down",), ("down", "down"), ("up",), ("home",)])
def test_roll_from_another_hand_changes_nothing_in_the_view(box, tiles, before):
    start_climbing(box, tiles=tiles, deals={"red": CHAIN} if tiles == "dealt" else {})
    box.note("red", "fox")
    box.roll()
    box.settle()
    with box.holding("red"):
        box.tap(*before)
        box.wait(0.5)
        shown, played = box.screen.image.tobytes(), box.record
        box.tap("roll")
        box.wait(0.5)
        assert box.secret_showing
        assert (box.screen.image.tobytes(), box.record) == (shown, played)


def test_the_arrow_that_opens_a_due_note_can_be_pressed_again_at_once(make_box):
    def dialled(pause):
        box = make_box(seed=1)
        box.start_treetop("red", tiles="real")
        with box.holding("red"):
            box.tap("back")  # from the dial to the log
            box.wait(2)
            for _ in range(2):
                box.tap("down")
                box.wait(pause)
            return box.screen.cabin

    slowly = dialled(2)
    assert slowly
    assert dialled(0) == slowly


@pytest.mark.parametrize("arrow", ["up", "down"])
def test_the_dial_shows_every_animal_and_then_comes_round_to_none(box, arrow):
    box.start_treetop("red", tiles="real")
    shown = []
    with box.holding("red"):
        for _ in range(8):
            box.tap(arrow)
            shown.append(box.screen.cabin)
    assert (sorted(shown[:6]), shown[6:]) == (sorted(HOME), [None, shown[0]])


def test_undoing_the_roll_before_a_look_does_not_give_the_look_back(box):
    start_climbing(box, memory="looks", deals={"red": CHAIN})
    box.roll()
    with box.holding("red"):
        box.tap("home")
    assert box.record.count("look red") == 1
    box.roll()
    before = len(box.record)
    with box.holding("red"):
        box.tap("home")
    assert len(box.record) > before
    for _ in range(2):
        box.settle()
        box.tap("back")
    assert len(box.record) <= before
    assert box.record.count("look red") == 2
