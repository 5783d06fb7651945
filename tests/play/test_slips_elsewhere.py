"""Late, doubled and early presses in Par-Trees-i, the plain die and the menus."""

import pytest

from support.family import await_a_verdict, open_round
from support.fingers import drum
from support.saves import saved_record

#: Between the two taps of a doubled press: a bounce of the finger, and pressing again.
gaps = pytest.mark.parametrize("gap", [0, 0.2, 0.5, 0.7])


def twice(box, button, gap):
    drum(box, 0.12 + gap, button, button)
    box.settle()


def played(box):
    return [line for line in saved_record(box) if line.startswith(("roll", "move", "pass"))]


@gaps
@pytest.mark.parametrize(("choosing", "deed"), [((), "move small"), (("up",), "pass")])
def test_roll_twice_after_choosing_does_not_roll_for_the_next_player(box, choosing, deed, gap):
    box.start_partreesi("red", "blue", rolls=[1])
    box.roll()
    box.tap(*choosing)
    twice(box, "roll", gap)
    assert played(box) == ["roll 1", deed]


@gaps
def test_roll_twice_does_not_choose_the_move(box, gap):
    box.start_partreesi("red", "blue", rolls=[1])
    twice(box, "roll", gap)
    assert played(box) == ["roll 1"]


@pytest.mark.parametrize("button", ["up", "down"])
def test_an_arrow_while_the_die_tumbles_chooses_nothing(box, button):
    box.start_partreesi("red", "blue", rolls=[1])
    box.tap("roll", button)
    box.roll()
    assert played(box) == ["roll 1", "move small"]


@gaps
@pytest.mark.parametrize(("ups", "lines"), [(1, ["roll 1"]), (2, ["roll 2", "pass"])])
def test_roll_twice_at_the_face_picker_enters_the_face_and_no_more(box, ups, lines, gap):
    box.start_partreesi("red", "blue", own_die=True)
    box.roll()
    box.tap(*["up"] * ups)
    twice(box, "roll", gap)
    assert played(box) == lines
    assert not box.screen.says("Your die")


def test_roll_does_not_confirm_a_move_that_the_undo_notice_hides(box):
    box.start_partreesi("red", "blue", rolls=[1])
    box.roll()
    box.tap("up")
    box.roll()
    box.tap("back")
    box.wait(1)
    box.tap("roll")
    assert played(box) == ["roll 1"]


def test_a_slow_back_in_a_game_costs_nothing(box):
    box.start_partreesi("red", "blue", rolls=[1])
    box.roll()
    before = box.screen.image
    box.press("back")
    box.wait(0.6)
    box.release("back")
    box.wait(1)
    box.tap("back")
    box.settle()
    assert box.screen.image == before


def test_the_footer_and_the_seat_light_name_the_same_roller(box):
    box.start_partreesi("red", "blue", rolls=[4, 1, 3])
    for presses, seat, shape in ((1, "blue", "◆"), (2, "red", "♥"), (1, "blue", "◆")):
        for _ in range(presses):
            box.roll()
        assert box.screen.says_line(f"{shape} rolls")
        assert box.seats_lit == {seat}


@gaps
def test_roll_twice_throws_the_plain_die_once(box, gap):
    box.start_plain_die(rolls=[3, 5])
    box.wait(1)
    twice(box, "roll", gap)
    assert box.screen.die == 3
    box.tap("roll")
    box.settle()
    assert box.screen.die == 5


@pytest.mark.parametrize("label", ["New game", "Players"])
def test_a_seat_that_went_down_before_a_menu_opened_chooses_nothing_in_it(box, label):
    if label == "Players":
        box.start_treetop("red", "blue")
    box.open_menu(*["Grown-ups"] * (label == "Players"))
    box.press("blue")
    box.wait(0.1)
    box.tap("roll")
    opened = box.screen.image
    box.release("blue")
    box.settle()
    assert box.screen.says(label)
    assert box.screen.image == opened


@gaps
def test_back_twice_at_the_face_picker_only_closes_it(box, gap):
    box.start_partreesi("red", "blue", own_die=True)
    box.roll()
    box.tap("down", "roll")
    box.roll()
    twice(box, "back", gap)
    assert played(box) == ["roll 6", "pass"]


@gaps
def test_back_twice_on_a_set_up_page_unseats_nobody(box, gap):
    box.tap("red", "blue", "home")
    twice(box, "back", gap)
    assert box.screen.says("Who plays?")
    assert box.seats_lit == {"red", "blue"}


@gaps
def test_roll_twice_to_start_does_not_take_the_first_turn(box, gap):
    box.open_menu("New game", "Par-Trees-i")
    box.tap("red", "blue")
    twice(box, "roll", gap)
    assert saved_record(box) == ["game partreesi", "players red blue", "version 4"]


def test_mashing_throws_the_plain_die_once(box):
    box.start_plain_die(rolls=[3, 5, *[1] * 20])
    drum(box, 0.25, *["roll"] * 40)
    box.settle()
    assert box.screen.die == 3
    box.roll()
    assert box.screen.die == 5


def swap_in_treetop(box):
    open_round(box, "red", "green", "blue")
    box.swap("red")


def move_in_partreesi(box):
    box.start_partreesi("red", "green", "blue", rolls=[1])
    box.roll()
    box.roll()


def ride_the_elevator(box):
    box.start_elevator(rolls=["two"])
    box.roll()


def keep_a_die(box):
    box.start_dice_tray("d6", "d6")
    box.roll()
    box.tap("up")


@pytest.mark.parametrize("gap", [0.2, 0.5, 0.9])
@pytest.mark.parametrize(
    ("play", "labels"),
    [
        (swap_in_treetop, ["Players"]),
        (swap_in_treetop, ["Players", "Blue", "Leave"]),
        (move_in_partreesi, ["Players"]),
        (move_in_partreesi, ["Scores"]),
        (ride_the_elevator, ["Comfort"]),
        (keep_a_die, []),
    ],
)
def test_a_run_of_backs_leaves_the_menus_and_undoes_nothing(box, play, labels, gap):
    play(box)
    box.wait(7)
    before = box.record, box.floors_lit, box.screen.image
    box.open_menu(*labels)
    drum(box, gap, *["back"] * 9)
    box.wait(7)
    assert (box.record, box.floors_lit, box.screen.image) == before


def test_a_run_of_backs_from_the_menu_does_not_take_back_a_win(box):
    await_a_verdict(box)
    box.tap("up")
    box.open_menu()
    record = box.record
    drum(box, 0.5, *["back"] * 16)
    box.settle()
    assert box.record == record
    assert box.screen.says("Play again")


def test_back_twice_at_the_elevators_face_picker_only_closes_it(box):
    box.open_menu("Game options", "Die")
    box.start_elevator()
    box.tap("up")
    box.roll()
    twice(box, "back", 0.5)
    assert box.floors_lit == {2}


@gaps
@pytest.mark.parametrize(
    ("menu", "downs", "value"),
    [
        ([], 3, "Off"),
        (["Comfort"], 1, "One second"),
        (["Game options"], 0, "Win together"),
    ],
)
def test_roll_twice_changes_a_value_once(box, menu, downs, value, gap):
    box.open_menu(*menu)
    box.tap(*["down"] * downs)
    twice(box, "roll", gap)
    assert box.screen.says(value)
