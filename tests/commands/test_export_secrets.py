"""No command gives out the secrets of a game that can still go on, unless it is told to."""

import pytest

from support.family import HOME, await_a_verdict
from support.saves import saved_state
from support.tracks import SHORT_TRACK
from tools.endurance.table import leave, press


def call_with_cardboard(box):
    await_a_verdict(box, "red", computers={"blue": "easy"})


def win_by_a_verdict(box):
    call_with_cardboard(box)
    press(box, "up")
    box.settle()
    assert saved_state(box).over


def win_by_a_leaving(box):
    """Red's call is right, and the round waits only for the verdict on green's."""
    await_a_verdict(
        box, "red", "green", ending="young", computers={"blue": "easy"}, callers=("red", "green")
    )
    press(box, "up")
    box.settle()
    assert not saved_state(box).over
    leave(box, "green")
    box.settle()
    assert saved_state(box).over


def given_out(box, cli):
    commands = [["export"], ["export", 1], ["games"], ["stats"], ["stats", "--json"]]
    printed = str([cli(*words, "--data-dir", box.data_dir) for words in commands])
    return any(animal in printed for animal in HOME)


def through_the_menu(box):
    box.open_menu()
    box.tap("back")
    box.settle()


AFTERWARDS = {
    "at once": (lambda box: None, True),
    "after the menu": (through_the_menu, True),
    "after a sleep": (lambda box: (box.wait(400), press(box, "up")), True),
    "after HOME": (lambda box: press(box, "home"), False),
    "after a rematch": (lambda box: box.roll(), False),
    "after a restart": (lambda box: (box.restart(), box.settle()), True),
}


@pytest.mark.parametrize("win", [win_by_a_verdict, win_by_a_leaving])
@pytest.mark.parametrize(("then", "reopens"), AFTERWARDS.values(), ids=AFTERWARDS)
def test_a_won_game_is_either_secret_or_final(box, cli, win, then, reopens):
    win(box)
    then(box)
    assert given_out(box, cli) != reopens
    for _ in range(3):
        box.wait(2)
        box.tap("back")
    assert ("won by" not in cli("games", "--data-dir", box.data_dir)[1]) == reopens


def test_a_game_that_a_robot_finished_alone_is_final(box, cli):
    call_with_cardboard(box)
    leave(box, "red")
    box.settle()
    assert given_out(box, cli)
    press(box, "back", "back")
    assert saved_state(box).over


def test_a_win_that_the_plug_cut_off_stays_secret(box, cli):
    call_with_cardboard(box)
    box.tap("up")
    box.restart()
    box.settle()
    assert saved_state(box).over
    assert not given_out(box, cli)
    box.tap("back")
    assert not saved_state(box).over


def test_the_refusal_names_the_flag_that_lifts_it(box, cli):
    win_by_a_verdict(box)
    status, _, errors = cli("export", "--data-dir", box.data_dir)
    assert status == 2
    assert "BACK" in errors
    assert "--reveal" in errors
    assert "deal blue" in cli("export", "--reveal", "--data-dir", box.data_dir)[1]


def test_a_won_race_has_no_secrets_to_keep(make_box, cli):
    box = make_box(SHORT_TRACK)
    box.start_partreesi("red", "blue", must_move=True)
    while not saved_state(box).over:
        box.roll()
    assert cli("export", "--data-dir", box.data_dir)[1].splitlines() == box.record
    box.tap("back")
    assert not saved_state(box).over
