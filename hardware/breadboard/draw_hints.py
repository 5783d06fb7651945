"""Close-ups of the parts that are easy to put in wrongly."""

from hardware.breadboard.svg import COLOURS, GREY, INK, circle, group, line, lines, rect, text


def _led() -> list[str]:
    return [
        line((62, 110), (62, 215), stroke=GREY, width=3),
        line((84, 110), (84, 175), stroke=GREY, width=3),
        rect(52, 55, 42, 58, COLOURS["amber"], rx=20),
        rect(47, 98, 47, 15, COLOURS["amber"]),
        text((44, 205), "+", 20, "middle", font_weight="bold"),
        text((100, 168), "−", 20, "middle", font_weight="bold"),
        lines((125, 70), "The rim is flat on the side", "of the short leg."),
        lines((125, 168), "Short leg: into the − rail.", "", "Long leg: into column j."),
    ]


def _button() -> list[str]:
    return [
        rect(75, 55, 20, 150, "#dcd8cc"),
        *(line((35, y), (135, y), stroke=GREY, width=6) for y in (102, 158)),
        rect(48, 92, 74, 76, "#c4c9ce", rx=5, stroke=INK),
        circle((85, 130), 21, INK),
        text((35, 78), "e", 16, "middle"),
        text((135, 78), "f", 16, "middle"),
        lines(
            (165, 80),
            "It sits across the groove.",
            "The legs stick out to the",
            "LEFT and RIGHT, not to",
            "the top and bottom.",
            "",
            "Press it down until it is flat.",
        ),
    ]


def _buzzer() -> list[str]:
    return [
        circle((80, 130), 46, INK),
        circle((80, 130), 7, GREY),
        lines(
            (150, 90),
            "Either way round works.",
            "If one leg is marked +,",
            "put it in the resistor's row.",
            "",
            "Put the short wire in first.",
        ),
    ]


def hint(kind: str, top: float) -> str:
    name, draw = {
        "led": ("An LED", _led),
        "button": ("A button", _button),
        "buzzer": ("The buzzer", _buzzer),
    }[kind]
    return group(
        rect(15, 0, 360, 235, "none", rx=8, stroke=GREY),
        text((30, 26), f"{name}: which way round?", 16, font_weight="bold"),
        *draw(),
        transform=f"translate(0 {top:g})",
    )
