"""Tries every sequence of deeds, breadth first, with the real tiles beside the box.

BACK is tried at each question, and the other answers are truthful.
"""

import re
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from tools.turn.box import NEWCOMER, SEATS, Press, PureBox, Route, Wish
from tools.turn.cardboard import Cardboard, Swaps
from treetop.games.seats import Seat
from treetop.games.treetop.actions import Close, Move, Saw, Swap
from treetop.games.treetop.house import ELEVATOR, Animal
from treetop.games.treetop.views import PublicView, takes_notes

TILES: tuple[Animal, ...] = ("squirrel", "dove", "marten", "fox", "mouse", "cricket")

Deed = tuple[str, Seat | None]
_OF_A_SEAT = (
    "swap the cardboard", "tap", "hold and swap", "dial rightly", "dial wrongly", "answer",
    "stray arrow", "take back", "call",
)  # fmt: skip
_OF_THE_TABLE = ("steer", "roll", "call off", "verdict", "undo", "menu", "plug", "join")
DEEDS: list[Deed] = [(name, seat) for name in _OF_A_SEAT for seat in SEATS]
DEEDS += [(name, None) for name in _OF_THE_TABLE]
#: Red has the log that could go stale, so it is red's help that is switched off and on.
DEEDS += [("help", "red")]
#: Dialling, HOME and UP, all in one hold.
IN_ONE_HOLD: list[Deed] = [("dial and swap", seat) for seat in SEATS]

_SECRETS = re.compile(r",retract \w+|(saw \w+) \w+")


class Opening(NamedTuple):
    route: Route
    deeds: Sequence[Deed]


def _opening(route: Route, last_dial: str) -> Opening:
    """Red swaps and notes in each round but the last two, and the first of those is then open."""
    deeds: list[Deed] = [("dial rightly", "red")]
    for number, (face, _) in enumerate(route[:-1], start=1):
        deeds += [("roll", None)] * (1 + (number > 1))  # The second says that blue did not swap.
        deeds += [("steer", None)] * (face == "one" and number > 1)
        dial = last_dial if number == len(route) - 2 else "dial rightly"
        if number < len(route) - 1:
            deeds += [("swap the cardboard", "red"), ("tap", "red"), (dial, "red")]
    return Opening(route, deeds)


_SHORT: Route = (("two", 3), ("one", 4), ("one", 3))
_LONG: Route = (("one", 2), ("one", 3), ("one", 4), ("one", 5), ("one", 4))
#: Blue has noted nothing. A wrong note repeats an animal that is in Red's log, and so clears it.
OPENINGS = {
    "a true note": _opening(_SHORT, "dial rightly"),
    "a wrong note": _opening(_SHORT, "dial wrongly"),
    "a nearly full log": _opening(_LONG, "dial rightly"),
    "a repeated animal": _opening(_LONG, "dial wrongly"),
}
#: The next state of the box, the presses that led there, and who told what.
Following = tuple["_Box", tuple[Press, ...], tuple[tuple[Seat, bool], ...]]
T = TypeVar("T")
_copies: dict[Any, Any] = {}


def _shared(value: T) -> T:
    """One copy serves millions of states."""
    shared: T = _copies.setdefault((type(value), value), value)
    return shared


class BrokenPromiseError(Exception):
    pass


class _Box:
    """One state of the box. Many states of the cardboard share it, and what follows from it."""

    def __init__(self, box: PureBox, key: tuple[str, Hashable]) -> None:
        self.box, self.view = box, box.turn.match.public
        self.public_key = _shared((_SECRETS.sub(r"\1", key[0]), key[1]))
        self.logs = [box.turn.match.view(seat).log for seat in SEATS]
        self.told: list[Swaps] = [(), ()]
        self.notes = [0, 0]
        self.noted_since_the_swap = [False, False]
        self.following: dict[Wish, Following] = {}
        round, floor = 1, 1
        for action in box.turn.match.actions:
            match action:
                case Close():
                    round += 1
                case Move(floor):
                    pass
                case Swap(seat) | Saw(seat):
                    at, swaps = SEATS.index(seat), isinstance(action, Swap)
                    self.told[at] += ((round, floor),) * swaps
                    self.notes[at] += not swaps
                    self.noted_since_the_swap[at] = not swaps


class World(NamedTuple):
    box: _Box
    cardboard: tuple[Cardboard, ...]


