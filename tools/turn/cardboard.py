"""One seat's real tiles, and what its owner has really done with them.

Forgetting is no excuse once a round has closed. The elevator's entry and the floors concerned are
excused only while the box cannot know better:

- A swap has been made but not yet told, and its round is open or has been undone.
- The box is still asking where the noted tile is.
- The box was told something untrue: a tap with no swap, or a wrong dial that was not corrected.
- A tile was shown out of turn: between a tap and its swap, or while its swap's round was undone.
"""

from typing import NamedTuple

from treetop.games.treetop.hand import Log, swapped
from treetop.games.treetop.house import ELEVATOR, Animal

#: A swap's round and floor.
Swaps = tuple[tuple[int, int], ...]


class Note(NamedTuple):
    dialled: Animal
    held: Animal
    told: int  # how many swaps had been told by then

    def corrects(self, earlier: "Note") -> bool:
        return self.dialled == self.held == earlier.held


class Cardboard(NamedTuple):
    tiles: tuple[Animal, ...]
    swaps: Swaps = ()
    told: Swaps = ()  # by its owner's presses, whatever the box has made of them
    notes: tuple[Note, ...] = ()  # that have not been taken back
    #: Whether a tile was shown between a tap and its swap, or while a swap's round was undone.
    shown_out_of_turn: bool = False

    @property
    def held(self) -> Animal:
        return self.tiles[ELEVATOR]

    def swapping(self, round: int, floor: int) -> "Cardboard":
        return self._replace(tiles=swapped(self.tiles, floor), swaps=(*self.swaps, (round, floor)))

    def telling(self, swap: tuple[int, int], made: bool) -> "Cardboard":
        return self._replace(told=(*self.told, swap) if made else self.told[:-1])

    def noting(self, animal: Animal) -> "Cardboard":
        return self._replace(notes=(*self.notes, Note(animal, self.held, len(self.told))))

    def wrong_places(self, log: Log) -> set[int]:
        return {
            place for place, animal in enumerate(log) if animal not in (None, self.tiles[place])
        }

    def excused_places(self, open_round: int) -> set[int]:
        """Where the box cannot know better. A swap left untold in a closed round is no excuse."""
        untold = [swap for swap in self.swaps if swap not in self.told and swap[0] >= open_round]
        # An untruth spoils the elevator's entry, which each later swap leaves on its floor.
        untrue_since = [at for at, swap in enumerate(self.told) if swap not in self.swaps]
        untrue_since += [0] * self.shown_out_of_turn
        misdialled = [
            note
            for at, note in enumerate(self.notes)
            if note.dialled != note.held
            if not any(later.corrects(note) for later in self.notes[at + 1 :])
        ]
        untrue_since += [note.told for note in misdialled]
        if not untold and not untrue_since:
            return set()
        spoilt = self.told[min(untrue_since) :] if untrue_since else ()
        # In a full log, the missing animal fills the gap that a wrongly dialled one leaves.
        deduced = [self.tiles.index(note.dialled) for note in misdialled]
        return {ELEVATOR, *deduced, *(floor for _, floor in (*untold, *spoilt))}
