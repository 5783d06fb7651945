"""A ready-made board is drawn as it is held, and its joystick can be worked in every way."""

import pytest

from simulator.in_chromium.test_layout import LARGE, PHONES
from treetop.settings.boards import BOARDS
from treetop.settings.reader import parse_settings

pytestmark = pytest.mark.browser

PLACES = """() => Object.fromEntries(
    [...document.querySelectorAll(".box, .box button, .tower, #oled")]
        .filter((element) => element.checkVisibility())
        .map((element) => [
            element.dataset.button ?? element.ariaLabel,
            element.getBoundingClientRect().toJSON(),
        ]))"""
SCREEN = "The box's screen"


def before(one, other):
    return one["right"] <= other["left"]


def above(one, other):
    return one["bottom"] <= other["top"]


def apart(one, other):
    return any(before(*pair) or above(*pair) for pair in ((one, other), (other, one)))


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_each_part_is_in_its_place_and_big_enough_for_a_finger(start_simulator, visit, board):
    settings = parse_settings(f'board = "{board.name}"\npins.floors = true')
    page = visit(start_simulator(settings)).page
    assert page.locator("h1").inner_text() == board.title
    assert page.locator(".led:visible").count() == len(board.floors)
    for width, height in (LARGE[1], *PHONES[:2]):
        page.set_viewport_size({"width": width, "height": height})
        at = page.evaluate(PLACES)
        box = at.pop("The box")
        assert box["right"] <= width
        assert round(box["bottom"]) <= height
        assert {name for name in at if " " not in name} == set(settings.button_pins)
        assert above(at["up"], at["roll"])
        assert above(at["roll"], at["down"])
        assert before(at["back"], at["roll"])
        assert before(at["roll"], at["home"])
        if height > 500:
            assert before(at["red"], at["yellow"])
            assert above(at["red"], at[SCREEN])
            assert above(at[SCREEN], at["up"])
        while at:
            name, part = at.popitem()
            assert min(part["width"], part["height"]) >= 44 or name == "Elevator floors", name
            assert all(apart(part, other) for other in at.values()), (name, width)


@pytest.mark.parametrize("board", BOARDS)
def test_the_list_of_builds_covers_nothing(start_simulator, visit, board):
    page = visit(start_simulator(parse_settings(f'board = "{board}"'))).page
    for width, height in (*LARGE, (1280, 800), *PHONES):
        page.set_viewport_size({"width": width, "height": height})
        builds, *others = (
            page.locator(part).evaluate("part => part.getBoundingClientRect().toJSON()")
            for part in ("#build", ".box", "#plug", ".tip:first-child")
        )
        assert all(apart(builds, other) for other in others), (width, height)


def test_the_joystick_takes_clicks_touches_and_all_four_arrow_keys(start_simulator, visit):
    visitor = visit(start_simulator(parse_settings('board = "adafruit-oled-bonnet"')))
    assert not visitor.page.locator(".led:visible").count()
    assert visitor.page.get_by_text("Press the joystick in").is_visible()
    visitor.button("home").click()
    visitor.button("back").tap()
    for key in ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "3", "Space"):
        visitor.page.keyboard.press(key)
    visitor.until(lambda: len(visitor.sent) >= 14)
    pressed = [message["button"] for message in visitor.sent if message["down"]]
    assert pressed == ["home", "back", "back", "home", "up", "down", "roll"]


def test_a_wired_box_without_floor_leds_shows_none_and_has_no_joystick(start_simulator, visit):
    visitor = visit(start_simulator(parse_settings("pins.floors = false")))
    assert not visitor.page.locator(".tower:visible, .shaft:visible").count()
    assert not visitor.page.get_by_text("Press the joystick in").is_visible()
    for key in ("ArrowLeft", "ArrowRight", "ArrowUp"):
        visitor.page.keyboard.press(key)
    assert visitor.until(lambda: visitor.sent)[0]["button"] == "up"


def test_a_build_chosen_on_one_page_shows_on_all_and_takes_the_keys(start_simulator, visit):
    url = start_simulator()
    other, visitor = visit(url), visit(url)
    board = BOARDS["waveshare-oled-hat"]
    visitor.page.focus("#build")
    visitor.page.select_option("#build", label=f"{board.title} + floor lights")
    for each in (other, visitor):
        each.page.locator("h1", has_text=board.title).wait_for()
        assert each.page.input_value("#build") == f"{board.name}+lights"
        assert each.page.locator(".led:visible").count() == len(board.floors)
    visitor.page.keyboard.down("ArrowLeft")
    visitor.wait_for_pins("back")
