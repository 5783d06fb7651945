"""Rolls and deals, derived from one secret so that they always come back the same."""

import hashlib
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")

SECRET_BYTES = 32


class Chance:
    """Saved games rely on this derivation: changing it changes their coming rolls."""

    def __init__(self, secret: bytes) -> None:
        self.secret = secret

    def roll(self, number: int, faces: Sequence[T]) -> T:
        """The outcome of a game's roll `number`, counted from 0."""
        return faces[self.below(len(faces), f"roll {number}")]

    def deal(self, seat: str, number: int, tiles: Sequence[T]) -> tuple[T, ...]:
        """The order of a seat's deal `number`, counted from 0."""
        pool = list(tiles)
        return tuple(
            pool.pop(self.below(left, f"deal {seat} {number} {left}"))
            for left in range(len(pool), 0, -1)
        )

    def below(self, limit: int, purpose: str) -> int:
        """A number from 0 to `limit` - 1, for a limit of up to 256."""
        unbiased = 256 - 256 % limit
        return next(
            byte % limit
            for attempt in count()
            for byte in hashlib.blake2s(f"{purpose} {attempt}".encode(), key=self.secret).digest()
            if byte < unbiased
        )
