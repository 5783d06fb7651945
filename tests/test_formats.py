"""What a release stored must open whole in every later one. Never change these fixtures."""

import json
import shutil
from pathlib import Path

from support.family import peek
from support.saves import saved_state

VERSION_1 = Path(__file__).with_name("fixtures") / "version-1"


def test_a_version_1_database_keeps_its_games_scores_preferences_and_next_roll(
    make_box, cli, tmp_path
):
    shutil.copy(VERSION_1 / "treetop.db", tmp_path)
    box = make_box(data_dir=tmp_path)
    for number, name in enumerate(["partreesi.txt", "treetop.txt"], start=1):
        exported = cli("export", number, "--reveal", "--data-dir", tmp_path)[1]
        assert exported == (VERSION_1 / name).read_text()
    scores = json.loads(cli("stats", "--json", "--data-dir", tmp_path)[1])
    assert scores["wins"]["partreesi"] == {"computers": 1}
    assert [face["rolled"] for face in scores["dice"]["pips"].values()] == [16, 16, 15, 12, 16, 17]
    box.tap("roll")
    assert peek(box, "red") == ["mouse", "cricket", None, "dove", None, None]
    assert box.screen.brightness == 0x50
    box.roll()
    assert saved_state(box).face == "one"


def test_version_1_records_replay(cli):
    assert json.loads(cli("replay", VERSION_1 / "partreesi.txt", "--json")[1])["winners"] == [
        "blue"
    ]
    assert json.loads(cli("replay", VERSION_1 / "treetop.txt", "--json")[1])["round"] == 3


def test_version_1_settings_keep_every_value(cli):
    printed = cli("config", "check", VERSION_1 / "settings.toml")[1].splitlines()
    assert set((VERSION_1 / "settings.toml").read_text("utf-8").splitlines()) <= set(printed)
