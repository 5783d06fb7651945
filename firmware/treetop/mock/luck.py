"""Luck that a test can repeat or dictate."""

import os
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from treetop.chance import Chance, T
from treetop.play.table import Luck


@dataclass
class Script:
    """Outcomes for the start of a game. When they run out, real chance takes over."""

    rolls: Sequence[object] = ()
    deals: Mapping[str, Sequence[str]] = field(default_factory=dict)


class _ScriptedChance(Chance):
    def __init__(self, script: Script, secret: bytes) -> None:
        super().__init__(secret)
        self._script = script

    def roll(self, number: int, faces: Sequence[T]) -> T:
        if number < len(self._script.rolls) and self._script.rolls[number] in faces:
            return faces[faces.index(self._script.rolls[number])]
        return super().roll(number, faces)

    def deal(self, seat: str, number: int, tiles: Sequence[T]) -> tuple[T, ...]:
        if number == 0 and seat in self._script.deals:
            return tuple(tiles[tiles.index(name)] for name in self._script.deals[seat])
        return super().deal(seat, number, tiles)


def mock_luck(seed: int | None, script: Script) -> Luck:
    entropy = os.urandom if seed is None else random.Random(seed).randbytes
    return Luck(entropy, partial(_ScriptedChance, script))
