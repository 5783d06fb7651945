"""Just enough SVG. An underscore in an attribute's name stands for a hyphen."""

from html import escape

INK = "#1d2329"
GREY = "#66707a"
HIGHLIGHT = "#fff3b0"
COLOURS = {
    "amber": "#ffa21f",
    "black": INK,
    "blue": "#2468d8",
    "brown": "#7a4520",
    "green": "#1f8f45",
    "orange": "#f07800",
    "red": "#d92b2b",
    "yellow": "#f5cf1b",
}

Point = tuple[float, float]
Value = str | float


def element(tag: str, *children: str, **attributes: Value) -> str:
    written = ""
    for name, value in attributes.items():
        shown = escape(value) if isinstance(value, str) else f"{value:g}"
        written += f' {name.replace("_", "-")}="{shown}"'
    body = "\n".join(children)
    return f"<{tag}{written}>{body}</{tag}>" if children else f"<{tag}{written}/>"


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, **more: Value) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def circle(at: Point, radius: float, fill: str, **more: Value) -> str:
    return element("circle", cx=at[0], cy=at[1], r=radius, fill=fill, **more)


def line(*points: Point, stroke: str = INK, width: float = 2, **more: Value) -> str:
    corners = " ".join(f"{x:g},{y:g}" for x, y in points)
    style: dict[str, Value] = {"fill": "none", "stroke": stroke, "stroke_width": width}
    return element("polyline", points=corners, **style | more)


def text(at: Point, words: str, size: int = 14, anchor: str = "start", **more: Value) -> str:
    """`at` is at half the height of the letters."""
    place: dict[str, Value] = {"x": at[0], "y": at[1], "dy": ".35em", "text_anchor": anchor}
    return element("text", escape(words), font_size=size, **place | more)


def lines(at: Point, *rows: str) -> str:
    return group(*(text((at[0], at[1] + 20 * n), row) for n, row in enumerate(rows)))


def document(title: str, width: int, height: int, *children: str) -> str:
    drawing = element(
        "svg",
        element("title", escape(title)),
        rect(0, 0, width, height, "white"),
        text((20, 28), title, 22, font_weight="bold"),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        fill=INK,
        font_family="Helvetica, Arial, sans-serif",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return drawing + "\n"
