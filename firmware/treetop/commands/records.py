"""`treetop replay`."""

import json
from argparse import Namespace
from pathlib import Path

from treetop.games.records import Replay, replay
from treetop.textfile import read_text

SIZE_LIMIT = 1024 * 1024


def load_record(path: Path) -> Replay:
    return replay(read_text(path, SIZE_LIMIT).split("\n"))


def show_end(arguments: Namespace) -> None:
    summary = load_record(arguments.file).end.summary()
    if arguments.json:
        print(json.dumps(summary))
        return
    for key, value in summary.items():
        if isinstance(value, dict):
            print(f"{key}:")
            for seat, entries in value.items():
                print(f"  {seat}: {_plain(entries)}")
        else:
            print(f"{key}: {_plain(value)}")


def _plain(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_plain, value)) or "none yet"
    return "?" if value is None else str(value)
