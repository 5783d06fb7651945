"""Wins, best solo games and the dice's tallies, from the saved games."""

from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from treetop.errors import RecordError, StorageError
from treetop.games.base import PIPS, Setup
from treetop.games.records import GAMES, replay
from treetop.games.treetop.house import FACES
from treetop.games.treetop.setup import Setup as TreetopSetup
from treetop.play.plain_die import TALLY_KEY, read_tally
from treetop.storage.database import Database
from treetop.storage.saved_game import SavedGame

COMPUTERS = "computers"  # Their wins are kept apart from those of the seat's own player.


@dataclass
class Tally:
    faces: tuple[str, ...]
    rolled: Counter[str] = field(default_factory=Counter)
    fair: dict[str, float] = field(default_factory=dict)  # what a fair die gives on average

    def add(self, counts: dict[str, int], die: tuple[object, ...]) -> None:
        self.rolled.update(counts)
        share = sum(counts.values()) / len(die)
        for face in map(str, die):
            self.fair[face] = self.fair.get(face, 0) + share


@dataclass
class Scores:
    wins: dict[str, Counter[str]] = field(default_factory=lambda: {g: Counter() for g in GAMES})
    best_solo: dict[str, int] = field(default_factory=dict)
    symbols: Tally = field(default_factory=lambda: Tally(FACES))
    pips: Tally = field(default_factory=lambda: Tally(tuple(map(str, PIPS))))

    def add(self, game: SavedGame) -> None:
        setup = _setup(game.headers)
        if setup is None:
            return
        if not setup.own_die:  # Only the box's own rolls say anything about the box.
            if isinstance(setup, TreetopSetup):
                self.symbols.add(game.tally, setup.die)
            else:
                self.pips.add(game.tally, PIPS)
        for seat in game.winners.split():
            if len(setup.players) > 1:
                self.wins[setup.game][COMPUTERS if seat in setup.computers else seat] += 1
            elif setup.people:
                self.best_solo[seat] = min(game.rounds, self.best_solo.get(seat, game.rounds))


def read_scores(database: Database | None) -> Scores:
    scores = Scores()
    if database:
        for _, game in database.games():
            scores.add(game)
        plain = read_tally(database.preferences().get(TALLY_KEY, ""))
        scores.pips.add(dict(zip(scores.pips.faces, plain, strict=True)), PIPS)
    return scores


def scores_at(path: Path) -> Scores:
    """Empty if the saved games cannot be read, which the box has then said already."""
    with suppress(StorageError), closing(Database(path, writable=False)) as database:
        return read_scores(database)
    return Scores()


@lru_cache(maxsize=256)
def _setup(headers: str) -> Setup | None:
    try:
        return replay(headers.splitlines()).start.setup
    except RecordError:
        return None
