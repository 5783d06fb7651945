"""The table: the game being played and the preferences, kept in step with the store."""

import os
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from treetop.chance import SECRET_BYTES, Chance
from treetop.games.base import LEVELS, Level, Setup, State
from treetop.games.partreesi.rules import State as PartreesiState
from treetop.games.partreesi.setup import Setup as PartreesiSetup
from treetop.games.records import GAMES
from treetop.games.seats import Seat
from treetop.games.treetop.rules import State as TreetopState
from treetop.games.treetop.setup import Setup as TreetopSetup
from treetop.play.partreesi import PartreesiMatch
from treetop.play.plain_die import PlainDie
from treetop.play.preferences import (
    ENDING,
    LANGUAGE,
    MEMORY,
    MUST_MOVE,
    OWN_DIE,
    PLAYER,
    TILES,
    Preferences,
)
from treetop.play.treetop import TreetopMatch
from treetop.settings import Settings
from treetop.storage.saved_game import SavedGame
from treetop.storage.store import Store

AnyMatch = TreetopMatch | PartreesiMatch


class Luck(NamedTuple):
    """Where randomness comes from. The mock hands in its own."""

    entropy: Callable[[int], bytes] = os.urandom
    chance: Callable[[bytes], Chance] = Chance

    def chance_for(self, secret: bytes | None = None) -> Chance:
        return self.chance(secret or self.entropy(SECRET_BYTES))


class Table:
    def __init__(
        self, settings: Settings, store: Store, luck: Luck, tiles: str, language: str | None = None
    ) -> None:
        """`tiles` and `language` hold until the table chooses otherwise."""
        self.settings = settings
        self.luck = luck
        self.saves = store.path
        defaults = {option.key: tiles for option in TILES.values()} | {LANGUAGE.key: language or ""}
        self.preferences = Preferences(defaults | store.preferences)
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

    def computers(self, seats: Iterable[Seat]) -> dict[Seat, Level]:
        chosen = {seat: self.preferences.get(PLAYER[seat]) for seat in seats}
        return {seat: level for seat in chosen for level in LEVELS if level == chosen[seat]}

    def start(self, game: str, players: tuple[Seat, ...]) -> None:
        """Begin a game with the table's preferences."""
        self._collect()
        chosen, computers = self.preferences.get, self.computers(players)
        own_die = chosen(OWN_DIE) == "yes"
        setup: Setup
        if game == "partreesi":
            must_move = chosen(MUST_MOVE) == "yes"
            setup = PartreesiSetup(players, computers, own_die, must_move, self.settings.path)
        else:
            dealt = tuple(s for s in players if s in computers or chosen(TILES[s]) == "dealt")
            memories = {seat: chosen(MEMORY[seat]) for seat in players if seat not in computers}
            die = self.settings.die
            setup = TreetopSetup(players, computers, own_die, dealt, chosen(ENDING), die, memories)
        started = time.strftime("%Y-%m-%d %H:%M")
        self.match = _match(GAMES[game].start(setup), self.luck.chance_for(), started)
        if isinstance(self.match, TreetopMatch):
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
    if isinstance(start, PartreesiState):
        return PartreesiMatch(start, chance, started)
    assert isinstance(start, TreetopState)
    return TreetopMatch(start, chance, started)
