"""Boxes that differ from their settings, and the ways in which a builder may fumble on them.

Six slips in ten are a double, 0.02 to 5 s later, three are any other button, and one is a pause of
15 s to 10 minutes. Holds never slip.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tools.builder.person import Builder, Slip, open_self_test
from treetop.mock import MockBox
from treetop.settings.boards import BOARDS
from treetop.settings.learnt import load_learnt
from treetop.settings.reader import parse_settings
from treetop.setup.findings import differences


class Case(NamedTuple):
    built: str
    file: str = ""
    pads: Sequence[str] = ()


_SH1106 = 'display.driver = "sh1106"\n'
BREADBOARDS = {
    "sound": Case(""),
    "SH1106": Case(_SH1106),
    "SH1106 at offset 4, mirrored": Case(
        _SH1106 + "display.column_offset = 4\ndisplay.mirror = true"
    ),
    "SSD1306 upside down, set as an SH1106": Case("display.flip = true", _SH1106),
    "swapped": Case("pins.roll = 6\npins.up = 5\npins.floors = [27, 17, 22, 23, 24]"),
    "inverted": Case("pins.inverted = [4, 13, 16, 18, 22]\npins.active_buzzer = true", "", ["red"]),
}


def _ready_made() -> Iterator[tuple[str, Case]]:
    for name, board in BOARDS.items():
        file, (one, two, *rest) = f'board = "{name}"\n', board.floors
        turned = f"display.flip = {str(not board.display['flip']).lower()}\n"
        crossed = f"pins.floors = {[two, one, *rest]}"
        yield name, Case(file, file)
        yield (
            f"{name}, turned, LEDs crossed",
            Case(file + turned + crossed, file + "pins.floors = true"),
        )


CASES = BREADBOARDS | dict(_ready_made())
SLIP_RATE = 0.2


def doubled(gap: float) -> Slip:
    def slip(builder: Builder, button: str) -> None:
        builder.press(button)
        builder.box.wait(gap)
        builder.press(button)

    return slip


def clumsy(seed: int) -> dict[int, Slip]:
    """A slip is a double up to 5 s later, a pause of up to ten minutes, or any other button."""
    rng = Random(seed)

    def wrong(builder: Builder, button: str) -> None:
        builder.press(rng.choice([other for other in builder.box.buttons if other != button]))

    def pause(builder: Builder, button: str) -> None:
        builder.box.wait(rng.uniform(15, 600))
        builder.press(button)

    return {
        number: rng.choices([doubled(rng.uniform(0.02, 5)), wrong, pause], (6, 3, 1))[0]
        for number in range(500)
        if rng.random() < SLIP_RATE
    }


class Trial(NamedTuple):
    true: bool  # whether the verdict, and whatever was kept, fits what was built
    mended: bool  # whether the box now has the settings of what was built


def attempt(case: Case, slips: dict[int, Slip]) -> Trial:
    """One whole self-test, by a builder who means to keep its fixes."""
    with MockBox(case.file, built=case.built, pads=case.pads, seed=0) as box:
        open_self_test(box)
        findings = Builder(box, slips).finish()
        given, built = parse_settings(case.file), parse_settings(case.built)
        kept = load_learnt(box.data_dir).applied(given)
        true = [one[:4] for one in findings] == [one[:4] for one in differences(given, built)]
        return Trial(true and kept in (given, built) and not box.crashes, kept == built)
