"""A head start: the tiles, the logs, the joining list, and the offer that moves it on."""

import pytest

from support.family import HOME, open_round
from support.fingers import drum
from support.saves import saved_record, saved_state
from treetop.games.treetop.setup import MEMORIES

TWO_HOME = [None, None, None, "squirrel", "dove"]


def starts(box):
    return saved_state(box).setup.head_starts


def log(box, seat="red"):
    with box.holding(seat):
        rooms = box.screen.rooms
    box.settle()
    return rooms


def cardboard(box, *seats, **options):
    box.start_treetop(*seats or ("red", "blue"), **{"tiles": "real", "memory": "off"} | options)


def call(box, seat, answer="up"):
    """Plays a round with cardboard, in which the seat calls. UP says that it was right."""
    box.roll()
    while saved_state(box).phase == "move":
        drum(box, 1.2, "up", "down")
        box.settle()
        if saved_state(box).phase == "move":
            box.roll()
    box.call(seat)
    box.roll()
    box.tap(answer)
    box.settle()


def forget(box):
    box.open_menu("Forget a log")
    drum(box, 1.2, "roll", "up", "roll")
    box.settle()
    assert saved_record(box)[-1] == "forget red"


@pytest.mark.parametrize("tiles", ["real", "dealt"])
@pytest.mark.parametrize("memory", MEMORIES)
def test_every_log_knows_the_head_start_also_after_a_wrong_call(box, memory, tiles):
    box.start_treetop("red", "blue", tiles=tiles, memory=memory, rolls=["stop"], ahead={"red": 2})
    assert "ahead red 2" in saved_record(box)
    for wrong_call in (True, False):
        assert box.screen.says("Lay face up") == (tiles == "real")
        if tiles == "real":
            assert box.screen.rooms == TWO_HOME
        if (tiles, memory) != ("real", "off"):
            assert log(box) == TWO_HOME
            assert log(box, "blue") == [None] * 5
        if wrong_call:
            call(box, "red", "down")
            assert [check.right for check in saved_state(box).checks] == [False]


def test_only_the_wrong_caller_lays_tiles_face_up_again(box):
    cardboard(box, rolls=["stop", "stop"], ahead={"red": 3})
    call(box, "blue", "down")
    assert not box.screen.says("Lay face up")


@pytest.mark.parametrize("told", [False, True])
def test_a_forgotten_log_keeps_only_what_was_never_swapped_away(box, told):
    cardboard(box, memory="full", rolls=["star"], ahead={"red": 2})
    box.note("red", "fox")
    box.roll()
    box.tap("up", "up", "up", "up", "roll")
    box.settle()
    if told:
        box.swap("red")
    else:
        box.note("red", "dove")
    forget(box)
    assert log(box) == [None, None, None, "squirrel", None]


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_a_robot_never_swaps_its_head_start_away(box, level):
    robots = {"red": level, "blue": level}
    box.start_treetop(computers=robots, ahead={"red": 3, "blue": 2})
    while not saved_state(box).over:
        box.wait(5)
    assert [hand.face_up for hand in saved_state(box).hands.values()] == [(3, 4, 5), (4, 5)]


def test_the_joining_list_sets_and_shows_it(box):
    drum(box, 1.1, "red", "blue", "home", "home", "red", "red")
    assert box.screen.says("Head start Two animals")
    drum(box, 1.1, "back")
    assert box.screen.says("Who plays?")
    assert box.screen.has("ahead-2")
    box.roll()
    assert starts(box) == {"red": 2}


@pytest.mark.parametrize(
    ("presses", "after"), [("", 1), ("down", 2), ("down down", 1), ("down back", 1)]
)
def test_nothing_changes_unless_the_table_says_yes(box, presses, after):
    cardboard(box, ahead={"red": 1})
    call(box, "blue")
    drum(box, 1.2, *presses.split())
    assert box.screen.says("✓") == (after == 2)
    box.roll()
    assert starts(box) == {"red": after}


def accepted(box, *seats):
    cardboard(box, *seats)
    box.open_menu("Continue")
    call(box, "blue")
    drum(box, 1.2, "down")
    box.roll()


def test_it_goes_on_by_itself_across_the_plug_until_it_is_turned_off(box):
    accepted(box)
    for winner, ahead in (("blue", 2), ("blue", 3), ("blue", 3), ("red", 2)):
        box.restart()
        box.open_menu("Continue")
        call(box, winner)
        box.roll()
        assert starts(box) == {"red": ahead}
    for presses in (["down"], []):
        call(box, "blue")
        drum(box, 1.2, *presses)
        box.roll()
        assert starts(box) == {}


def test_a_win_that_is_taken_back_or_shown_twice_counts_once(box):
    accepted(box)
    call(box, "blue")
    drum(box, 1.2, "back")
    box.settle()
    box.tap("up")
    box.restart()
    box.settle()
    assert box.screen.says("Play again ◆2")
    box.roll()
    assert starts(box) == {"red": 2}


def test_a_win_that_is_taken_back_for_good_moves_nothing(box):
    accepted(box)
    call(box, "blue")
    drum(box, 1.2, "back")
    box.open_menu("New game", "Treetop Trouble")
    drum(box, 1.1, "up", "roll", "red", "blue")  # Yes, give up this game.
    assert (box.screen.has("ahead-1"), box.screen.has("ahead-2")) == (True, False)


@pytest.mark.parametrize("comes_back", [False, True])
def test_it_ends_when_the_players_change_in_mid_game(box, comes_back):
    accepted(box, "red", "green", "blue")
    assert starts(box) == {"red": 1, "green": 1}
    box.open_menu("Players", "Green", "Leave")
    drum(box, 1.2, "up", "roll")
    assert "leave green" in saved_record(box)
    if comes_back:
        box.open_menu("Players", "Green")
    call(box, "blue")
    box.roll()
    assert starts(box) == {}


def test_nobody_is_ahead_alone(box):
    with pytest.raises(ValueError, match="two or more"):
        box.start_treetop("red", ahead={"red": 1})
    open_round(box, "red", deals={"red": HOME})
    box.call("red")
    box.roll()
    assert box.screen.says("Play again")
    assert not box.screen.says("Head start")


def test_a_head_start_that_was_just_set_stays_when_another_player_joins(box):
    drum(box, 1.2, "roll", "red", "blue", "home", "home", "red", "red", "green", "roll")
    assert saved_state(box).setup.players == ("red", "green", "blue")
    assert starts(box) == {"red": 2}
