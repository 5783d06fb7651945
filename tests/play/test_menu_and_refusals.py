"""The menu returns to where it was opened, and a refusal hides nothing that must be read."""

import pytest
from PIL import ImageChops

from support.family import await_a_verdict, open_round, win


def over_a_paused_game(*labels):
    def go(box):
        box.start_treetop("red", "blue")
        box.open_menu(*labels)

    return go


PLACES = {
    "party": win,
    "plain die": over_a_paused_game("New game", "Plain die"),
    "elevator": over_a_paused_game("New game", "Die and elevator"),
    "tray": over_a_paused_game("New game", "Dice tray"),
    "lesson": over_a_paused_game("How to play", "Par-Trees-i"),
}


@pytest.mark.parametrize("place", PLACES)
def test_every_page_of_the_menu_leads_back_to_where_it_was_opened(box, place):
    PLACES[place](box)
    box.settle()
    before = box.screen.image, box.entry
    for page in ("Scores", "New game", "Comfort"):
        for menu_again in (lambda: box.tap("back"), box.open_menu):
            box.open_menu(page)
            menu_again()
            box.tap("back")
            box.settle()
            assert (box.screen.image, box.entry) == before, page


def test_once_the_game_is_continued_the_menu_leads_back_to_it(box):
    PLACES["plain die"](box)
    box.open_menu("Continue")
    box.open_menu("Scores")
    box.tap("back", "back")
    assert box.entry == "treetop"
    assert not box.screen.says("Plain die")


def test_continuing_and_giving_up_name_the_paused_game(box):
    PLACES["tray"](box)
    box.open_menu()
    assert box.screen.says("Continue Treetop Trouble Round")
    box.choose("New game", "Par-Trees-i")
    assert box.screen.says("Give up Treetop Trouble")


def who_calls(box):
    open_round(box)
    box.tap("home")


def did_you_swap(box):
    open_round(box, tiles="real")
    box.tap("roll")
    assert box.screen.says("Did you swap")


@pytest.mark.parametrize(
    ("question", "button"),
    [
        (await_a_verdict, "roll"),
        (who_calls, "roll"),
        (did_you_swap, "up"),
        (lambda box: box.open_menu("Power off"), "home"),
    ],
)
def test_a_refusal_leaves_a_question_in_view(box, question, button):
    question(box)
    box.wait(1.1)
    before = box.screen.image
    box.tap(button)
    after = box.screen.image
    assert after != before
    assert ImageChops.logical_and(before, after).tobytes() == before.tobytes()


@pytest.mark.parametrize("gap", [0.3, 1.1, 2])
def test_a_doubled_verdict_hides_no_instruction(box, gap):
    await_a_verdict(box)
    box.tap("down")
    box.wait(gap)
    box.tap("down")
    assert box.screen.says("Shuffle your tiles")


def test_german_says_that_any_roll_may_enter(make_box):
    box = make_box(language="de")
    box.open_menu("Game options", "Entering")
    assert box.screen.says("Jeder Wurf")
