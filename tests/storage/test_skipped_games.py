"""One game that this release cannot play costs that game alone, and is called what it is."""

import json

import pytest

from storage.editing import as_if_written, as_version
from support.family import HOME, open_round, win
from support.saves import sql

ANOTHER = "needs another Treetop"
HEADERS = {
    "kind": "replace(headers, 'game treetop', 'game chess')",
    "version": "headers || char(10) || 'version 99'",
    "option": "headers || char(10) || 'weather rain'",
}
LAST_LINE = "UPDATE actions SET line = {} WHERE game = 2 AND position = 2"
FOREIGN = {
    **{name: f"UPDATE games SET headers = {new} WHERE id = 2" for name, new in HEADERS.items()},
    "action": LAST_LINE.format("'juggle red fox'"),
    "word": LAST_LINE.format("'roll seven'"),
}
BROKEN = {
    "illegal": LAST_LINE.format("'close'"),
    "noise": LAST_LINE.format("'ro' || char(1) || 'l'"),
    "no headers": "UPDATE games SET headers = '' WHERE id = 2",
    "no lines": "DELETE FROM actions WHERE game = 2",
    "undo floor": "UPDATE games SET undo_floor = -9 WHERE id = 2",
    "a gap": "UPDATE actions SET position = position + 100 WHERE game = 2",
    "seed": "UPDATE games SET secret = 5 WHERE id = 2",
    "no seed": "UPDATE games SET secret = x'' WHERE id = 2",
    "long seed": "UPDATE games SET secret = zeroblob(33) WHERE id = 2",
}
#: Only the checksums can tell that no Treetop wrote these.
SPOILT = {
    "word": FOREIGN["word"],
    "option": FOREIGN["option"],
    "decision": "UPDATE actions SET decision = 1 - decision WHERE game = 2 AND position = 2",
    "last line": "DELETE FROM actions WHERE game = 2 AND position >= 2",
    "seed": "UPDATE games SET secret = zeroblob(16) WHERE id = 2",
    "result": "UPDATE games SET winners = 'blue' WHERE id = 2",
    "tally": "UPDATE games SET rolls = 'star:9' WHERE id = 2",
    "checksums": "UPDATE games SET checksum = NULL, lines_checksum = NULL WHERE id = 2",
    "number": "UPDATE games SET id = 66 WHERE id = 2",
    "row": "DELETE FROM games WHERE id = 2",
}


@pytest.fixture
def saves(make_box, tmp_path):
    """A game that red won, and a running one."""
    box = make_box(data_dir=tmp_path, seed=1)  # A later box must not draw the same games.
    win(box)
    open_round(box, "green", "blue")
    box.close()
    return tmp_path


@pytest.fixture
def run(cli, saves):
    return lambda *words: cli(*words, "--data-dir", saves)


def assert_only_named_as_foreign(box, run, number, wins):
    box.open_menu("Scores")
    assert box.screen.says("Some games need another Treetop")
    box.tap("down")
    assert box.screen.says("Wins")
    status, listed, errors = run("games")
    assert (status, errors, listed.count(ANOTHER)) == (0, "", 1)
    assert listed.splitlines()[number].endswith(ANOTHER)
    status, out, errors = run("stats", "--json")
    assert (status, json.loads(out)["wins"]["treetop"]) == (0, wins)
    assert f"game {number} (" in errors
    assert ANOTHER in errors
    assert "damaged" not in errors
    assert ANOTHER in run("export", number, "--reveal")[2]


@pytest.mark.parametrize("change", FOREIGN.values(), ids=FOREIGN)
def test_a_running_game_of_another_treetop_is_named_and_outlasts_a_new_one(
    make_box, saves, run, change, caplog
):
    as_if_written(saves, change)
    record = run("export", 2, "--reveal")[1]
    assert "deal green" in record
    box = make_box(data_dir=saves)
    box.wait(0.5)
    assert box.screen.says(f"The last game {ANOTHER}")
    assert ANOTHER in caplog.text
    assert not any(animal in caplog.text for animal in HOME)
    assert run("export")[:2] == (2, "")
    box.wait(6)
    assert_only_named_as_foreign(box, run, 2, {"red": 1})
    win(box)
    assert_only_named_as_foreign(box, run, 2, {"red": 2})
    assert run("export", 2)[1] == record
    assert not list(saves.glob("*damaged*"))


@pytest.mark.parametrize("headers", HEADERS.values(), ids=HEADERS)
def test_a_finished_game_of_another_treetop_is_not_called_damaged(make_box, saves, run, headers):
    as_if_written(saves, f"UPDATE games SET headers = {headers} WHERE id = 1")
    assert_only_named_as_foreign(make_box(data_dir=saves), run, 1, {})


def test_the_party_of_another_treetop_is_left_for_it(make_box, tmp_path, cli):
    box = make_box(data_dir=tmp_path)
    win(box)
    box.close()
    as_if_written(
        tmp_path,
        f"UPDATE games SET headers = {HEADERS['kind']};"
        "REPLACE INTO preferences SELECT 'untold-win', lower(hex(secret)) FROM games;"
        "REPLACE INTO preferences SELECT 'open-win', lower(hex(secret)) FROM games",
    )
    make_box(data_dir=tmp_path).wait(1)
    assert "can be reopened" in cli("export", "--data-dir", tmp_path)[2]


def test_scores_says_that_the_whole_file_is_of_another_treetop(make_box, saves):
    sql(saves, as_version(99))
    box = make_box(data_dir=saves)
    box.wait(6)
    box.open_menu("Scores")
    assert box.screen.says("Some games need another Treetop")
    box.tap("down")
    assert box.screen.says("Wins")


@pytest.mark.parametrize(
    ("spoil", "change"),
    [(as_if_written, change) for change in BROKEN.values()]
    + [(sql, change) for change in SPOILT.values()],
    ids=[*BROKEN, *(f"spoilt {name}" for name in SPOILT)],
)
def test_a_broken_game_in_a_sound_file_is_skipped(make_box, saves, run, spoil, change):
    spoil(saves, change)
    box = make_box(data_dir=saves)
    box.wait(0.5)
    assert box.screen.says("The last game is damaged")
    assert "damaged" in "".join(run("games")[1:])
    box.wait(6)
    win(box)
    assert "call red" in run("export", 1)[1]
    assert run("games")[1].count("won by red") == 2
    assert not list(saves.glob("*damaged*"))
