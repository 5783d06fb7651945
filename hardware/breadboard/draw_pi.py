"""The Pi's header, with the pins in use picked out."""

from collections.abc import Collection, Mapping

from hardware.breadboard.svg import COLOURS, INK, Point, circle, group, line, lines, rect, text
from treetop.settings.header import HEADER

WIRE = "#8a2be2"
_BOARD = "#d9ecdc"
_PITCH = 30


def wire_colour(header_pin: int) -> str:
    supplies: dict[int | str, str] = {"ground": INK, "3.3 V": COLOURS["red"]}
    return supplies.get(HEADER[header_pin - 1], WIRE)


def badge(at: Point, header_pin: int) -> str:
    """The same mark stands at both ends of a wire."""
    number = text(at, str(header_pin), 14, "middle", fill="white", font_weight="bold")
    return group(circle(at, 12, wire_colour(header_pin)), number)


def _whole_pi() -> str:
    pins = [circle((118 + 7 * (n % 2), 112 + 5.5 * (n // 2)), 1.8, "#e8c860") for n in range(40)]
    return group(
        rect(60, 84, 34, 14, "#555"),
        rect(24, 94, 110, 170, _BOARD, rx=8, stroke=COLOURS["green"]),
        rect(113, 107, 17, 115, INK),
        *pins,
        *(rect(30 + 34 * n, 238, 29, 32, "#b9c0c7") for n in range(3)),
        text((77, 74), "SD card end", 13, "middle"),
        circle((118, 112), 5, "none", stroke=COLOURS["red"], stroke_width=2),
        line((88, 124), (112, 114), stroke=COLOURS["red"]),
        text((84, 126), "pin 1", 14, "end", font_weight="bold"),
        lines(
            (152, 110),
            "Lay the Pi like this: chips up,",
            "SD card away from you,",
            "pins on the right.",
            "",
            "Pin 1 is then at the top left.",
            "Odd numbers run down the left,",
            "even numbers down the right.",
        ),
    )


def pi(new: Mapping[int, str], old: Collection[int]) -> str:
    """`new` says where each new wire goes."""
    left, top = 185, 340
    shapes = [
        _whole_pi(),
        text((left + 15, top - 32), "The pins, enlarged", 15, "middle", font_weight="bold"),
        rect(left - 18, top - 18, 66, 19 * _PITCH + 36, _BOARD, rx=6, stroke=COLOURS["green"]),
        rect(left - 14, top - 14, 28, 28, "none", stroke=COLOURS["red"], stroke_width=2),
    ]
    for pin, use in enumerate(HEADER, start=1):
        row, right = divmod(pin - 1, 2)
        at = (left + right * _PITCH, top + row * _PITCH)
        beside, anchor = ((at[0] + 26, at[1]), "start") if right else ((at[0] - 26, at[1]), "end")
        if pin in new:
            shapes += [badge(at, pin), text(beside, new[pin], 14, anchor, font_weight="bold")]
            continue
        shapes.append(circle(at, 11, "#a9b1b9" if pin in old else "white", stroke="#a9b1b9"))
        shapes.append(text(at, str(pin), 12, "middle"))
        if use == "5 V":
            shapes.append(text(beside, "5 V: never use", 13, anchor, fill=COLOURS["red"]))
    y = top + 20 * _PITCH + 10
    for x, fill, meaning in (
        (70, WIRE, "wire now"),
        (170, "#a9b1b9", "done"),
        (250, "white", "free"),
    ):
        shapes += [circle((x, y), 8, fill, stroke="#a9b1b9"), text((x + 14, y), meaning)]
    return group(*shapes)
