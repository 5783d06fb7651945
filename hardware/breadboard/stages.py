"""The order of building, and the settings file that matches each stage."""

from typing import NamedTuple

from treetop.settings import Part, Settings
from treetop.settings.reader import parse_settings

SETTINGS = {
    1: """pins.buzzer = false
seats.red.led = false
seats.yellow.led = false
seats.green.button = false
seats.blue.button = false
""",
    2: """pins.buzzer = false
seats.red.led = false
seats.yellow.led = false
seats.green.led = false
seats.blue.led = false
""",
    3: "pins.buzzer = false\n",
    4: "# The standard build: nothing to set.\n",
}


class Step(NamedTuple):
    """One picture of the breadboard."""

    name: str
    title: str
    old: list[Part]
    new: list[Part]


def steps() -> list[Step]:
    parts = {stage: parse_settings(text).parts for stage, text in SETTINGS.items()}
    goals = (
        ("1b", "ground and the floor LEDs", [part for part in parts[1] if part.kind == "led"]),
        ("1c", "five controls and two seats", parts[1]),
        ("2", "two more seats", parts[2]),
        ("3", "the seat LEDs", parts[3]),
        ("4", "the buzzer", Settings().parts),
    )
    result = []
    built: list[Part] = []
    for name, title, goal in goals:
        result.append(Step(name, title, built, [part for part in goal if part not in built]))
        built = goal
    return result
