"""A Pi with a ready-made board is a whole box, and so is any build without floor LEDs."""

from itertools import groupby

import pytest

from support.family import MIXED, NEARLY_HOME, open_round, peek
from support.saves import saved_state
from support.tracks import SHORT_TRACK
from tools.player.careful import Habits
from tools.player.eyes import Glance
from tools.player.hands import ON_A_MOCK_JOYSTICK
from tools.player.pace import PacedHands
from tools.player.table import Table
from treetop.games.seats import SEATS
from treetop.play.treetop.screens.house import numeral
from treetop.settings.boards import BOARDS
from treetop.settings.reader import parse_settings

BONNET = 'board = "adafruit-oled-bonnet"\n'
DIRECTIONS = ("up", "down", "back", "home")


@pytest.fixture(params=BOARDS)
def board(request):
    return f'board = "{request.param}"\n'


def test_a_family_plays_to_a_winner_by_the_screen_alone(make_box, board):
    box = make_box(board)
    keyless = [seat for seat in SEATS if seat not in box.buttons]
    box.start_treetop(*SEATS, tiles="real")
    Table(PacedHands(box, ON_A_MOCK_JOYSTICK), SEATS, Habits(), keyless=keyless).play()
    box.settle()
    assert box.screen.says("Play again")
    assert (box.floors_lit, box.seats_lit) == (set(), set())


def test_robots_take_the_seats_that_have_no_key_and_stay_for_the_rematch(make_box):
    box = make_box(BONNET + SHORT_TRACK)
    box.start_partreesi("red", "yellow", computers={"green": "easy", "blue": "easy"})
    assert list(saved_state(box).setup.robots) == ["green", "blue"]
    box.restart()
    box.choose("Continue")
    while not saved_state(box).over:
        box.roll()
    box.roll()
    assert not saved_state(box).over
    assert saved_state(box).setup.players == ("yellow", "green", "blue", "red")


def test_a_robot_with_no_key_plays_on_in_treetop_trouble_after_a_restart(make_box):
    box = make_box(BONNET)
    deals = {"red": MIXED, "blue": NEARLY_HOME}
    box.start_treetop("red", computers={"blue": "strong"}, rolls=["stop"], deals=deals)
    box.restart()
    box.choose("Continue")
    box.roll()
    assert "swap blue" in box.record


@pytest.mark.parametrize("settings", [BONNET, "pins.floors = false"])
def test_the_screen_shows_the_floor_whose_turn_it_is_and_the_blinking_choices(make_box, settings):
    box = make_box(settings)
    box.start_treetop("red", "yellow", rolls=["two", "one"])
    assert (Glance(box.screen).floor, large_shape(box)) == (1, "red")
    box.roll()
    assert (Glance(box.screen).floor, large_shape(box)) == (3, "yellow")
    box.roll()
    seen = set()
    for _ in range(4):
        seen.add(tuple(floor for floor in "1245" if box.screen.says_line(floor)))
        box.wait(0.4)
    assert seen == {(), ("2", "4")}
    assert Glance(box.screen).floor == 3


@pytest.mark.parametrize(
    ("presses", "asks"),
    [
        (["home"], "Who calls?"),
        (["roll"], "Your die"),
    ],
)
def test_a_question_does_not_hide_the_floor(make_box, presses, asks):
    def asked_after(*setting_the_die):
        box = make_box(BONNET)
        box.start_treetop("red", "yellow", own_die=True)
        for button in ("roll", *setting_the_die, "roll", *presses):
            box.tap(button)
            box.wait(3.5)
        assert box.screen.says(asks)
        return box.screen.image

    assert asked_after("up") == asked_after("up") != asked_after("up", "up")


def large_shape(box):
    corner = type(box.screen)(box.screen.image.crop((0, 0, 32, 28)), 0)
    return next(seat for seat in ("red", "yellow") if corner.has(seat))


def test_the_die_and_elevator_shows_its_floor(make_box):
    box = make_box(BONNET)
    box.start_elevator(rolls=["two"])
    box.roll()
    assert Glance(box.screen).floor == 3
    box.tap("home", "up", "roll")
    box.settle()
    assert Glance(box.screen).floor == 1


def test_one_setting_adds_the_floor_leds(make_box, board):
    box = make_box(board + "pins.floors = true")
    box.start_elevator(rolls=["two"])
    box.roll()
    assert (box.floors_lit, Glance(box.screen).floor) == ({3}, None)


def test_the_screen_names_the_joysticks_sides(make_box):
    box = make_box(BONNET)
    open_round(box, "red", memory="off", tiles="real")
    assert box.screen.says_line("▶ All home?")


def move(box, *moves):
    """Each is a button, with the times at which it goes down and comes up."""
    edges = [(at, n, button) for button, *times in moves for n, at in enumerate(times)]
    clock = min(edges)[0]
    for at, released, button in sorted(edges):
        box.wait(at - clock)
        (box.release if released else box.press)(button)
        clock = at
    box.wait(0.3)


@pytest.fixture
def swapping(make_box):
    """The elevator has stopped on floor 3, and the next roll leaves a choice."""
    box = make_box(BONNET)
    box.start_treetop("red", rolls=["two", "one"], deals={"red": MIXED})
    box.roll()
    return box