class Search:
    def __init__(self) -> None:
        self.steps = 0
        self.came_from: dict[World, tuple[World, Deed] | None] = {}
        self.boxes: dict[Hashable, _Box] = {}
        self._public_views: dict[Hashable, PublicView] = {}
        self._public_steps: dict[Hashable, Hashable] = {}

    def run(
        self, opening: Opening, depth: int, deeds: Sequence[Deed] = DEEDS
    ) -> Iterator[list[World]]:
        """Yields the new states of each depth. Raises at the first that breaks the promise."""
        world = World(self._known(PureBox(opening.route)), (Cardboard(TILES),) * len(SEATS))
        self.came_from[world] = None
        for deed in opening.deeds:
            following = self._after(world, deed)
            assert following
            self.came_from[following], world = (world, deed), following
        frontier = [world]
        for _ in range(depth):
            frontier, worlds = [], frontier
            for world in worlds:
                for deed in deeds:
                    try:
                        following = self._after(world, deed)
                    except BrokenPromiseError as error:
                        path = [*self.path(world), deed][len(opening.deeds) :]
                        told = ", ".join(f"{seat or 'table'}: {name}" for name, seat in path)
                        raise BrokenPromiseError(f"{error}, after {told}") from None
                    if following and following not in self.came_from:
                        self.came_from[following] = world, deed
                        frontier.append(following)
            yield frontier

    def path(self, world: World) -> list[Deed]:
        step = self.came_from[world]
        return [*self.path(step[0]), step[1]] if step else []

    def presses(self, world: World) -> list[Press]:
        if not (step := self.came_from[world]):
            return []
        wish = _wish(*step)
        return [*self.presses(step[0]), *(step[0].box.following[wish][1] if wish else ())]

    def _after(self, world: World, deed: Deed) -> World | None:
        """None if the deed cannot be done, or would be an untruthful answer."""
        (before, cardboard), (name, seat) = world, deed
        piles, view = list(cardboard), before.view
        if name == "swap the cardboard" and seat:
            at = SEATS.index(seat)
            if view.phase != "swap" or any(r >= view.round for r, _ in piles[at].swaps):
                return None
            untrue = seat in view.swapped and before.noted_since_the_swap[at]
            pile = piles[at].swapping(view.round, view.floor)
            piles[at], box = (
                pile._replace(shown_out_of_turn=pile.shown_out_of_turn or untrue),
                before,
            )
        elif wish := _wish(world, deed):
            box, presses, tellings = before.following.get(wish) or self._try(before, wish)
            for at, pile in enumerate(piles):
                for press in presses:
                    if press.animal and press.seat == SEATS[at]:
                        piles[at] = pile.noting(press.animal)
                open_round = view.round - (view.phase != "swap")
                if piles[at] != pile and any(round > open_round for round, _ in pile.swaps):
                    piles[at] = piles[at]._replace(shown_out_of_turn=True)
                if name in ("undo", "take back"):
                    piles[at] = pile._replace(notes=pile.notes[: box.notes[at]])
                for made in (made for teller, made in tellings if teller == SEATS[at]):
                    piles[at] = piles[at].telling((view.round, view.floor), made)
        else:
            return None
        self.steps += 1
        for at, pile in enumerate(piles):
            if pile.told != box.told[at]:
                raise BrokenPromiseError(f"{SEATS[at]} told of {pile.told}, not {box.told[at]}")
            wrong = pile.wrong_places(box.logs[at])
            # While the box asks whether a note came before a swap, it shows both as a question.
            excused = {ELEVATOR, box.view.floor} if SEATS[at] in box.view.unsure else set()
            if wrong and wrong - excused - pile.excused_places(box.view.round):
                raise BrokenPromiseError(f"{SEATS[at]}'s log is {box.logs[at]} for {pile.tiles}")
            if deed == ("dial rightly", SEATS[at]):
                # A correction gives back what the mistaken note had cleared, right or wrong. Until
                # a swap is told, the note that follows it cannot be told from a correction.
                last = cardboard[at].notes[-1:]
                mistaken = pile.shown_out_of_turn or any(note.dialled != note.held for note in last)
                mistaken |= not set(pile.swaps) <= set(pile.told)
                hand = before.box.turn.match.state.hands[SEATS[at]]
                mended = pile.wrong_places(hand.log_when_taken if mistaken else hand.log)
                if box.logs[at][ELEVATOR] != pile.held or wrong - mended:
                    raise BrokenPromiseError(f"showing the tile gave {box.logs[at]}")
        return World(box, tuple(piles))

    def _try(self, before: _Box, wish: Wish) -> Following:
        pressed = before.box.after(wish)
        box = before if pressed.unchanged_from(before.box) else self._known(pressed)
        presses = _shared(tuple(pressed.presses))
        seen = before.public_key, _shared(tuple(press[:2] for press in presses))
        if self._public_steps.setdefault(seen, box.public_key) != box.public_key:
            raise BrokenPromiseError("what a press does depends on a secret")
        before.following[_shared(wish)] = box, presses, tuple(pressed.tellings)
        return before.following[wish]

    def _known(self, pressed: PureBox) -> _Box:
        if not (box := self.boxes.get(key := pressed.key())):
            box = self.boxes[key] = _Box(pressed, key)
            if self._public_views.setdefault(box.public_key, box.view) != box.view:
                raise BrokenPromiseError("the public view depends on a secret")
        return box


def _wish(world: World, deed: Deed) -> Wish | None:
    (name, seat), view = deed, world.box.view
    if name == "swap the cardboard" or (name == "join" and NEWCOMER in view.setup.players):
        return None
    if name == "steer" and view.phase != "move":
        return None
    if name == "verdict" and view.phase != "verdict":
        return None
    if name == "roll" and not _may_roll(world):
        return None
    if not seat:
        return Wish(name)
    pile = world.cardboard[SEATS.index(seat)]
    if name == "answer":
        asked = seat in view.unsure
        return Wish(name, seat, None, pile.notes[-1].held == pile.held) if asked else None
    if seat in view.unsure and name not in ("tap", "take back", "call", "help"):
        return None  # The view asks first, so the arrows there are the deed "answer".
    if "dial" in name and not takes_notes(view.setup, seat):
        return None
    # The wrong animal is one that the log may well have: the tile that red first put down.
    wrong = next(animal for animal in TILES if animal != pile.held)
    animal = wrong if name == "dial wrongly" else pile.held if "dial" in name else None
    return Wish(name.removesuffix(" rightly").removesuffix(" wrongly"), seat, animal)


def _may_roll(world: World) -> bool:
    """The table forgets freely, but does not say no while "Did you swap?" shows one who did."""
    view, box = world.box.view, world.box.box
    if view.round + (view.phase == "swap" and not view.calls) > len(box.route):
        return False
    piles = zip(SEATS, world.cardboard, strict=True)
    forgot = any(seat in view.untold and view.round in dict(pile.swaps) for seat, pile in piles)
    return not (forgot and box.turn.mode.name == "did you swap")
