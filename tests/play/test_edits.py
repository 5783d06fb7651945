"""What goes from a record when something is taken back. A * marks each line that should."""

import pytest

from treetop.games.treetop.actions import read_action
from treetop.play.treetop import edits

OPEN = "roll two, move 3, "


def read(text):
    lines = [line.strip("*").split() for line in text.split(", ")]
    marked = [at for at, line in enumerate(text.split(", ")) if line.endswith("*")]
    return [read_action(kind, words) for kind, *words in lines], marked


@pytest.mark.parametrize(
    "text",
    [
        OPEN + "swap red*, swap blue, saw red fox*, saw blue fox",
        OPEN + "swap red, saw red fox, call red*, call blue",
        OPEN + "call red, swap red*",
        OPEN + "saw red fox, swap red*",
        OPEN + "saw red fox, retract red*, saw red dove*, swap blue",
        OPEN + "join red, swap red*",
        OPEN + "swap red, leave red, join red",
        OPEN + "swap red, close",
        OPEN + "swap red, close, roll one, move 2",
        "saw red fox, " + OPEN + "swap blue",
        "join red, saw red fox",
    ],
)
def test_a_seat_takes_back_its_own_last_deed_of_the_open_round(text):
    actions, marked = read(text)
    assert edits.own_deed_to_take_back(actions, "red") == marked


@pytest.mark.parametrize(
    "text",
    ["saw red fox*, saw blue fox", "saw red dove, saw red fox*", OPEN + "swap red, saw red fox*"],
)
def test_only_the_last_note_is_taken_back(text):
    actions, marked = read(text)
    assert edits.last_note(actions, "red") == marked


@pytest.mark.parametrize(
    "text",
    [
        OPEN + "call red, call blue*, swap red, call green",
        OPEN + "call red, help blue off",
        OPEN + "call red, close",
    ],
)
def test_the_latest_call_of_a_person_is_withdrawn(text):
    actions, marked = read(text)
    assert edits.call_to_withdraw(actions, ["red", "blue"]) == marked


@pytest.mark.parametrize(
    "text",
    [
        "swap red*, saw red fox*, saw blue fox, look red, forget red",
        "close*, roll two*, saw red fox, peek blue",
        "verdict red wrong*, saw red fox*, look red*, forget red, saw blue fox",
    ],
)
def test_what_a_seat_has_seen_outlasts_an_undo_while_its_tile_stays(text):
    actions, marked = read(text)
    assert [at for at, one in enumerate(actions) if not edits.outlasts(one, actions[:at])] == marked


@pytest.mark.parametrize(
    "text",
    [
        "saw red dove, " + OPEN + "saw red fox*, saw blue fox, saw red mouse*",
        OPEN + "saw red fox*, swap red, saw red dove",
        OPEN + "saw red fox, doubt red, saw red dove*, doubt blue",
        OPEN + "saw red fox, forget red",
        OPEN + "saw red fox, close, roll one, move 2",
        OPEN + "close, saw red fox*, kept red, roll one, move 2",
        OPEN + "close, saw red fox, kept blue, roll one, move 2",
        OPEN + "kept red, swap red, saw red fox, close, roll one, move 2, saw red dove*",
        OPEN + "saw red dove, swap red, close, saw red fox*, kept red, roll one, move 2",
    ],
)
def test_a_note_is_in_question_if_it_may_have_followed_an_untold_swap(text):
    actions, marked = read(text)
    assert edits.notes_in_question(actions, "red") == marked
