"""Late, doubled, early and misordered presses in Treetop Trouble."""

import pytest

from support.family import MIXED, open_round, peek


def push(box, button, seconds=0.06):
    """A press that the mock does not pace."""
    box.press(button)
    box.wait(seconds)
    box.release(button)
    box.wait(0.06)


@pytest.mark.parametrize("meanwhile", [[], ["roll"], ["up"], ["down"], ["home"]])
def test_home_and_a_slow_seat_is_a_call(box, meanwhile):
    start = open_round(box)
    box.tap("home", *meanwhile)
    box.wait(3.3)
    box.tap("red")
    assert box.record[start:] == ["call red"]


def test_a_doubled_tap_at_who_calls_is_one_call(box):
    start = open_round(box)
    box.tap("home", "red", "red")
    assert box.record[start:] == ["call red"]


@pytest.mark.parametrize(("delay", "length"), [(0, 0.06), (0.7, 0.06), (1.4, 0.4)])
def test_a_seat_whose_finger_came_down_before_the_elevator_stopped_is_refused(box, delay, length):
    box.start_treetop("red", rolls=["two"])
    box.tap("roll")
    box.wait(delay)
    push(box, "red", length)
    assert (box.record[-1], box.screen.says("Wait")) == ("move 3", True)


def test_an_arrow_during_the_tumble_chooses_nothing(box):
    box.start_treetop("red", rolls=["two", "one"])
    box.roll()
    box.tap("roll", "up")
    assert box.record[-1] == "roll one"


@pytest.fixture
def dove_in_hand(box):
    box.start_treetop("red", "green", "blue", tiles="real", rolls=["two", "stop"])
    box.note("red", "dove")
    box.roll()
    return box


@pytest.mark.parametrize("a_round_late", [False, True])
def test_a_mistaken_note_that_is_corrected_loses_nothing(dove_in_hand, a_round_late):
    box = dove_in_hand
    box.tap("red")
    if a_round_late:
        box.roll()
    for animal in ("mouse", "dove", "mouse"):
        box.note("red", animal)
    assert peek(box, "red") == ["mouse", None, None, "dove", None, None]


def test_a_note_of_an_earlier_round_may_tell_of_a_denied_swap_and_is_not_retracted(dove_in_hand):
    box = dove_in_hand
    box.tap("red")
    box.note("red", "dove")
    box.roll()
    box.note("red", "mouse")
    assert peek(box, "red") == ["mouse", None, None, None, None, None]


@pytest.mark.parametrize("stray", ["up", "down"])
@pytest.mark.parametrize("lets_go_first", [False, True])
@pytest.mark.parametrize("moment", ["before the roll", "before the swap", "after the swap"])
def test_a_stray_arrow_and_then_back_changes_nothing(box, stray, lets_go_first, moment):
    box.start_treetop("red", "blue", tiles="real", rolls=["two"])
    box.note("red", "dove")
    if moment != "before the roll":
        box.roll()
        box.tap("blue")
    if moment == "after the swap":
        box.tap("red")
        box.note("red", "mouse")
    before = box.record
    with box.holding("red"):
        box.tap(stray, *["back"] * (not lets_go_first))
    box.tap(*["back"] * (lets_go_first and box.record != before))
    assert box.record == before


def test_a_player_takes_back_their_own_swap_and_nobody_elses(dove_in_hand):
    box = dove_in_hand
    box.tap("red")
    for seat in ("green", "blue"):
        box.tap(seat)
        box.note(seat, "fox")
    with box.holding("red"):
        box.tap("back")
    assert box.record[-5:] == ["move 3", "swap green", "saw green fox", "swap blue", "saw blue fox"]


def test_a_doubled_press_in_the_view_does_not_dial_or_take_back_more(dove_in_hand):
    box = dove_in_hand
    with box.holding("red"):
        box.tap("up", "up")
    assert box.record[-1] == "swap red"
    with box.holding("red"):
        box.tap("up")
        push(box, "back")
        push(box, "back")
    assert box.record[-1] == "swap red"


def test_a_doubled_back_undoes_one_thing(box):
    start = open_round(box)
    box.tap("red", "blue")
    push(box, "back")
    push(box, "back")
    assert box.record[start:] == ["swap red"]


@pytest.mark.parametrize("gap", [0, 0.6])
def test_a_doubled_verdict_does_not_judge_the_next_caller(box, gap):
    open_round(box, tiles="real", ending="young")
    box.call("red")
    box.call("blue")
    box.roll()
    box.tap("up")
    box.wait(gap)
    box.tap("up")
    assert box.record[-2:] == ["close", "verdict red right"]


def test_a_slow_tap_is_explained_in_pictures(box):
    start = open_round(box)
    push(box, "red", 0.6)
    assert box.record[start:] == []
    assert all(map(box.screen.has, ["red", "tap", "swap", "hold", "eye"]))


def test_without_help_a_tile_that_was_never_looked_at_gets_its_one_look(box):
    open_round(box, memory="off", deals={"red": MIXED})
    box.tap("red")
    box.roll()
    assert peek(box, "red")[0] == "mouse"
    box.restart()
    box.choose("Continue")
    assert peek(box, "red")[0] is None


@pytest.mark.parametrize("tiles", ["real", "dealt"])
def test_a_wrong_call_that_the_plug_cut_off_is_told_on_the_next_start(box, tiles):
    open_round(box, tiles=tiles)
    box.call("red")
    box.settle()
    if tiles == "real":
        box.roll()
    box.tap("down" if tiles == "real" else "roll")
    box.restart()
    told = []
    box.watch(lambda: told.append(any(told) or box.screen.has("oops")))
    box.choose("Continue")
    box.settle()
    assert told[-1]


def test_the_lit_seat_is_the_one_that_the_footer_names(box):
    open_round(box, "red", "green", "blue")
    assert (box.screen.says_line("■ rolls"), box.seats_lit) == (True, {"green"})


def test_a_doubled_roll_goes_one_screen_on_in_the_menus(make_box):
    box = make_box(language=None)
    box.tap("roll", "roll")
    assert box.screen.says("New game")


def test_a_slow_back_on_the_join_screen_loses_nobody(box):
    box.tap("roll", "red", "blue")
    push(box, "back", 0.7)
    box.tap("back", "roll")
    assert box.record[1] == "players red blue"
