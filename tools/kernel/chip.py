"""Inside the guest: the outside of a simulated GPIO chip, where the buttons and LEDs would be."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_TRACING = Path("/sys/kernel/tracing")


class Chip:
    """`name` is "header" or "decoy"."""

    def __init__(self, name: str) -> None:
        config = Path("/sys/kernel/config/gpio-sim") / name
        device = (config / "dev_name").read_text().strip()
        self.name = (config / "bank" / "chip_name").read_text().strip()
        self.number = int(self.name.removeprefix("gpiochip"))
        self._lines = Path("/sys/devices/platform") / device / self.name

    def pull(self, pin: int, *, high: bool) -> None:
        (self._lines / f"sim_gpio{pin}" / "pull").write_text("pull-up" if high else "pull-down")

    def is_high(self, pin: int) -> bool:
        return (self._lines / f"sim_gpio{pin}" / "value").read_bytes().startswith(b"1")

    def held(self) -> set[int]:
        """The pins that some program has claimed."""
        base, listing = self._listing()
        return {int(line) - base for line in re.findall(r"gpio-(\d+) +\(.*\|", listing)}

    @contextmanager
    def recording(self) -> Iterator[dict[int, list[int]]]:
        """The levels that the kernel was told to drive, by pin. They are there once it ends."""
        writes: dict[int, list[int]] = {}
        event = _TRACING / "events" / "gpio" / "gpio_value"
        (_TRACING / "trace").write_text("")
        (event / "filter").write_text("get == 0")
        (event / "enable").write_text("1")
        try:
            yield writes
        finally:
            (event / "enable").write_text("0")
        base, _ = self._listing()
        for line, level in re.findall(r": (\d+) set (\d)", (_TRACING / "trace").read_text()):
            writes.setdefault(int(line) - base, []).append(int(level))

    def _listing(self) -> tuple[int, str]:
        """The kernel's own number for pin 0, and what it says about this chip."""
        text = Path("/sys/kernel/debug/gpio").read_text()
        found = re.search(rf"^{self.name}: GPIOs (\d+)-.*((?:\n .*)*)", text, re.MULTILINE)
        assert found, text
        return int(found[1]), found[2]
