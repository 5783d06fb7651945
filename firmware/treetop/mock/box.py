"""A mock box with a player's verbs, which press its pins and read its pixels."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from treetop.games.seats import SEATS
from treetop.games.treetop.house import ANIMALS
from treetop.languages import translator
from treetop.mock.hardware import MockHardware
from treetop.ui import font
from treetop.ui.canvas import WIDTH

_TAP_SECONDS = 0.06
_LONGEST_MENU = 16


class MockBox(MockHardware):
    def tap(self, *buttons: str) -> None:
        """Press and release each button in turn."""
        for button in buttons:
            self.press(button)
            self.wait(_TAP_SECONDS)
            self.release(button)
            self.wait(_TAP_SECONDS)

    @contextmanager
    def holding(self, button: str) -> Iterator[None]:
        """Hold a button for long enough to open a secret view, and let go afterwards."""
        self.press(button)
        self.wait(self._box.table.preferences.hold_seconds + 0.7)
        try:
            yield
        finally:
            self.release(button)
            self.wait(0.5)

    def settle(self) -> None:
        """Wait until nothing moves, every notice has gone and ROLL would be accepted."""
        while self._box.busy(self.now):
            self.wait(0.1)
        self.wait(0.05)

    def open_menu(self, *labels: str) -> None:
        """Open the main menu, then choose each label in turn."""
        with self.holding("back"):
            pass
        self.choose(*labels)

    def choose(self, *labels: str) -> None:
        """For each English label, step through the open menu to it and press ROLL."""
        for label in labels:
            lines = font.wrapped(translator(self.language)(label), WIDTH)
            for _ in range(_LONGEST_MENU):
                if all(map(self.screen._body.says_line, lines)):
                    break
                self.tap("down")
            else:
                raise LookupError(f"the menu has no {label!r}: {self.screen!r}")
            self.tap("roll")

    def start_treetop(
        self,
        *seats: str,
        tiles: str = "dealt",
        ending: str = "standard",
        memory: str = "full",
        rolls: Sequence[str] = (),
        deals: Mapping[str, Sequence[str]] | None = None,
        computers: Mapping[str, str] | None = None,
        own_die: bool = False,
    ) -> None:
        """Start Treetop Trouble. `rolls` and `deals` dictate its first rolls and first deals."""
        self._script.rolls, self._script.deals = rolls, deals or {}
        self._prefer({"ending": ending})
        for seat in seats:
            self._prefer({f"{seat}.tiles": tiles, f"{seat}.memory": memory})
        self._start("Treetop Trouble", seats, computers or {}, own_die)

    def start_partreesi(
        self,
        *seats: str,
        must_move: bool = False,
        rolls: Sequence[int] = (),
        computers: Mapping[str, str] | None = None,
        own_die: bool = False,
    ) -> None:
        """Start Par-Trees-i. `computers` gives further seats a computer of some level."""
        self._script.rolls = rolls
        self._prefer({"must-move": "yes" if must_move else "no"})
        self._start("Par-Trees-i", seats, computers or {}, own_die)

    def roll(self) -> None:
        """Press ROLL once it would be accepted, and watch until all is still."""
        self.settle()
        self.tap("roll")
        self.settle()

    def note(self, seat: str, animal: str) -> None:
        """Hold a seat, dial until the animal is in the cabin, and let go."""
        with self.holding(seat):
            for _ in ANIMALS:
                self.tap("up")
                if self.screen.cabin == animal:
                    return
            raise LookupError(f"the dial never showed {animal!r}: {self.screen!r}")

    def call(self, seat: str) -> None:
        self.tap("home", seat)

    def _prefer(self, choices: Mapping[str, str]) -> None:
        for key, value in choices.items():
            self._box.table.preferences.set_text(key, value)

    def _start(
        self, game: str, seats: Sequence[str], computers: Mapping[str, str], own_die: bool
    ) -> None:
        giving_up = self._box.table.running
        self.open_menu("New game")
        self._prefer({f"{seat}.player": computers.get(seat, "person") for seat in SEATS})
        self._prefer({"own-die": "yes" if own_die else "no"})
        self.choose(game)
        if giving_up:
            self.tap("up", "roll")
        self.tap(*seats, "roll")
        self.settle()
