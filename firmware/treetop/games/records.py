"""Game records: a game as lines of text. Saving, resuming and exporting all use them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from treetop.errors import RecordError
from treetop.games.base import Action, RuleError, Setup, State, distinct_seats, only_word, quoted
from treetop.games.partreesi import actions as partreesi_actions
from treetop.games.partreesi import rules as partreesi_rules
from treetop.games.partreesi import setup as partreesi_setup
from treetop.games.seats import Seat
from treetop.games.treetop import actions as treetop_actions
from treetop.games.treetop import rules as treetop_rules
from treetop.games.treetop import setup as treetop_setup

RECORD_VERSION = 1
_ONCE_PER_SEAT = ("memory", "computer")


class Rules(NamedTuple):
    fewest_players: int
    setup: Callable[[tuple[Seat, ...]], Setup]
    start: Callable[[Any], State]
    read_action: Callable[[str, Sequence[str]], Action]


GAMES = {
    "treetop": Rules(
        1, treetop_setup.Setup, treetop_rules.State.start, treetop_actions.read_action
    ),
    "partreesi": Rules(
        2, partreesi_setup.Setup, partreesi_rules.State.start, partreesi_actions.read_action
    ),
}


class Replay(NamedTuple):
    start: State
    actions: list[Action]
    end: State


def header_lines(setup: Setup) -> list[str]:
    return [f"game {setup.game}", f"players {' '.join(setup.players)}", *setup.headers()]


def replay(lines: Iterable[str]) -> Replay:
    """Play a record through. Raises `RecordError` at the first line that breaks a rule."""
    reader = _Reader()
    number = 0
    try:
        for number, kind, words in _items(lines):  # noqa: B007 (the handler reports it)
            reader.read(kind, words)
        number += 1
        return reader.finish()
    except RuleError as error:
        raise RecordError(number, str(error)) from None


def _items(lines: Iterable[str]) -> Iterator[tuple[int, str, list[str]]]:
    for number, line in enumerate(lines, start=1):
        if words := line.partition("#")[0].lower().split():
            yield number, words[0], words[1:]


class _Reader:
    def __init__(self) -> None:
        self._rules: Rules | None = None
        self._start: State | None = None
        self._state: State | None = None
        self._headers = {"game", "players"}
        self._actions: list[Action] = []

    def read(self, kind: str, words: list[str]) -> None:
        if self._rules is None:
            if kind != "game":
                raise RuleError(f"a record starts with a 'game' line, not {quoted(kind)}")
            self._rules = GAMES[only_word(kind, words, list(GAMES), "a game")]
        elif self._state is None:
            if kind != "players":
                raise RuleError(f"the 'players' line comes after 'game', not {quoted(kind)}")
            if len(words) < self._rules.fewest_players:
                raise RuleError(f"this game needs {self._rules.fewest_players} to 4 players")
            self._start = self._state = self._rules.start(self._rules.setup(distinct_seats(words)))
        elif setup := self._read_header(self._state.setup, kind, words):
            self._start = self._state = self._rules.start(setup)
        else:
            action = self._rules.read_action(kind, words)
            self._state = self._state.after(action)
            self._actions.append(action)

    def finish(self) -> Replay:
        if self._start is None or self._state is None:
            raise RuleError(f"the '{'players' if self._rules else 'game'}' line is missing")
        return Replay(self._start, self._actions, self._state)

    def _read_header(self, setup: Setup, kind: str, words: list[str]) -> Setup | None:
        if kind == "version" and words != [str(RECORD_VERSION)]:
            raise RuleError(f"this Treetop reads records of version {RECORD_VERSION} only")
        changed = (
            setup if kind in ("game", "players", "version") else setup.with_header(kind, words)
        )
        if changed is None:
            return None
        name = f"{kind} {words[0]}" if kind in _ONCE_PER_SEAT else kind
        if name in self._headers:
            raise RuleError(f"'{name}' is given twice")
        if self._actions:
            raise RuleError(f"'{kind}' is a header, and comes before the first action")
        self._headers.add(name)
        return changed
