import pytest

from treetop.mock import Oled


@pytest.mark.parametrize(
    "settings",
    [
        'driver = "sh1106"',
        'driver = "sh1106"\ncolumn_offset = 0',
        'driver = "ssd1309"',
        "flip = true",
        'driver = "sh1106"\nflip = true',
    ],
)
def test_every_controller_shows_the_same_pixels(box, make_box, settings):
    other = make_box(f"[display]\n{settings}")
    for each in (box, other):
        each.start_treetop("red", "blue")
        each.roll()
    assert not box.screen.dark
    assert other.screen.image == box.screen.image


def test_flip_turns_the_picture_over(box, make_box):
    assert make_box("[display]\nflip = true").oled.image == box.oled.image.rotate(180)


def test_the_wrong_driver_shows_noise_as_on_a_real_panel(make_box):
    box = make_box(oled=Oled("sh1106"))
    assert not box.screen.dark
    assert not box.screen.says("Treetop Trouble")


def test_the_settings_move_every_pin(make_box):
    box = make_box("[pins]\nroll = 14\nfloors = [9, 10, 11, 15, 5]\n[seats.red]\nled = 17")
    box.start_treetop("red", rolls=["two"])
    box.roll()
    assert (box.floors_lit, box.seats_lit) == ({3}, {"red"})
