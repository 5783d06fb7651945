"""Which leg goes into which hole."""

from typing import Literal, NamedTuple

from treetop.settings import Part
from treetop.settings.header import position

ROWS = 63
RAIL = "−"
#: A rail's holes come in fives.
RAIL_ROWS = tuple(row for row in range(3, 62) if row % 6 != 2)


class Hole(NamedTuple):
    column: str
    row: int

    def __str__(self) -> str:
        return "− rail" if self.column == RAIL else f"{self.column}{self.row}"


class Lead(NamedTuple):
    """A wire from the Pi. It is known by the number of its header pin."""

    header_pin: int
    hole: Hole
    label: str


class Piece(NamedTuple):
    """Something with both ends in the breadboard. The first is the Pi's side."""

    kind: Literal["resistor", "led", "buzzer", "button", "link"]
    start: Hole
    end: Hole


class Circuit(NamedTuple):
    part: Part
    lead: Lead
    pieces: tuple[Piece, ...]


# Ground comes from pins 9 and 39, well away from the 5 V pins.
OLED_PINS = {"GND": 9, "VCC": 1, "SCL": position(3), "SDA": position(2)}
GROUND = Lead(39, Hole(RAIL, 13), "ground")
# Some breadboards cut their rails in the middle.
BRIDGE = Piece("link", Hole(RAIL, 29), Hole(RAIL, 35))

_FIRST_ROW = {
    "led": {"5": 3, "4": 5, "3": 7, "2": 9, "1": 11}
    | {"red": 33, "yellow": 39, "green": 45, "blue": 51},
    "button": {"up": 13, "down": 17, "roll": 21, "back": 25, "home": 29}
    | {"red": 35, "yellow": 41, "green": 47, "blue": 53},
    "buzzer": {"buzzer": 59},
}


def circuit(part: Part) -> Circuit:
    row = _FIRST_ROW[part.kind][part.name]
    lead = Lead(position(part.pin), Hole("a", row), part.label)
    resistor = Piece("resistor", Hole("d", row), Hole("g", row))
    if part.kind == "led":
        return Circuit(part, lead, (resistor, Piece("led", Hole("j", row), Hole(RAIL, row))))
    if part.kind == "buzzer":
        buzzer = Piece("buzzer", Hole("j", row), Hole("j", row + 2))
        link = Piece("link", Hole("g", row + 2), Hole(RAIL, row + 2))
        return Circuit(part, lead, (resistor, buzzer, link))
    # Opposite corners are switched whichever way the legs are joined inside.
    button = Piece("button", Hole("e", row), Hole("f", row + 2))
    return Circuit(part, lead, (button, Piece("link", Hole("j", row + 2), Hole(RAIL, row + 2))))
