"""The resistors, and the currents calculated from them. Nothing here was measured."""

from typing import NamedTuple

from treetop.settings import Part

SUPPLY = 3.3
PIN_LIMIT_MA = 16
PI_4_PIN_LIMIT_MA = 8
TOTAL_LIMIT_MA = 50
TOLERANCE = 0.05


class Load(NamedTuple):
    """A resistor, and the volts that the part in series with it takes."""

    ohms: int
    typical_volts: float
    lowest_volts: float

    @property
    def typical_ma(self) -> float:
        return 1000 * (SUPPLY - self.typical_volts) / self.ohms

    @property
    def worst_ma(self) -> float:
        return 1000 * (SUPPLY - self.lowest_volts) / (self.ohms * (1 - TOLERANCE))


LEDS = {
    "amber": Load(330, 2.0, 1.8),
    "red": Load(330, 1.9, 1.8),
    "yellow": Load(330, 2.0, 1.8),
    "green": Load(330, 2.1, 1.9),
    "blue": Load(100, 2.9, 2.6),  # It leaves only about half a volt for its resistor.
}
# A piezo is a capacitor: at each edge only the resistor limits the current.
BUZZER = Load(1000, 0, 0)
PULL_UP = Load(50_000, 0, 0)


def led_colour(part: Part) -> str:
    return "amber" if part.name.isdigit() else part.name


def load(part: Part) -> Load:
    if part.kind == "led":
        return LEDS[led_colour(part)]
    return BUZZER if part.kind == "buzzer" else PULL_UP


def ohms_text(ohms: int) -> str:
    return f"{ohms / 1000:g} kΩ" if ohms >= 1000 else f"{ohms} Ω"


def bands(ohms: int) -> tuple[str, str, str]:
    """The colour code of a four-band resistor, without its tolerance band."""
    code = ("black", "brown", "red", "orange", "yellow", "green", "blue", "violet", "grey", "white")
    digits = str(ohms)
    return code[int(digits[0])], code[int(digits[1])], code[len(digits) - 2]
