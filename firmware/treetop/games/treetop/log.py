"""The memory log: which animal a player knows to be in each of their six places."""

from typing import NamedTuple, TypeVar

from treetop.games.treetop.house import ANIMALS, ELEVATOR, Animal

T = TypeVar("T")

Log = tuple[Animal | None, ...]
EMPTY_LOG: Log = (None,) * len(ANIMALS)


class Sighting(NamedTuple):
    round: int
    floor: int
    animal: Animal


def swapped(places: tuple[T, ...], floor: int) -> tuple[T, ...]:
    """The six places after the elevator's entry has changed places with a floor's."""
    return (places[floor], *places[1:floor], places[ELEVATOR], *places[floor + 1 :])


def sighted(log: Log, animal: Animal) -> Log:
    """The log after seeing `animal` in the elevator, with the sixth entry deduced."""
    log = (animal, *(None if entry == animal else entry for entry in log[1:]))
    if log.count(None) != 1:
        return log
    missing = next(other for other in ANIMALS if other not in log)
    return tuple(entry or missing for entry in log)
