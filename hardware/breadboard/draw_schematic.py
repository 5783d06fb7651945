"""The schematic of the whole box."""

from hardware.breadboard.currents import led_colour, load, ohms_text
from hardware.breadboard.layout import GROUND, OLED_PINS
from hardware.breadboard.svg import INK, circle, document, group, line, rect, text
from treetop.settings import Part
from treetop.settings.header import HEADER, position

_PI_LEFT, _PI_RIGHT = 340, 600
_GROUND_LEFT, _GROUND_RIGHT = 40, 960
_PITCH = 56


def _pin(header_pin: int, y: int, *, right: bool) -> str:
    use = HEADER[header_pin - 1]
    name = use if isinstance(use, str) else f"GPIO{use}"
    x, out = (_PI_RIGHT, 1) if right else (_PI_LEFT, -1)
    return group(
        text((x - 10 * out, y), name, 14, "end" if right else "start"),
        text((x + 20 * out, y - 11), str(header_pin), 13, "middle"),
    )


def _button(part: Part, y: int) -> str:
    return group(
        _pin(position(part.pin), y, right=False),
        line((_GROUND_LEFT, y), (210, y)),
        line((250, y), (_PI_LEFT, y)),
        *(circle((x, y), 4, "white", stroke=INK, stroke_width=2) for x in (210, 250)),
        line((206, y - 11), (254, y - 11)),
        line((230, y - 11), (230, y - 21)),
        text((195, y - 14), part.label, 14, "end"),
        circle((_GROUND_LEFT, y), 4, INK),
    )


def _output(part: Part, y: int) -> str:
    if part.kind == "led":
        label = part.label + (f", {led_colour(part)}" if part.name.isdigit() else "")
        symbol = [
            line((770, y - 10), (790, y), (770, y + 10), (770, y - 10)),
            line((790, y - 10), (790, y + 10)),
            *(line((x, y - 14), (x + 8, y - 23), width=1.5) for x in (778, 787)),
            *(line((x, y - 22), (x + 4, y - 23), (x + 4, y - 19), width=1.5) for x in (782, 791)),
        ]
    else:
        label = "passive piezo"
        symbol = [line((x, y - 10), (x, y + 10)) for x in (770, 790)]
        symbol.append(rect(775, y - 14, 10, 28, "white", stroke=INK, stroke_width=2))
    return group(
        _pin(position(part.pin), y, right=True),
        line((_PI_RIGHT, y), (770, y)),
        rect(670, y - 8, 50, 16, "white", stroke=INK, stroke_width=2),
        text((695, y - 20), ohms_text(load(part).ohms), 14, "middle"),
        *symbol,
        line((790, y), (_GROUND_RIGHT, y)),
        text((808, y - 14), label),
        circle((_GROUND_RIGHT, y), 4, INK),
    )


def _oled() -> str:
    shapes = [
        rect(80, 80, 150, 130, "white", stroke=INK, stroke_width=2),
        text((92, 135), "OLED", 16, font_weight="bold"),
        text((92, 157), "128×64, I2C", 13),
    ]
    for index, name in enumerate(("VCC", "SDA", "SCL", "GND")):
        y = 100 + 30 * index
        shapes += [line((230, y), (_PI_LEFT, y)), text((222, y), name, 14, "end")]
        shapes.append(_pin(OLED_PINS[name], y, right=False))
    return group(*shapes)


def schematic(parts: list[Part]) -> str:
    buttons = [part for part in parts if part.kind == "button"]
    outputs = [part for part in parts if part.kind != "button"]
    top = 270
    bottom = top + _PITCH * max(len(buttons), len(outputs))
    middle, rail = (_PI_LEFT + _PI_RIGHT) / 2, bottom + 40
    first_output = bottom - _PITCH * len(outputs)
    return document(
        "Treetop: schematic",
        1000,
        rail + 80,
        rect(
            _PI_LEFT, 70, _PI_RIGHT - _PI_LEFT, bottom - 70, "#eef6ef", stroke=INK, stroke_width=2
        ),
        text((middle + 30, 130), "Raspberry Pi", 18, "middle", font_weight="bold"),
        text((640, 100), "The numbers outside the Pi are header pins."),
        text((640, 122), "The buttons use the Pi's own pull-up resistors."),
        _oled(),
        *(_button(part, top + _PITCH * index) for index, part in enumerate(buttons)),
        *(_output(part, first_output + _PITCH * index) for index, part in enumerate(outputs)),
        line(
            (_GROUND_LEFT, top),
            (_GROUND_LEFT, rail),
            (_GROUND_RIGHT, rail),
            (_GROUND_RIGHT, first_output),
        ),
        text((middle, bottom - 14), "ground", 14, "middle"),
        text((middle + 8, bottom + 16), str(GROUND.header_pin), 13),
        line((middle, bottom), (middle, rail + 24)),
        circle((middle, rail), 4, INK),
        *(line((middle - w, rail + 42 - w), (middle + w, rail + 42 - w)) for w in (18, 11, 4)),
    )
