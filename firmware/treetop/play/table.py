"""The table: the game being played and the preferences, kept in step with the store."""

import os
import time
from collections.abc import Callable
from typing import NamedTuple

from treetop.chance import SECRET_BYTES, Chance
from treetop.games.base import State
from treetop.games.seats import Seat
from treetop.games.treetop import rules as treetop_rules
from treetop.games.treetop import setup as treetop_setup
from treetop.play.plain_die import PlainDie
from treetop.play.preferences import ENDING, MEMORY, TILES, Preferences
from treetop.play.treetop import TreetopMatch
from treetop.settings import Settings
from treetop.storage.database import SavedGame
from treetop.storage.store import Store

AnyMatch = TreetopMatch


class Luck(NamedTuple):
    """Where randomness comes from. The mock hands in its own."""

    entropy: Callable[[int], bytes] = os.urandom
    chance: Callable[[bytes], Chance] = Chance

    def chance_for(self, secret: bytes | None = None) -> Chance:
        return self.chance(secret or self.entropy(SECRET_BYTES))


class Table:
    def __init__(self, settings: Settings, store: Store, luck: Luck, tiles: str) -> None:
        """`tiles` is what a seat plays with until the table chooses otherwise."""
        self.settings = settings
        self.luck = luck
        self.preferences = Preferences(
            {option.key: tiles for option in TILES.values()} | store.preferences
        )
        self.match: AnyMatch | None = None
        self._store = store
        self._unsaved: list[SavedGame] = []
        if store.unfinished:
            saved, replayed = store.unfinished
            self.match = _match(replayed.start, luck.chance_for(saved.secret), saved.started)
            self.match.restore(saved, replayed.actions)

    @property
    def running(self) -> AnyMatch | None:
        return self.match if self.match and not self.match.state.over else None

    def start(self, players: tuple[Seat, ...]) -> None:
        """Begin a game with the table's preferences."""
        self._collect()
        chosen = self.preferences.get
        setup = treetop_setup.Setup(
            players,
            dealt=tuple(seat for seat in players if chosen(TILES[seat]) == "dealt"),
            ending=chosen(ENDING),
            die=self.settings.die,
            memories={seat: chosen(MEMORY[seat]) for seat in players},
        )
        started = time.strftime("%Y-%m-%d %H:%M")
        self.match = _match(treetop_rules.State.start(setup), self.luck.chance_for(), started)
        self.match.deal()

    def plain_die(self) -> PlainDie:
        return PlainDie(self.preferences, self.luck.chance_for)

    def save(self) -> None:
        """Hand everything that changed to the store, as one unit."""
        self._collect()
        preferences = self.preferences.take_unsaved()
        if self._unsaved or preferences:
            self._store.save(self._unsaved, preferences)
            self._unsaved = []

    def _collect(self) -> None:
        if self.match and self.match.unsaved:
            self._unsaved.append(self.match.snapshot())
            self.match.unsaved = False


def _match(start: State, chance: Chance, started: str) -> AnyMatch:
    assert isinstance(start, treetop_rules.State)
    return TreetopMatch(start, chance, started)
