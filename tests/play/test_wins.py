"""The party: whose it is, that the plug cannot lose it, the tally and a second right caller."""

import sqlite3
from contextlib import closing

import pytest

from storage.editing import unseal
from support.family import HOME, await_a_verdict, open_round
from support.fingers import drum
from support.saves import saved_record, saved_state
from support.tracks import SHORT_TRACK


def check_the_calls(box, *seats, callers=("red",), **options):
    """Stops while the winning tiles are being turned over."""
    open_round(box, *seats, deals=dict.fromkeys(seats, HOME), **options)
    for seat in callers:
        box.call(seat)
    box.settle()
    box.tap("roll")
    assert saved_state(box).over


def make_the_last_move(box):
    box.start_partreesi("red", "blue", must_move=True)
    while not saved_state(box).over:
        box.settle()
        box.tap("roll")


def wait_for_the_party(box):
    for _ in range(200):
        if box.screen.says("Play again"):
            return
        box.wait(0.1)
    raise AssertionError(box.screen)


def win_treetop(box):
    check_the_calls(box, "red", "blue")


@pytest.mark.parametrize("win", [win_treetop, make_the_last_move])
@pytest.mark.parametrize("party_began", [False, True])
def test_a_win_that_the_plug_cut_off_is_shown_and_counted_once(make_box, cli, win, party_began):
    box = make_box(SHORT_TRACK)
    win(box)
    if party_began:
        wait_for_the_party(box)
    record = saved_record(box)
    box.restart()
    box.restart()
    box.settle()
    assert box.screen.says("Play again")
    assert box.seats_lit == set(saved_state(box).winners)
    box.tap("home")
    box.restart()
    box.settle()
    assert box.screen.says("New game")
    assert saved_record(box) == record
    assert cli("games", "--data-dir", box.data_dir)[1].count("won by") == 1


def test_a_win_that_the_first_release_saved_is_not_shown_again(make_box, tmp_path):
    box = make_box(data_dir=tmp_path)
    win_treetop(box)
    box.close()
    unseal(tmp_path)
    with closing(sqlite3.connect(tmp_path / "treetop.db")) as database, database:
        assert database.execute("DELETE FROM preferences WHERE key = 'untold-win'").rowcount
    assert make_box(data_dir=tmp_path).screen.says("New game")


def test_a_win_that_the_menu_cut_off_comes_after_it(box):
    win_treetop(box)
    box.open_menu()
    box.tap("back")
    box.settle()
    assert box.screen.says("Play again")


def test_a_robots_win_is_the_robots_in_every_picture(make_box):
    box = make_box(SHORT_TRACK)
    box.start_partreesi(computers={"red": "strong", "blue": "easy"}, must_move=True)
    seen = []
    while not saved_state(box).over:
        box.wait(1)
    wait_for_the_party(box)
    for _ in range(10):
        seen.append((box.screen.has("robot"), box.screen.says("Robot wins!")))
        box.wait(0.4)
    assert set(seen) == {(True, True)}


def test_a_persons_win_shows_no_robot(box):
    check_the_calls(box, "red", computers={"blue": "easy"})
    box.settle()
    assert box.screen.says("You win!")
    assert not box.screen.has("robot")


def test_back_twice_on_the_offer_leaves_the_win_alone(box):
    await_a_verdict(box)
    box.tap("up")
    box.settle()
    drum(box, 0.6, "down", "back", "back")
    assert saved_state(box).over
    box.wait(1)
    box.tap("back")
    assert not saved_state(box).over


@pytest.mark.parametrize("button", ["home", "back", "down", "roll", "blue"])
def test_a_press_that_was_meant_for_the_game_does_nothing_to_the_party(make_box, button):
    box = make_box(SHORT_TRACK)
    (make_the_last_move if button == "back" else win_treetop)(box)
    record = saved_record(box)
    wait_for_the_party(box)
    box.wait(0.4)
    box.tap(button)
    box.settle()
    assert box.screen.says("Play again")
    assert not box.screen.says("✓")
    assert saved_record(box) == record


def power_off(box):
    box.start_treetop("red", "blue")  # An open game alone would keep the evening going.
    box.open_menu("Power off")
    box.tap("up", "roll")
    box.wait(5)
    assert box.halted
    box.restart()


@pytest.mark.parametrize(
    ("between", "wins"),
    [
        (lambda box: None, 2),
        (lambda box: (box.tap("roll"), box.restart()), 2),
        (lambda box: box.restart(), 2),
        (lambda box: (box.tap("home"), box.restart()), 1),
        (lambda box: box.start_treetop("red", "green"), 1),
        (power_off, 1),
    ],
)
def test_the_tally_is_this_tables_and_this_evenings(box, between, wins):
    win_treetop(box)
    box.settle()
    assert box.screen.says("♥1 ◆0")
    between(box)
    win_treetop(box)
    box.settle()
    assert box.screen.says(f"♥{wins} ◆0")


@pytest.mark.parametrize(
    ("presses", "ending"), [("", "standard"), ("up", "young"), ("up back", "standard")]
)
def test_a_second_right_caller_is_told_and_offered_to_win_together(box, presses, ending):
    check_the_calls(box, "red", "blue", callers=("red", "blue"))
    box.settle()
    assert box.screen.says("◆ right too! Win together")
    drum(box, 1.2, *presses.split(), "roll")
    assert not saved_state(box).over
    assert saved_state(box).setup.ending == ending


def test_a_second_caller_who_was_wrong_is_not_mentioned(box):
    open_round(box, deals={"red": HOME, "blue": HOME[::-1]})
    box.call("red")
    box.call("blue")
    box.roll()
    assert box.screen.says("Play again")
    assert not box.screen.says("right")


def test_with_cardboard_the_box_asks_whether_the_second_caller_was_right(box):
    await_a_verdict(box, memory="off", callers=("red", "blue"))
    box.tap("up")
    box.settle()
    assert box.screen.says("right too?")
    drum(box, 1.2, "up")
    assert box.screen.says("right too! Win together")
    drum(box, 1.2, "up", "roll")
    assert saved_state(box).setup.ending == "young"


def test_scores_show_a_seats_name(make_box):
    box = make_box('seats.red.name = "Zoë"')
    win_treetop(box)
    box.settle()
    box.open_menu("Scores")
    box.settle()
    assert box.screen.says("Zoë")
    assert not box.screen.says("Blue")


@pytest.mark.parametrize("detour", [False, True])
def test_the_win_screen_returns_after_the_plug_without_its_party(box, detour):
    check_the_calls(box, "red", "blue", callers=("red", "blue"))
    box.settle()
    drum(box, 1.2, "down")
    if detour:
        box.open_menu()
        box.tap("back")
    box.settle()
    before = box.screen.image
    for _ in range(2):
        box.restart()
        for _ in range(8):
            assert box.tone is None
            box.wait(0.2)
        assert box.screen.image == before
    assert box.screen.says("♥1 ◆0")
    box.roll()
    assert saved_state(box).setup.head_starts == {"blue": 1}


@pytest.mark.parametrize("labels", [(), ("New game", "Par-Trees-i"), ("Scores",)])
def test_a_win_screen_that_was_left_stays_away(box, labels):
    win_treetop(box)
    box.settle()
    box.open_menu(*labels)
    box.restart()
    box.settle()
    assert box.screen.says("New game")
