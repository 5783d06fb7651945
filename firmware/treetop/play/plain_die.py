"""The six-sided die for any other game."""

import re
from collections.abc import Callable

from treetop.chance import Chance
from treetop.games.base import PIPS
from treetop.play.preferences import Preferences

TALLY_KEY = "die.tally"
_SECRET_KEY = "die.secret"


def read_tally(text: str) -> list[int]:
    """How often each number has come up."""
    well_formed = re.fullmatch(r"[0-9]{1,12}( [0-9]{1,12}){5}", text)
    return list(map(int, text.split())) if well_formed else [0] * len(PIPS)


class PlainDie:
    """An endless game: its secret and its tally fix the last roll and the next."""

    def __init__(self, preferences: Preferences, chance_for: Callable[[bytes | None], Chance]):
        self._preferences = preferences
        stored = preferences.text(_SECRET_KEY)
        well_formed = re.fullmatch(r"[0-9a-f]{64}", stored)
        self._chance = chance_for(bytes.fromhex(stored) if well_formed else None)
        preferences.set_text(_SECRET_KEY, self._chance.secret.hex())
        self._tally = read_tally(preferences.text(TALLY_KEY))

    @property
    def rolls(self) -> int:
        return sum(self._tally)

    @property
    def showing(self) -> int | None:
        return self._chance.roll(self.rolls - 1, PIPS) if self.rolls else None

    def roll(self) -> int:
        pips = self._chance.roll(self.rolls, PIPS)
        self._tally[pips - 1] += 1
        self._preferences.set_text(TALLY_KEY, " ".join(map(str, self._tally)))
        return pips
