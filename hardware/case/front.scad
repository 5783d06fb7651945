// The top part: planks, roof, tower and labels. All that is raised starts at one height, so
// one change of filament colours it.

roof_rise = 40;
overhang = 15;
floor_leds = [for (led = leds) if (len(led[0]) == 1) led];
tower_x = floor_leds[0][1].x;
storey = floor_leds[1][1].y - floor_leds[0][1].y;
captions = [["roll", "ROLL"], ["up", "UP"], ["down", "DOWN"], ["back", "BACK"], ["home", "HOME"]];

module roof() polygon([[-overhang, eaves], [board.x + overhang, eaves], [board.x + overhang, eaves + 3], [middle, eaves + roof_rise], [-overhang, eaves + 3]]);
module deck() offset(2, $fn = 12) rectangle([-margin - 4, -5], [board.x + margin + 4, -2]);
module sign() translate([middle, eaves + 16]) offset(3, $fn = 16) square([42, 11], center = true);
module window(grow = 0) translate(screen_centre) offset(delta = grow) square(window, center = true);

module openings() {
    window();
    for (b = buttons) translate(b[1]) circle(d = b[2] + 2 * fit + 0.2);
    for (led = leds) translate(led[1]) circle(d = led[2] + fit);
    for (hole = mounting_holes) translate(hole) circle(d = screw_hole);
    translate(buzzer) for (a = [0:60:300]) rotate(a) translate([1.2, 0]) leaf(4.5);
}

// The upper button of each pair has its caption above, so that none stands between two.
module at_captions() for (b = buttons, c = captions) if (b[0] == c[0]) {
    above = b[0] == "up" || b[0] == "home";
    $caption = c[1];
    translate(b[1] + [0, above ? b[2] / 2 + 3.6 : -b[2] / 2 - 5]) children();
}

module tower() {
    bottom = floor_leds[0][1].y - storey / 2;
    top = bottom + 5 * storey;
    for (i = [0:4]) translate(floor_leds[i][1]) {
        translate([-6.3, -0.6]) pixels(floor_leds[i][0], 0.65);
        translate([-14.5, 0]) pixels(animals[i + 1], (storey - 1.2) / 20);
    }
    translate([tower_x - 8, top + 0.8]) polygon([[-12, 0], [12, 0], [0, 7]]);
    rectangle([tower_x - 20, bottom - 2.2], [tower_x + 4, bottom - 0.6]);
}

module planks() difference() {
    union() {
        for (row = [0:7]) let (y = row * board.y / 8) {
            if (row > 0) translate([-2, y - 0.4]) square([board.x + 4, 0.8]);
            for (x = [(row % 3) * 19 + 21:57:board.x - 8]) translate([x, y]) square([0.8, board.y / 8]);
        }
    }
    at_captions() square([17, 8], center = true);
    translate([tower_x - 8, floor_leds[2][1].y + 2]) square([26, 5 * storey + 12], center = true);
    window(window_frame + 1);
    offset(1.5, $fn = 8) hull() translate(buzzer) circle(5.5);
}

module shingles() difference() {
    offset(-2) roof();
    for (row = [0:5], x = [-overhang - 10 + row % 2 * 5.5:11:board.x + overhang + 10])
        translate([x, eaves + 9 + row * 6.2]) polygon([for (r = [5.9, 5], i = [0:6]) let (a = r > 5 ? 180 + 30 * i : 360 - 30 * i) r * [cos(a), sin(a)]]);
    offset(1) sign();
}

module front() {
    color("#e9c58b") {
        layer(front_back, front_face - 0.6) difference() { union() { house(margin); roof(); deck(); } openings(); }
        layer(front_face - 0.7, front_face) difference() { union() { house(margin); roof(); deck(); } openings(); planks(); }
    }
    color("#a8432a") {
        layer(front_face - 0.1, front_face + relief) {
            tower();
            at_captions() pixels($caption, 0.65);
        }
        layer(front_face - 0.1, front_face + 2) {
            difference() { window(window_frame); window(); }
            difference() { house(margin); house(); }
            deck();
            difference() { roof(); sign(); }
            translate([middle, eaves + 15.6]) pixels("Treetop", 1.45);
        }
        layer(front_face + 1.9, front_face + 3.2) shingles();
        layer(front_face + 1.9, front_face + 5) difference() { roof(); offset(delta = -2.6) roof(); }
    }
}
