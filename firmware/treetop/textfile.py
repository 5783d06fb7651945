"""Reads text files the way people's editors save them."""

import codecs
import re
from pathlib import Path

from treetop.errors import TreetopError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit: int) -> str:
    """The file's text with plain newlines. Refuses a file of more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise TreetopError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise TreetopError(f"{path} is larger than the limit of {limit // 1024} KiB")
    return decode(data)


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise TreetopError(f"line {line}: this is not UTF-8 text; save the file as UTF-8") from None
    return re.sub(r"\r+\n|\r", "\n", text)


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
