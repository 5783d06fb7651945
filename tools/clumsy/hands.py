"""The family's fingers: raw presses, each declared to the referee, and the slips among them."""

from collections import Counter
from random import Random

from tools.clumsy.referee import NOTHING, Meaning, Referee, deeds_in
from tools.player.eyes import Glance
from tools.player.hands import Fingers, Hands
from treetop.mock import MockBox

SLIP_RATE = 0.1
SECOND_SLIP_RATE = 0.4
BRUSH_RATE = 0.5  # of the times that a joystick is pressed in
DOUBLES = ("twice", "twice, slowly")


class ClumsyHands(Hands):
    def __init__(self, box: MockBox, random: Random, counts: Counter[str]) -> None:
        super().__init__(box, Fingers(down=0.08, up=0.05))
        self.referee = Referee(lambda: deeds_in(box.record))
        self._box, self._random, self._counts = box, random, counts
        self.slips_this_round = 0

    def slip(self, *kinds: str) -> str | None:
        """Begin a deed, which now and then goes wrong in one of these ways."""
        self._counts["deeds"] += 1
        if self._random.random() >= (SECOND_SLIP_RATE if self.slips_this_round == 1 else SLIP_RATE):
            return None
        self.slips_this_round += 1
        self._counts["rounds with a pair of slips"] += self.slips_this_round == 2
        kind = self._random.choice(kinds)
        self._counts["slips"] += 1
        self._counts[f"slip: {kind}"] += 1
        return kind

    def pause(self, seconds: float, most: float | None = None) -> None:
        self._box.wait(self._random.uniform(seconds, most or seconds))

    def glance(self) -> Glance:
        self._box.wait(0.01)
        return super().glance()

    def down(self, button: str, meaning: Meaning = NOTHING) -> None:
        self.referee.expect(meaning)
        self._counts["presses"] += 1
        self._box.press(button)

    def up(self, button: str, meaning: Meaning = NOTHING) -> None:
        self.referee.expect(meaning)
        self._box.release(button)
        self.pause(0.05)

    def touch(self, button: str, seconds: float | None = None) -> None:
        """A press under the meaning that already holds."""
        self._counts["presses"] += 1
        on_a_joystick = button == "roll" and self._counts["games on a joystick"]
        if on_a_joystick and self._random.random() < BRUSH_RATE:
            self._press_in_and_brush(seconds or 0.08)
        else:
            super().touch(button, seconds)

    def _press_in_and_brush(self, seconds: float) -> None:
        """A direction closes from 0.1 s before the stick goes in to 0.1 s after it comes out."""
        self._counts["brushed directions"] += 1
        way = self._random.choice(("up", "down", "back", "home"))
        start = self._random.uniform(-0.1, seconds + 0.1)
        end = start + self._random.uniform(0.03, 0.15)
        press, release = self._box.press, self._box.release
        moves = [
            (0, press, "roll"),
            (seconds, release, "roll"),
            (start, press, way),
            (end, release, way),
        ]
        clock = min(start, 0)
        for at, move, button in sorted(moves, key=lambda move: move[0]):
            self.pause(at - clock)
            move(button)
            clock = at
        self.pause(0.05)

    def tap(self, button: str, meaning: Meaning, slip: str | None = None) -> None:
        self.referee.expect(meaning)
        began = self._box.now
        self.touch(button, self._random.uniform(0.55, 0.8) if slip == "slow tap" else None)
        if slip in DOUBLES:  # Timed from the first press, however long its brush lasted.
            gap = self._random.uniform(*((0.15, 0.31) if slip == "twice" else (0.31, 0.9)))
            self._box.wait(max(0.02, began + gap - self._box.now))
            self.touch(button)
        for _ in range(self._random.randint(2, 8) if slip == "mashed" else 0):
            self.pause(0.02, 0.5)
            self.touch(button)

    def answer(self, button: str, meaning: Meaning = NOTHING) -> None:
        """A deed of one press, and the time that it takes to see what came of it."""
        self.tap(button, meaning, self.slip(*DOUBLES))
        self.pause(1.0, 1.3)

    def step(self, button: str) -> None:
        """One of a run of presses, on the dial or a star."""
        self.tap(button, NOTHING, self.slip(*DOUBLES))
        self.pause(0.4, 0.6)

    def set_help(self, seat: str, level: str) -> None:
        """A grown-up does this, without a slip."""
        self.referee.expect(Meaning("a change of help", (f"help {seat}", f"forget {seat}")))
        self._box.open_menu("Players", seat.title(), "Memory", level)
        self.pause(1.6)

    def interrupt(self) -> None:
        """Now and then, leave the game and come back, which must change nothing."""
        if not (slip := self.slip("the menu", "the plug")):
            return
        if slip == "the plug":
            self.referee.expect(NOTHING)
            self._box.restart()
            self.pause(2)
            self.tap("roll", NOTHING, self.slip(*DOUBLES))  # Continue
        else:
            self.down("back")
            self.pause(1.6)
            self.up("back")
            for _ in range(self._random.randint(1, 3)):
                self.pause(0.3, 0.7)
                self.tap("back", NOTHING)
        self.pause(1.6)
