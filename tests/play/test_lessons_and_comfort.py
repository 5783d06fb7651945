import random

import pytest

from support.family import open_round
from support.saves import saved_record
from tools.endurance.masher import mash
from tools.pictures.tours.menus import LESSONS, follow


@pytest.mark.parametrize("game", LESSONS)
def test_a_guided_game_is_won_and_leaves_the_real_one_alone(make_box, game):
    box = make_box('treetop.die = ["star", "star", "star", "star", "star", "star"]')
    box.start_treetop("blue")
    before = saved_record(box)
    box.open_menu("How to play", game)
    for press in LESSONS[game].split():
        assert not box.screen.says("Well done!")
        follow(box, press)
    assert box.screen.says("Well done!")
    box.open_menu("Continue")
    assert saved_record(box) == before
    assert box.seats_lit == {"blue"}


@pytest.mark.parametrize(
    ("game", "name"), [("Treetop Trouble", "treetop"), ("Par-Trees-i", "partreesi")]
)
def test_a_guided_game_leads_into_its_own_game_and_not_the_last_one_played(box, game, name):
    box.start_plain_die()
    box.open_menu("How to play", game)
    for press in [*LESSONS[game].split(), "roll", "red", "blue"]:
        follow(box, press)
    box.roll()
    assert saved_record(box)[0] == f"game {name}"


def test_a_card_waits_for_its_own_button_and_for_a_real_look(box):
    box.open_menu("How to play", "Treetop Trouble")
    follow(box, "roll")
    card = box.screen.image
    for press in ("roll", "red", "BLUE"):
        follow(box, press)
    box.press("red")
    box.wait(0.7)
    box.release("red")
    box.settle()
    assert box.screen.image == card
    with box.holding("red"):
        assert box.screen.cabin == "cricket"
    assert box.screen.has("cricket-large")


@pytest.mark.parametrize("game", LESSONS)
def test_a_masher_gets_through_a_guided_game(box, game):
    box.open_menu("How to play", game)
    rng, done = random.Random(1), []
    box.watch(
        lambda: done.extend(1 for layer in box._box.presenter.layers if "trophy" in layer.args)
    )
    for _ in range(300):
        mash(box, rng, 10, ("roll", "roll", "red", "red", "up", "down", "home"))
        follow(box, "RED+up")
        if done:
            break
    assert done


def test_brightness_reaches_the_panel_and_is_remembered(box):
    bright = box.screen.brightness
    box.open_menu("Comfort", "Brightness")
    medium = box.screen.brightness
    box.restart()
    assert box.screen.brightness == medium < bright


def test_with_a_longer_hold_time_a_slow_press_is_still_a_tap(box):
    box.open_menu("Comfort", "Hold time")
    open_round(box, "red")
    box.press("red")
    box.wait(0.8)
    box.release("red")
    box.wait(0.1)
    assert saved_record(box)[-1] == "swap red"


def test_animations_can_be_slower_or_faster(box):
    def virtual_seconds_to_floor_three():
        box.start_treetop("red", rolls=["two"])
        began = box.now
        box.tap("roll")
        while box.floors_lit != {3}:
            box.wait(0.02)
        box.open_menu("Comfort", "Animations")
        return box.now - began

    normal, slow, fast = (virtual_seconds_to_floor_three() for _ in range(3))
    assert fast < normal < slow


def test_a_seat_button_on_the_first_screen_joins_the_game(box):
    box.tap("green", "roll")
    assert saved_record(box)[:2] == ["game treetop", "players green"]


def test_the_tally_on_the_box_shows_each_bar_against_a_fair_die(box):
    box.start_partreesi("red", "blue", rolls=[4, 4, 4, 4, 6, 6])
    for _ in range(6):
        box.roll()
    box.open_menu("Scores")
    box.tap("up")
    rows = [box.screen.image.crop((15, y, 64, y + 1)) for y in range(15, 105, 15)]
    assert [row.getbbox()[2] for row in rows] == [13, 13, 13, 47, 13, 24]
