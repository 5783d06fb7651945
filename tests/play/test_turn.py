"""Forgotten swaps and other slips, with cardboard tiles. The log must stay true to them."""

import shutil
from pathlib import Path

import pytest

from support.family import HOME, MIXED, open_round, peek
from support.fingers import drum
from support.sweeps import slow


def push(box, *buttons, gap=1.1):
    """Presses that the mock does not pace. The next one begins `gap` seconds after each."""
    drum(box, gap, *buttons)


def dial(box, seat, animal):
    """Hold, dial and let go, and answer nothing."""
    with box.holding(seat):
        turn_to(box, animal)
    box.wait(1)


def turn_to(box, animal):
    for _ in range(9):
        if box.screen.cabin == animal:
            return
        push(box, "down")
    pytest.fail(f"the dial never showed the {animal}: {box.screen!r}")


def leave_and_return(box, way):
    if way == "menu":
        box.open_menu("Continue")
    elif way == "plug":
        box.restart()
        box.choose("Continue")
    box.settle()


def log(hand, floor_3=None):
    return [hand, None, None, floor_3, None, None]


def asked(box):
    return box.screen.says("Did you swap?")


def answer(box, seat, button):
    """Hold, and say where the noted tile is now."""
    assert box.screen.says("Where is your tile now?")
    with box.holding(seat):
        assert box.screen.says("Where now?")
        push(box, button)
    box.wait(1)


def released(make_box, folder, name):
    shutil.copy(Path(__file__).parents[1] / f"fixtures/version-3/{name}.db", folder / "treetop.db")
    box = make_box(data_dir=folder)
    box.choose("Continue")
    box.settle()
    return box


#: Each answer about the mouse, which was the first tile to be noted, and the log that it leaves.
ANSWERS = [("up", log("mouse")), ("down", log(None, "mouse")), ("back", log(None))]
WAYS = pytest.mark.parametrize("way", ["stay", "menu", "plug"])


@pytest.fixture
def fox(box):
    """Red has noted the fox, and a round is open on floor 3."""
    box.start_treetop("red", "yellow", "green", tiles="real", rolls=["two", "stop", "one"])
    box.note("red", "fox")
    box.roll()
    return box


@WAYS
def test_the_table_is_asked_before_a_round_closes_on_a_forgotten_swap(box, way):
    box.start_treetop("red", "blue", tiles="real", rolls=["stop", "one"])
    box.note("red", "mouse")
    box.roll()
    leave_and_return(box, way)
    push(box, "roll", "back")
    assert (asked(box), box.record[-1]) == (False, "move 1")
    push(box, "roll")
    assert (asked(box), box.screen.has("red"), box.screen.has("blue")) == (True, True, True)
    push(box, "red")
    assert (asked(box), box.screen.has("red")) == (True, False)
    push(box, "roll")
    box.settle()
    push(box, "red")
    assert peek(box, "red")[:3] == [None, "mouse", None]


@pytest.mark.parametrize("options", [{"tiles": "dealt"}, {"tiles": "real", "memory": "off"}])
def test_dealt_unhelped_and_robot_seats_are_never_asked_about(box, options):
    open_round(box, "red", computers={"blue": "easy"}, **options)
    push(box, "roll")
    assert "close" in box.record


def test_a_tap_just_after_the_roll_is_told_how_to_reach_its_own_floor(box):
    box.start_treetop("red", "green", tiles="real", rolls=["two", "one"])
    box.note("green", "fox")
    box.roll()
    push(box, "roll")
    push(box, "roll", gap=0.3)
    push(box, "green", gap=0.3)
    assert box.screen.says("Swapped before the roll? ↶, then tap")
    box.settle()
    push(box, "back", "green")
    assert peek(box, "green") == log(None, "fox")


def test_a_swap_that_went_with_an_undone_roll_is_asked_about_again(fox):
    fox.note("green", "dove")
    fox.roll()
    push(fox, "green", "back", "back", "red")
    fox.roll()
    push(fox, "roll")
    assert (asked(fox), fox.screen.has("green")) == (True, True)
    push(fox, "green")
    assert (peek(fox, "red"), peek(fox, "green")) == (log(None, "fox"), log(None, "dove"))


def test_a_note_is_not_trusted_once_two_moves_before_it_are_undone(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["two", "one", "one"])
    box.roll()
    for _ in range(2):
        box.roll()
        push(box, "up")
    dial(box, "red", "mouse")  # which red has taken from floor 5, without a tap
    box.wait(6)
    push(box, "back", "back", "back", "up")
    box.roll()
    push(box, "up")
    push(box, "red")
    assert (box.record[-2:], peek(box, "red")) == (["move 5", "swap red"], log(None))


