"""Turns the settings file's text into a TOML document, or says in plain words why it cannot."""

import re
import tomllib
from typing import Any

from treetop.errors import SettingsError
from treetop.settings.values import means_absent
from treetop.text.glyphs import visible

MOST_NESTING = 100  # dots in a line, and brackets within brackets
LONGEST_WORD = 200  # outside quotes

# A value that lacks its quotes, or that TOML would take in lower case only: GPIO5, TRUE, 0X3C.
_BARE_WORD = re.compile(
    r"^([\w. \t-]{1,80}=[ \t]*)((?:0X|[^\W\d])\w*)(?=[ \t]*(#|$))", re.MULTILINE
)
_TEXT_OR_COMMENT = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*""")
_CURLY_QUOTES = frozenset("“”„‟‘’‚«»‹›´`")
_WITHOUT_QUOTES = ("Invalid value", "Expected newline", "Unclosed")
_BAD_KEY = ("Expected '='", "Invalid statement", "Invalid initial character")


def read_document(text: str) -> dict[str, Any]:
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    _refuse_excess(text)
    try:
        document = tomllib.loads(_BARE_WORD.sub(_spelt_out, text))
    except (ValueError, RecursionError) as error:
        raise SettingsError(f"this is not valid TOML: {error}{_advice(str(error), text)}") from None
    level: list[Any] = [document]
    for _ in range(MOST_NESTING):
        groups = (item for item in level if isinstance(item, dict | list))
        level = [part for g in groups for part in (g.values() if isinstance(g, dict) else g)]
    if level:
        raise SettingsError(f"this is nested more than {MOST_NESTING} deep")
    return document


def _spelt_out(bare: re.Match[str]) -> str:
    if means_absent(bare[2]) or bare[2].lower() == "true":
        return bare[1] + str(bare[2].lower() == "true").lower()
    return f'{bare[1]}"{bare[2]}"'


def _refuse_excess(text: str) -> None:
    """tomllib's time and memory grow with the square of a key's length."""
    for number, line in enumerate(_TEXT_OR_COMMENT.sub("", text).split("\n"), start=1):
        if line.count(".") > MOST_NESTING:
            raise SettingsError(f"line {number}: a key is nested more than {MOST_NESTING} deep")
        if any(len(word) > LONGEST_WORD for word in re.findall(r"\w+", line)):
            raise SettingsError(f"line {number}: a number or word is over {LONGEST_WORD} long")


def _advice(reason: str, text: str) -> str:
    place = re.search(r"at line ([0-9]+)", reason)
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    bare = _TEXT_OR_COMMENT.sub("", line)
    if unseen := [c for c in bare if not c.isascii() and not visible(c)]:
        return f". That line has an invisible sign, U+{ord(unseen[0]):04X}, so type it afresh"
    if line.lstrip().startswith("```"):
        return ". Delete the lines that start with ```, which only mark an example in the manual"
    if reason.startswith(_BAD_KEY) and re.match(r"[^=]*\w[^=]*=", bare):
        return (
            ". Put a name that has a space, an accent or a sign in straight quotes, "
            'as in "My die" = [1, 2, 3]'
        )
    if _CURLY_QUOTES & set(line) or reason.startswith(_WITHOUT_QUOTES):
        return '. Put each text in straight quotes, as in "Mary Ann" or ["one", "two"]'
    return ""
