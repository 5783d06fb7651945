"""Turns on I2C at 400 kHz in a Pi's config.txt, in a marked block that can be taken out again.

Usage: boot_config.py add|remove FILE [--dry-run]. Prints "changed" if the file differs, or would.
"""

import argparse
import os
import re
from pathlib import Path

WANTED = {"i2c_arm": "on", "i2c_arm_baudrate": "400000"}
BEGIN, END = "# treetop: begin", "# treetop: end"
BLOCK = [BEGIN, "[all]", *(f"dtparam={name}={value}" for name, value in WANTED.items()), END]

_OTHER_NAMES = {
    "i2c": "i2c_arm",
    "i2c1": "i2c_arm",
    "i2c_baudrate": "i2c_arm_baudrate",
    "i2c1_baudrate": "i2c_arm_baudrate",
}


def add(text: str) -> str:
    if _on_for_every_pi(text):
        return text
    newline = "\r\n" if "\r\n" in text else "\n"
    text = remove(text)
    if text and not text.endswith("\n"):
        text += newline
    return text + newline.join(BLOCK) + newline  # Last, because the last setting wins.


def remove(text: str) -> str:
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    kept: list[str] = []
    inside = False
    for number, line in enumerate(lines):
        word = line.strip()
        inside = inside or (word == BEGIN and END in map(str.strip, lines[number:]))
        ours = inside and word in BLOCK
        if ours and word == "[all]":  # Lines added below the block may rely on it.
            later = [other for other in _settings("".join(lines[number:])) if other not in BLOCK]
            ours = not (later and _filtered("".join(kept)))
        if not ours:
            kept.append(line)
        inside = inside and word != END
    return "".join(kept)


def _settings(text: str) -> list[str]:
    lines = (line.strip() for line in text.split("\n"))
    return [line for line in lines if line and not line.startswith("#")]


def _filtered(text: str) -> bool:
    filters = [line for line in _settings(text) if line.startswith("[")]
    return bool(filters) and filters[-1] != "[all]"


def _on_for_every_pi(text: str) -> bool:
    """A card can move between Pis, so a line under a filter can spoil a setting but not make it."""
    certain: set[str] = set()
    filtered = False
    for line in _settings(text):
        if line.startswith("["):
            filtered = line != "[all]"
        elif line.startswith("include"):
            certain.clear()
        elif line.startswith("dtparam="):
            for parameter in line.removeprefix("dtparam=").split(","):
                name, _, value = parameter.partition("=")
                name = _OTHER_NAMES.get(name, name)
                if WANTED.get(name) != (value or "on"):
                    certain.discard(name)
                elif not filtered:
                    certain.add(name)
    return certain == set(WANTED)


def _write(path: Path, content: bytes) -> None:
    """A Pi with half a config.txt may not boot."""
    partial = path.with_name(f"{path.name}.new")
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["add", "remove"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--dry-run", action="store_true")
    arguments = parser.parse_args()
    path: Path = arguments.file
    before = path.read_bytes()
    edit = add if arguments.action == "add" else remove
    after = edit(before.decode("latin-1")).encode("latin-1")  # Latin-1 keeps every byte.
    if after == before:
        return
    if not arguments.dry_run:
        backup = path.with_name(f"{path.name}.before-treetop")
        try:
            if not backup.exists():
                _write(backup, before)
            _write(path, after)
        except OSError as error:
            raise SystemExit(f"cannot write {path}: {error.strerror}") from None
    print("changed")


if __name__ == "__main__":
    main()