def test_a_late_note_stays_when_the_roll_is_taken_back(fox):
    push(fox, "red")
    fox.roll()
    dial(fox, "red", "mouse")
    fox.wait(6)
    push(fox, "back", gap=0.3)
    assert fox.screen.says("Taken back The roll")
    assert peek(fox, "red") == log("mouse", "fox")


def test_up_only_dials_while_the_tile_is_unknown(fox):
    with fox.holding("green"):
        push(fox, "up")
        dialled = fox.screen.cabin
    assert fox.record[-2:] == ["move 3", f"saw green {dialled}"]


def test_a_log_that_was_switched_off_comes_back_empty(fox):
    for level in ("No help", "Full log"):
        fox.open_menu("Players", "Red", "Memory", level)
    assert peek(fox, "red") == log(None)


def test_a_seat_without_help_is_not_asked_where_its_tile_is(fox):
    dial(fox, "red", "mouse")
    fox.open_menu("Players", "Red", "Memory", "No help")
    push(fox, "red")
    assert fox.record[-1] == "swap red"


def test_steering_a_star_during_a_hold_notes_nothing(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["star"])
    box.roll()
    with box.holding("red"):
        push(box, "up")
    assert (box.record[-1], peek(box, "red")) == ("roll star", log(None))


def test_a_tap_after_another_seats_call_is_a_swap(fox):
    push(fox, "home")
    push(fox, "red", "green", gap=0.8)
    assert fox.record[-2:] == ["call red", "swap green"]


def test_a_tap_long_after_a_stray_home_is_a_swap(box):
    open_round(box)
    push(box, "home", "blue", gap=12)
    assert box.record[-2:] == ["move 1", "swap blue"]


@pytest.mark.parametrize("memory", ["short", "looks", "off"])
def test_home_in_the_view_never_calls(box, memory):
    open_round(box, memory=memory)
    for _ in range(4):  # The last has no look to spend.
        with box.holding("red"):
            push(box, "home", "home")
    assert "call red" not in box.record


@pytest.mark.parametrize(
    ("button", "expected"),
    [("up", log("mouse", "fox")), ("down", log(None, "mouse")), ("back", log(None))],
)
def test_a_release_saved_at_did_you_swap_plays_on(make_box, tmp_path, button, expected):
    """Red had the fox, and has noted the mouse on floor 3."""
    box = released(make_box, tmp_path, "did-you-swap")
    push(box, "roll")
    assert (asked(box), box.screen.has("red")) == (True, True)
    push(box, "red")
    answer(box, "red", button)
    assert (peek(box, "red"), "unsure red" in box.record) == (expected, False)


def test_a_saved_question_goes_with_its_note(make_box, tmp_path):
    box = released(make_box, tmp_path, "did-you-swap")
    with box.holding("red"):
        push(box, "back")
    push(box, "red")
    assert peek(box, "red") == log(None, "fox")


@pytest.mark.parametrize(("button", "expected"), ANSWERS)
def test_a_release_saved_at_still_in_your_hand_plays_on(make_box, tmp_path, button, expected):
    box = released(make_box, tmp_path, "still-in-hand")
    answer(box, "red", button)
    assert (peek(box, "red"), "unsure red" in box.record) == (expected, False)


def test_a_correction_and_then_a_swap_fit_in_one_hold(fox):
    with fox.holding("red"):
        turn_to(fox, "cricket")
        push(fox, "home", "up", "down")
        turn_to(fox, "mouse")
    assert peek(fox, "red") == log("mouse", "cricket")


@pytest.mark.parametrize("arrow", ["up", "down"])
@pytest.mark.parametrize("swapped", [False, True])
def test_the_roller_who_steers_during_a_look_changes_no_tile(fox, arrow, swapped):
    if swapped:
        push(fox, "red")
        dial(fox, "red", "mouse")
    fox.roll()
    fox.roll()
    before = fox.record
    assert before[-1] == "roll one"
    with fox.holding("red"):
        push(fox, arrow)
    assert fox.record == before
    assert peek(fox, "red") == (log("mouse", "fox") if swapped else log("fox"))


@pytest.mark.parametrize("arrow", ["up", "down"])
@pytest.mark.parametrize("presses", [1, 2])
def test_a_stray_arrow_after_ones_own_swap_changes_no_tile(fox, arrow, presses):
    push(fox, "red")
    dial(fox, "red", "mouse")
    with fox.holding("red"):
        push(fox, *[arrow] * presses, gap=0.45)
    assert peek(fox, "red") == log("mouse", "fox")


@pytest.mark.parametrize("gap", [0.2, 0.45, 0.9])
@pytest.mark.parametrize(("arrow", "expected"), [("up", log(None, "fox")), ("down", log("fox"))])
def test_a_doubled_arrow_in_a_hold_notes_nothing(fox, gap, arrow, expected):
    with fox.holding("red"):
        push(fox, arrow, arrow, gap=gap)
    assert peek(fox, "red") == expected


