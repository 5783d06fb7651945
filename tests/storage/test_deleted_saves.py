"""Somebody deletes the saves, or a part of them, under a running box."""

import shutil

import pytest

from support.family import open_round
from support.saves import saved_record
from treetop.errors import StorageError

REMOVALS = {
    "directory": shutil.rmtree,
    "its parent": lambda saves: shutil.rmtree(saves.parent),
    "moved away": lambda saves: saves.rename(saves.with_name("elsewhere")),
    "emptied": lambda saves: [file.unlink() for file in saves.iterdir()],
    "lock": lambda saves: (saves / "treetop.lock").unlink(),
    "database": lambda saves: (saves / "treetop.db").unlink(),
    "log": lambda saves: (saves / "treetop.db-wal").unlink(),
}


@pytest.fixture
def playing(make_box, tmp_path):
    box = make_box(data_dir=tmp_path / "var" / "saves")
    open_round(box, ending="young")
    return box


@pytest.mark.parametrize("remove", REMOVALS.values(), ids=REMOVALS)
def test_the_next_save_makes_them_again_and_locks_them(playing, make_box, tmp_path, remove):
    remove(playing.data_dir)
    playing.roll()
    playing.wait(6)
    assert not playing.screen.has("unsaved")
    assert playing.data_dir.stat().st_mode & 0o777 == 0o700
    with pytest.raises(StorageError, match="another Treetop"):
        make_box(data_dir=playing.data_dir)
    after_a_cut = make_box(data_dir=shutil.copytree(playing.data_dir, tmp_path / "cut"))
    assert after_a_cut.record == playing.record
    assert playing.record.count("roll stop") == 2
    assert after_a_cut._box.store.preferences == playing._box.store.preferences


def test_a_box_that_took_the_place_meanwhile_is_left_alone(playing, make_box):
    shutil.rmtree(playing.data_dir)
    second = make_box(data_dir=playing.data_dir)
    second.start_partreesi("red", "green")
    playing.roll()
    assert playing.screen.has("unsaved")
    assert saved_record(second) == second.record
    second.close()
    playing.wait(6)
    assert saved_record(playing) == playing.record
