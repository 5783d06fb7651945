// The tree house. Open this file, or run: openscad -D 'part="front"' -o front.stl case.scad
// Every part is modelled where it sits in the finished case, and prints the same way up.
include <settings.scad>
include <shapes.scad>
include <crown.scad>
include <walls.scad>
include <front.scad>
include <small_parts.scad>

part = "assembled"; // [assembled, exploded, crown, walls, front, caps, spacers, shield]

// For the pictures only; keep_outs.py has the shapes that the checks use.
module stand_ins() {
    color("#1d5c3a") layer(board_back, board_front) square(board);
    color("#10141a") layer(board_front, board_front + tallest_part) window(2);
    color("#bfe3f2") layer(board_front, board_front + tallest_part + 0.1) for (i = [0:4])
        translate(screen_centre + [0, (i - 2) * screen_size.y / 5.3]) pixels(animals[i + 1], screen_size.x / 64);
    for (led = leds) color(led[0] == "3" ? "#ffe14a" : "#6b5a48") translate(led[1])
        layer(board_front, front_face) circle(d = led[2] - 0.8);
}

module whole(gap) {
    crown();
    translate([0, 0, gap]) walls();
    translate([0, 0, 2.2 * gap]) { stand_ins(); spacers(); }
    translate([0, 0, 2.6 * gap]) caps();
    translate([0, 0, 3.7 * gap]) front();
    if (gap > 0) translate([0, 0, 4.1 * gap]) shield();
    else translate([board.x / 2 + 60, -8, -front_face]) shield();
}

if (part == "assembled") whole(0);
if (part == "exploded") whole(42);
if (part == "crown") crown();
if (part == "walls") walls();
if (part == "front") front();
if (part == "caps") caps();
if (part == "spacers") spacers();
if (part == "shield") shield();