def test_roll_never_says_where_a_tile_is(fox):
    dial(fox, "red", "mouse")
    push(fox, "red", "roll", "roll")
    assert fox.record[-1] == "unsure red"
    push(fox, "back")
    assert (fox.record[-1], peek(fox, "red")) == ("doubt red", log(None))


@pytest.mark.parametrize("delay", [1, 20])
def test_a_hold_after_a_stray_home_is_a_look(fox, delay):
    before = fox.record
    push(fox, "home")
    fox.wait(delay)
    assert (peek(fox, "red"), fox.record) == (log("fox"), before)


def test_a_swap_during_a_warning_that_is_cut_short_is_not_called_a_slow_tap(fox):
    fox.press("red")
    fox.wait(0.5)
    push(fox, "up", gap=0.1)
    fox.release("red")
    fox.wait(0.3)
    assert (fox.record[-1], fox.screen.says("Hold your button")) == ("swap red", False)


def test_a_second_home_after_a_look_with_gaps_neither_spends_nor_calls(box):
    open_round(box, memory="looks")
    with box.holding("red"):
        push(box, "home", "home", gap=1.5)
    assert (box.record.count("look red"), "call red" in box.record) == (1, False)


def test_a_dial_that_was_taken_back_starts_again_from_no_change(fox):
    before = fox.record
    with fox.holding("red"):
        turn_to(fox, "mouse")
        push(fox, "back", "down")
    fox.wait(1)
    assert fox.record == before


def test_a_full_log_that_is_not_all_home_warns_its_caller(box):
    rolls = ["stop", *["one"] * 4]
    box.start_treetop("red", "blue", memory="coach", rolls=rolls, deals={"red": MIXED})
    for floor in range(1, 6):
        box.roll()
        push(box, *["up"] * (floor > 2))
        box.settle()
        push(box, "red")
    box.call("red")
    with box.holding("red"):
        assert box.screen.says("Not yet! ↶ No call")
        push(box, "back")
    assert "call red" not in box.record


@pytest.mark.parametrize("delay", [0.1, 0.25, 0.6])
def test_up_before_the_view_has_opened_swaps(fox, delay):
    fox.press("red")
    fox.wait(delay)
    push(fox, "up", gap=1.5)
    assert fox.screen.says_line("▲▼ Note tile")
    fox.release("red")
    fox.wait(1)
    assert fox.record[-2:] == ["move 3", "swap red"]


@pytest.mark.parametrize("delay", [0.25, 0.6])
def test_up_before_the_view_has_opened_swaps_in_the_lesson(box, delay):
    box.open_menu("How to play", "Treetop Trouble")
    push(box, "roll")
    peek(box, "red")
    box.settle()
    push(box, "roll")
    box.settle()
    assert box.screen.says("Swap")
    box.press("red")
    box.wait(delay)
    push(box, "up", gap=1.5)
    box.release("red")
    box.settle()
    assert box.screen.says("squirrel")


@WAYS
@pytest.mark.parametrize(("button", "expected"), ANSWERS)
def test_a_swap_after_a_note_asks_where_that_tile_is(fox, way, button, expected):
    dial(fox, "green", "mouse")
    push(fox, "green")
    leave_and_return(fox, way)
    answer(fox, "green", button)
    leave_and_return(fox, way)
    assert ("swap green" in fox.record, peek(fox, "green")) == (button != "back", expected)


@WAYS
def test_a_note_from_a_round_that_is_undone_may_follow_a_forgotten_swap(fox, way):
    fox.roll()
    dial(fox, "red", "mouse")
    fox.wait(6)
    push(fox, "back")
    leave_and_return(fox, way)
    fox.roll()
    push(fox, "red")
    answer(fox, "red", "up")
    assert peek(fox, "red") == log("mouse", "fox")


def test_a_note_that_outlasted_an_undo_is_in_no_doubt_once_its_swap_is_told(box):
    box.start_treetop("red", tiles="real", rolls=["stop", "two"])
    box.note("red", "fox")
    box.roll()
    box.roll()
    dial(box, "red", "mouse")
    box.wait(6)
    push(box, "back", "red", gap=1.6)
    answer(box, "red", "up")
    box.roll()
    dial(box, "red", "dove")
    push(box, "red")
    answer(box, "red", "up")
    assert peek(box, "red") == ["dove", "fox", None, "mouse", None, None]


@pytest.mark.parametrize("seed", [0, 1, 2, *map(slow, range(3, 8))])
def test_the_mock_can_note_every_animal_before_and_after_a_swap(make_box, seed):
    box = make_box(seed=seed)
    box.start_treetop("red", "blue", tiles="real", rolls=["two"])
    order = [*HOME[seed % 6 :], *HOME[: seed % 6]]
    for deed in (box.settle, box.roll, lambda: box.swap("red")):
        deed()
        for animal in order:
            box.note("red", animal)
            assert peek(box, "red")[0] == animal
