"""The room that the electronics need, built from the board's positions without OpenSCAD."""

from typing import Any

from manifold3d import Manifold

#: Room for resistors and the like, anywhere on the board's front.
LOW_PARTS = 3.5
#: Round a mounting hole, where the board must have no parts.
BARE_RADIUS = 3.3
PI_JOINTS = 3
#: The moulding of a generous micro-USB plug, and how far it stays from the Pi's edge.
PLUG, PLUG_SET_BACK = (12, 9), 1.5
#: A thumb and finger at the card's edge.
PINCH = (18, 8)
_TURNS = {"right": 0, "top": 90, "left": 180, "bottom": 270}


def keep_outs(at: Any, board_back: float) -> dict[str, Any]:
    board, oled, pi = at["board"], at["oled"], at["pi"]
    front, pi_top = board_back + board["thickness"], board_back - pi["gap"]

    def place(solid: Any, x: float, y: float, z: float) -> Any:
        return solid.translate((x, board["height"] - y, z))

    def block(area: Any, bottom: float, top: float) -> Any:
        solid = Manifold.cube((area["width"], area["height"], top - bottom))
        return place(solid, area.get("left", 0), area.get("top", 0) + area["height"], bottom)

    def rod(part: Any, diameter: float, bottom: float, top: float) -> Any:
        solid = Manifold.cylinder(top - bottom, diameter / 2, diameter / 2, 48)
        return place(solid, part["x"], part["y"], bottom)

    def peg(part: Any, side: float, height: float) -> Any:
        solid = Manifold.cube((side, side, height), center=True)
        return place(solid, part["x"], part["y"], front + height / 2)

    def path(socket: Any, size: tuple[float, float], start: float) -> Any:
        solid = Manifold.cube((100, *size), center=True).translate((50 + start, 0, 0))
        turned = solid.rotate((0, 0, _TURNS[socket["edge"]]))
        return place(turned, socket["x"], socket["y"], pi_top + socket["height"] / 2)

    parts = block(board, board_back - board["back_parts_height"], front + LOW_PARTS)
    for hole in at["mounting_holes"]:
        parts -= rod(hole, 2 * BARE_RADIUS, 0, 100)
    rooms = {
        "board": block(board, board_back, front),
        "small parts": parts,
        "OLED": block(oled, front, front + oled["top_height"]),
        "view of the screen": block(oled["active"], front, 200),
        "buzzer": rod(
            at["buzzer"], at["buzzer"]["diameter"], front, front + at["buzzer"]["height"]
        ),
        "Pi": block(pi, pi_top - pi["thickness"] - PI_JOINTS, board_back),
        "power plug": path(pi["power"], PLUG, PLUG_SET_BACK),
        "SD card": path(pi["sd_card"], PINCH, 0),
    }
    for button in at["buttons"]:
        body = peg(button, button["body"], button["body_height"])
        rooms[f"{button['name']} switch"] = body + peg(
            button, button["stem"], button["stem_height"]
        )
    for led in at["leds"]:
        rooms[f"LED {led['name']}"] = rod(led, led["flange_diameter"], front, front + led["height"])
    for number, hole in enumerate(at["mounting_holes"], 1):
        rooms[f"screw {number}"] = rod(hole, 2.4, board_back - 12, 100)
    return rooms
