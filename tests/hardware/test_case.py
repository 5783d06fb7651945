"""The committed case follows its sources. `make hardware-case` mends a failure here."""

import struct

import pytest

from hardware.case import build, inputs


@pytest.mark.parametrize("name", ["positions.scad", "art.scad"])
def test_the_generated_inputs_are_current(name):
    assert (inputs.HERE / name).read_text(encoding="utf-8") == inputs.generated()[name]


def test_the_solids_and_pictures_come_from_these_sources():
    assert build.CHECKSUMS.read_text(encoding="utf-8") == build.checksums()


def test_a_moved_button_moves_in_the_inputs():
    moved = inputs.positions()
    moved["buttons"][0]["y"] += 1
    assert inputs.positions_scad(moved) != inputs.generated()["positions.scad"]


def test_the_front_has_a_hole_for_every_button():
    at, data = inputs.positions(), build.stl("front").read_bytes()
    corners = {
        complex(triangle[start], at["board"]["height"] - triangle[start + 1])
        for triangle in struct.iter_unpack("<12fH", data[84:])
        for start in (3, 6, 9)
    }
    for button in at["buttons"]:
        centre = complex(button["x"], button["y"])
        play = min(abs(corner - centre) for corner in corners) - button["cap_diameter"] / 2
        assert 0.2 < play < 0.6, button["name"]
