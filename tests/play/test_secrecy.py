import random

import pytest

from support.family import HOME, MIXED, open_round
from support.saves import saved_record, saved_state
from support.sweeps import slow
from treetop.games.treetop.house import DEFAULT_DIE

SEATS = ("red", "green", "blue")
RELEASE_SECONDS = 0.012


def withdraw_calls_and_questions(box):
    """A checked call is public, and `roll` would open a view to answer a question."""
    while saved_state(box).calls or saved_state(box).unsure:
        box.settle()
        box.tap("back")


def observe(box, tiles, memory, seed, deeds):
    """Play a script of presses. Returns what the table saw and heard, and what the holders saw."""
    rng = random.Random(seed)
    rolls = rng.choices(DEFAULT_DIE, k=100)
    box.start_treetop(*SEATS, tiles=tiles, memory=memory, rolls=rolls)
    public, private = [], []
    shielded = False

    def look():
        pixels = None if shielded else box.screen.image.tobytes()
        seen = (pixels, box.floors_lit, box.seats_lit, box.tone)
        if not public or public[-1][1] != seen:
            public.append((round(box.now, 6), seen))

    box.watch(look)
    for _ in range(deeds):
        deed = rng.choice(["roll"] * 3 + ["tap"] * 3 + ["hold"] * 5 + ["back", "call", "restart"])
        seat = rng.choice(SEATS)
        if deed == "roll":
            withdraw_calls_and_questions(box)
            box.roll()
            box.tap(rng.choice(["up", "down"]))
        elif deed == "tap":
            box.tap(seat)
        elif deed == "back":
            box.tap("back")
        elif deed == "call":
            box.tap("home", seat, "back")
        elif deed == "restart":
            box.restart()
            box.tap("roll")
        else:
            box.press(seat)
            box.wait(0.85)
            shielded = True
            box.wait(0.3)
            for button in rng.choices(
                ["up", "up", "down", "home", "roll", "back"], k=rng.randrange(5)
            ):
                box.tap(button)
                box.wait(rng.choice([0, 0.4]))
            private.append(box.screen.image.tobytes())
            box.release(seat)
            box.wait(RELEASE_SECONDS)
            shielded = False
            look()
            box.wait(0.5)
    return public, private


@pytest.mark.parametrize("deeds", [45, slow(90)])
@pytest.mark.parametrize(
    ("tiles", "memory"),
    [
        ("dealt", "full"),
        ("dealt", "off"),
        ("real", "full"),
        ("real", "coach"),
        ("dealt", "short"),
        ("real", "looks"),
    ],
)
def test_games_that_differ_only_in_secret_tiles_look_and_sound_alike(
    make_box, tiles, memory, deeds
):
    seed = f"{tiles} {memory}"
    one, other = (observe(make_box(seed=luck), tiles, memory, seed, deeds) for luck in (1, 2))
    assert one[0] == other[0]
    assert one[1] != other[1], "the two games must have different secrets"


def after_noting(box, animal):
    """Red has dove on floor 3, and notes the tile that came from there. Returns all that the
    table sees and hears afterwards, as Red swaps, looks, dials and takes back."""
    box.start_treetop("red", "blue", tiles="real", rolls=["two", "stop", "one", "one", "stop"])
    box.note("red", "dove")
    box.roll()
    box.tap("red")
    box.note("red", animal)
    box.wait(60 - box.now)  # The dial takes its own time, and the LEDs blink by the clock.
    seen = []
    for inside in (["up", "down"], ["home"], ["down", "up"], ["up", "back"], ["up", "home"]):
        box.roll()
        box.tap("up")
        box.settle()
        with box.holding("red"):
            for button in inside:
                box.tap(button)
                seen.append(box.tone)
                box.wait(0.4)
        box.settle()
        seen.append((box.screen.image, box.floors_lit, box.seats_lit))
    return seen


def test_noting_an_animal_that_is_already_in_the_log_looks_like_noting_any_other(make_box):
    boxes = {animal: make_box() for animal in ("dove", "mouse")}
    assert after_noting(boxes["dove"], "dove") == after_noting(boxes["mouse"], "mouse")
    assert (
        saved_state(boxes["dove"]).hands["red"].log != saved_state(boxes["mouse"]).hands["red"].log
    )


def test_the_screen_first_says_whose_secret_is_coming(box):
    box.start_treetop("red", "blue", deals={"red": MIXED})
    box.press("red")
    box.wait(0.85)
    assert box.screen.says("Red No peeking!")
    assert box.screen.cabin is None


def test_on_release_the_display_goes_off_before_anything_is_saved_or_drawn(box):
    box.start_treetop("red", tiles="real")
    box.press("red")
    box.wait(1.2)
    box.tap("up")
    secret, events = box.screen.image, []
    box.watch(lambda: events.append((box.screen, saved_record(box)[-1][:3], box.oled.bytes_sent)))
    before = box.oled.bytes_sent
    box.release("red")
    box.wait(0.1)
    screen, last_saved, sent = next(event for event in events if event[0].image != secret)
    assert (screen.dark, last_saved, sent - before) == (True, "ver", 3)
    assert events[-1][1] == "saw"


def test_no_view_opens_while_another_seat_is_down(box):
    box.start_treetop("red", "blue")
    box.press("blue")
    box.wait(0.1)
    box.press("red")
    seen = []
    box.watch(lambda: seen.append(box.secret_showing))
    box.wait(3)
    assert not any(seen)


@pytest.mark.parametrize("head_start", [0.1, 2])
def test_when_one_of_two_lets_go_the_others_view_opens_after_its_warning(box, head_start):
    box.start_treetop("red", "blue", deals={"red": MIXED, "blue": HOME})
    box.press("red")
    box.wait(head_start)
    box.press("blue")
    box.wait(1)
    box.release("red")
    box.wait(0.35)
    assert (box.secret_showing, box.screen.says("Blue No peeking!")) == (False, True)
    box.wait(0.2)
    assert box.screen.cabin == "marten"


def test_during_a_view_roll_and_back_do_nothing_but_taps_count(box):
    open_round(box)
    box.press("red")
    box.wait(1.2)
    box.tap("blue", "roll", "back")
    with box.holding("back"):
        assert box.screen.cabin
    box.release("red")
    box.tap("roll", "back")
    assert saved_record(box)[-2:] == ["move 1", "swap blue"]


def test_a_button_that_is_down_at_power_on_counts_as_absent(box):
    box.start_treetop("red", "blue", rolls=["stop"])
    box.press("red")
    box.restart()
    box.tap("roll")
    box.roll()
    assert box.screen.says("Round")
    box.release("red")
    box.wait(0.1)
    assert saved_record(box)[-1] == "move 1"


def test_a_stuck_seat_closes_its_view_after_twenty_seconds_without_dialling(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["stop"])
    box.press("red")
    box.wait(15)
    box.tap("up")
    box.wait(19)
    assert box.screen.cabin
    box.wait(2)
    assert box.screen.cabin is None
    box.roll()
    assert saved_record(box)[-1] == "move 1"
