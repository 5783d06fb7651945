"""The screens alone lead from a new box to a finished game.

The player reads no words, and presses only the symbols that the screen shows. The test fails if a
screen shows nothing to press, or if a shown press is refused with anything but "Wait a moment".
"""

import random

import pytest

from support.novice import PAR_TREES_I, TREETOP_TROUBLE, Novice, StuckError
from treetop.games.seats import SEATS
from treetop.games.treetop.house import ANIMALS
from treetop.play.treetop.screens import public
from treetop.ui.words import SHAPES

SEED = 1
MOST_GLANCES = 1000


@pytest.fixture
def box(make_box):
    return make_box(new=True, seed=SEED)


def play(box, others=lambda novice: False, **wishes):
    """Returns the novice at the winner's party, and whether a lesson praised it on the way."""
    novice, taught = Novice(box, SEED, **wishes), False
    for _ in range(MOST_GLANCES):
        if not others(novice):
            novice.glance()
        screen = box.screen
        if screen.says_line("Play again"):
            return novice, taught
        taught = taught or screen.says_line("Well done! The")
    raise AssertionError(f"the game does not end:{box.screen!r}")


def test_with_cardboard_through_the_lesson(box):
    novice, taught = play(box, game=TREETOP_TROUBLE, cardboard=True, lesson=True)
    assert taught
    assert box.entry == "treetop"
    assert novice.tiles == list(ANIMALS)
    assert box.record[-1].endswith(" right")


@pytest.mark.parametrize("lesson", [False, True])
def test_with_dealt_tiles(box, lesson):
    _, taught = play(box, game=TREETOP_TROUBLE, lesson=lesson)
    assert taught == lesson
    assert box.entry == "treetop"
    assert any(line.startswith("dealt ") for line in box.record)


@pytest.mark.parametrize("game", [TREETOP_TROUBLE, PAR_TREES_I], ids=["treetop", "partreesi"])
def test_on_a_board_with_a_joystick_and_no_leds(make_box, game):
    box = make_box('board = "adafruit-oled-bonnet"', new=True, seed=SEED)
    play(box, game=game, joystick=True)
    assert box.entry == ("treetop" if game is TREETOP_TROUBLE else "partreesi")


def test_as_one_of_four_on_the_bonnet(make_box):
    box = make_box('board = "adafruit-oled-bonnet"', new=True, seed=SEED)
    chance, adults = random.Random(SEED), []

    def adults_play(novice):
        """They join with the stick, and roll and steer in their own turns. None of them calls."""
        if novice.seat and not adults:
            adults.extend(seat for seat in SEATS if seat != novice.seat)
            for seat in SEATS:
                box.tap("down")
                if seat in adults:
                    box.roll()
            box.tap("down")
            return True
        box.wait(0.2)  # to see what the last press did
        screen = box.screen
        their_turn = any(screen.says(f"{SHAPES[seat]} {seat.title()}") for seat in adults)
        if their_turn and screen.says("▲ or ▼"):
            box.tap(chance.choice(("up", "down")))
            return True
        their_roll = any(screen.says(f"⚄ {SHAPES[seat]} rolls") for seat in adults)
        if their_roll and not (screen.has("hold-small") or novice.calling):
            box.settle()
            box.tap("roll")
            return True
        return False

    novice, _ = play(box, adults_play, game=TREETOP_TROUBLE, cardboard=True, joystick=True)
    [players] = (line.split()[1:] for line in box.record if line.startswith("players "))
    assert sorted(players) == sorted(SEATS)
    assert {line.split()[1] for line in box.record if line.startswith("saw ")} == {novice.seat}
    assert novice.tiles == list(ANIMALS)
    assert box.record[-1].endswith(f"{novice.seat} right")


def test_in_par_trees_i(box):
    play(box, game=PAR_TREES_I)
    assert box.entry == "partreesi"


def test_one_blank_foot_stops_the_novice(box, monkeypatch):
    monkeypatch.setattr(public, "_rollers_footer", lambda *_: None)  # where the elevator may go
    with pytest.raises(StuckError, match="nothing shows what to press"):
        play(box, game=TREETOP_TROUBLE)
