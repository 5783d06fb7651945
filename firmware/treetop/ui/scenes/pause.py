"""A screen that stays for a moment, whatever is pressed."""

from collections.abc import Callable

from treetop.controls import Gesture
from treetop.ui.frame import Frame, Screen
from treetop.ui.scenes.scene import Outcome, Scene


class Pause(Scene):
    def __init__(self, screen: Screen, seconds: float, then: Callable[[], Outcome]) -> None:
        self._screen, self._seconds, self._then = screen, seconds, then
        self._ends_at: float | None = None

    def handle(self, gesture: Gesture, now: float) -> Outcome:
        return None

    def tick(self, now: float) -> Outcome:
        self._ends_at = self._ends_at or now + self._seconds
        return self._then() if now >= self._ends_at else None

    def busy(self, now: float) -> bool:
        return True

    def frame(self, now: float) -> Frame:
        return Frame(self._screen)