@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize("brush", [(-0.1, -0.06), (-0.05, 0.2), (0.03, 0.07), (0.2, 0.24)])
def test_a_direction_that_is_brushed_by_pressing_in_does_nothing(swapping, way, brush):
    box, before = swapping, swapping.record
    with box.holding("red"):
        move(box, ("roll", 0, 0.1), (way, *brush))
        assert [box.screen.cabin, box.record] == [MIXED[0], before]
    box.settle()
    move(box, ("roll", 0, 0.1), (way, *brush))
    box.settle()
    assert box.record == [*before, "close", "roll one"]


def test_leaning_left_into_a_press_does_not_undo_the_roll(swapping):
    move(swapping, ("back", 0, 0.4), ("roll", 0.2, 0.3))
    assert swapping.record[-1] == "roll one"


def test_a_diagonal_does_nothing(swapping):
    before = swapping.record
    with swapping.holding("red"):
        move(swapping, ("up", 0, 0.2), ("back", 0.03, 0.2))
    assert swapping.record == before


def test_a_flick_just_before_letting_go_still_swaps_and_the_screen_goes_dark_at_once(swapping):
    box = swapping
    box.press("red")
    box.wait(1.2)
    box.press("up")
    box.wait(0.04)
    box.release("red")
    box.wait(0.02)
    assert not box.secret_showing
    box.release("up")
    box.wait(0.5)
    assert peek(box, "red")[3] == MIXED[0]


def test_anothers_tap_does_not_cancel_a_push_in_the_view(make_box):
    box = make_box(BONNET)
    box.start_treetop("red", "yellow", rolls=["two"])
    box.roll()
    with box.holding("red"):
        move(box, ("up", 0, 0.1), ("yellow", 0.06, 0.14))
    assert box.record[-2:] == ["swap red", "swap yellow"]


@pytest.mark.parametrize("let_go", [0.05, 0.2])
def test_a_key_just_after_home_is_a_call(swapping, let_go):
    before = swapping.record
    move(swapping, ("home", 0, let_go), ("red", 0.08, 0.16))
    assert swapping.record == [*before, "call red"]


def test_quick_pushes_one_way_all_count(make_box):
    box = make_box(BONNET)
    box.start_elevator()
    move(box, *(("up", 0.11 * n, 0.11 * n + 0.05) for n in range(3)))
    assert Glance(box.screen).floor == 4


def test_a_brushed_press_only_wakes_a_sleeping_box(swapping):
    box, before = swapping, swapping.record
    box.wait(400)
    assert box.asleep
    move(box, ("roll", 0, 0.1), ("back", -0.05, 0.02))
    assert (box.asleep, box.record) == (False, before)


def test_a_seat_with_no_key_has_its_name(make_box):
    box = make_box('board = "adafruit-oled-bonnet"\nseats.blue.name = "Oma"')
    box.tap("roll")
    assert box.screen.says("Who plays? Oma")


@pytest.fixture
def on_floor_3(make_box):
    box = make_box(BONNET)
    box.start_elevator(rolls=["two", "stop"])
    box.roll()
    return box


@pytest.mark.parametrize(("answer", "floor"), [("down", 3), ("up", 1)])
def test_leaning_right_into_a_press_asks_before_starting_again(on_floor_3, answer, floor):
    box = on_floor_3
    move(box, ("home", 0, 0.4), ("roll", 0.16, 0.3))
    box.settle()
    assert box.screen.says("Start again")
    box.tap(answer, "roll")
    box.settle()
    assert Glance(box.screen).floor == floor


@pytest.mark.parametrize("way", ["up", "down"])
def test_leaning_up_or_down_into_a_press_only_rolls(on_floor_3, way):
    box = on_floor_3
    move(box, (way, 0, 0.4), ("roll", 0.16, 0.3))
    box.settle()
    assert (Glance(box.screen).floor, box.screen.has("stop-small")) == (3, True)


def part_of(box, *area):
    return type(box.screen)(box.screen.image.crop(area), 0)


def test_the_hand_points_at_the_helped_seat_and_not_at_the_next_roller(make_box):
    box = make_box("pins.floors = false")
    memory = {"red": "off", "yellow": "off", "green": "full"}
    box.start_treetop(*memory, memory=memory, tiles="real", rolls=["two"])
    box.roll()
    assert large_shape(box) == "yellow"
    assert part_of(box, 0, 83, 32, 99).has("green")
    assert part_of(box, 0, 98, 32, 109).has("hold-small")


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_a_refusal_leaves_the_floor_whole(make_box, language):
    box = make_box(BONNET, language=language)
    box.start_treetop("red", rolls=["star"])
    box.roll()
    box.tap(*["up"] * 4)
    box.roll()
    before = box.screen.image
    for button in ("up", "yellow"):
        box.tap(button)
        assert box.screen.image != before
        assert box.screen._places(numeral(5))


@pytest.mark.parametrize("shorted", [False, True])
def test_floor_leds_do_not_take_away_the_shape_of_whose_turn_it_is(make_box, shorted):
    box = make_box(settings := BONNET + "pins.floors = true")
    if shorted:
        box.short(parse_settings(settings).pins.floors[0])
    box.start_treetop("red", "yellow", rolls=["two"])
    box.settle()
    assert (large_shape(box), bool(box.floors_lit)) == ("red", not shorted)


def test_the_trays_pointer_is_not_homes_sign_and_its_hints_stand_apart(make_box):
    box = make_box(BONNET)
    box.start_dice_tray("d6", "d6")
    box.roll()
    dice = part_of(box, 0, 0, 64, 103)
    assert (dice.has("tray-pointer"), dice.says("▶")) == (True, False)
    edge = [bool(box.screen.image.getpixel((x, 104))) for x in range(64)]
    assert sum(lit for lit, _ in groupby(edge)) == 3
