"""Inside the guest: plays Treetop Trouble with cardboard tiles, by the LEDs alone."""

import time
from itertools import cycle

from tools.kernel.hands import FLOOR_LEDS, Hands, Lights, happens

_FEWEST_ROUNDS = 4
_MOST_ROUNDS = 40  # The die is the box's own; this many without a choice means a fault.


class Game:
    """`expected` is the record that the table saw being played, as a pattern for each line."""

    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self.expected: list[str] = []
        self.floor = 1
        self.rounds = 0
        self.choices = 0

    def play(self) -> None:
        self._join()
        self._note("red")
        rollers = cycle(("red", "blue"))
        while self.rounds < _FEWEST_ROUNDS or not self.choices:
            assert self.rounds < _MOST_ROUNDS, "the elevator never offered a choice"
            roller = next(rollers)
            self._roll(roller)
            self._hands.tap(roller)
            self.expected.append(f"swap {roller}")
            if self.rounds == 2:
                self._note(roller)
        self._call("blue", right=False)
        self._roll(next(rollers))
        self._call("red", right=True)
        party = Lights(frozenset(FLOOR_LEDS), frozenset({"red"}))
        assert self._hands.watch() == {party}, "a win must light every floor and the winner"

    def _join(self) -> None:
        hands = self._hands
        for _ in range(10):  # No LED says when the box is ready, and both presses may be repeated.
            hands.tap("roll", "red")
            if happens(lambda: hands.lights().seats == {"red"}, within=3):
                break
        hands.tap("blue")
        joined = Lights(frozenset(), frozenset({"red", "blue"}))
        assert happens(lambda: hands.lights() == joined, within=3), hands.lights()
        hands.tap("roll")
        assert self._resting_floor("red") == self.floor

    def _note(self, seat: str) -> None:
        with self._hands.holding(seat):
            time.sleep(2)
            self._hands.tap("up")
        time.sleep(1)
        self.expected.append(rf"saw {seat} \w+")

    def _roll(self, roller: str) -> None:
        if self.rounds and not self.expected[-1].startswith("verdict"):
            self.expected.append("close")
        self._hands.tap("roll")
        seen = self._hands.watch()
        pictures = sorted((lights.floors for lights in seen), key=len)
        start = self.floor
        if len(pictures) == 1:
            self.floor = _floor_of(seen, roller)
        else:
            self.choices += 1
            self.floor = self._choose(pictures[1] - pictures[0])
            assert self._resting_floor(roller) == self.floor
        star = not pictures[0]
        face = "star" if star else ("stop", "one", "two")[abs(self.floor - start)]
        self.expected += [f"roll {face}", f"move {self.floor}"]
        self.rounds += 1

    def _choose(self, blinking: frozenset[int]) -> int:
        if blinking == {self.floor}:  # a star
            down = self.floor > 1
            self._hands.tap("down" if down else "up", "roll")
            return self.floor + (-1 if down else 1)
        down = self.choices % 2 == 0
        self._hands.tap("down" if down else "up")
        return min(blinking) if down else max(blinking)

    def _call(self, seat: str, *, right: bool) -> None:
        self._hands.tap("home", seat, "roll")
        assert self._resting_floor(seat) == self.floor
        self._hands.tap("up" if right else "down")
        verdict = "right" if right else "wrong"
        self.expected += [f"call {seat}", "close", f"verdict {seat} {verdict}"]
        if not right:
            time.sleep(5)  # The box says so on the screen only, and then wants its pause.

    def _resting_floor(self, seat: str) -> int:
        return _floor_of(self._hands.watch(), seat)


def _floor_of(pictures: set[Lights], seat: str) -> int:
    lights = next(iter(pictures))
    assert len(pictures) == len(lights.floors) == 1, f"not one steady floor: {pictures}"
    assert lights.seats == {seat}, f"it is {seat}'s turn, but {lights}"
    return min(lights.floors)
