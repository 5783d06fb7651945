import pytest

from support.family import HOME, open_round
from support.saves import saved_record
from treetop.ui import sounds


def listen(box):
    """The tones on the buzzer's pin from now on, in order and without the rests."""
    heard, last = [], [None]

    def hear():
        if box.tone and box.tone != last[0]:
            heard.append(box.tone)
        last[0] = box.tone

    box.watch(hear)
    return heard


def tones(notes):
    return [hertz for hertz, _ in notes if hertz]


def test_a_roll_rattles_and_then_each_floor_sounds_higher(box):
    box.start_treetop("red", rolls=["star"])
    heard = listen(box)
    box.roll()
    assert heard == tones(sounds.RATTLE * 5 + sounds.LANDED)
    box.tap("up", "up", "up", "up")
    heard.clear()
    box.roll()
    assert len(heard) == 4
    assert heard == sorted(set(heard))
    assert box.tone is None


@pytest.mark.parametrize(("button", "notes"), [("red", sounds.SWAP), ("up", sounds.REFUSAL)])
def test_a_swap_and_a_refusal_each_have_their_sound(box, button, notes):
    open_round(box, "red")
    heard = listen(box)
    box.tap(button)
    box.settle()
    assert heard == tones(notes)


def test_a_capture_sounds(box):
    box.open_menu("How to play", "Par-Trees-i")
    for button in ("roll", "roll", "down"):
        box.tap(button)
        box.settle()
    heard = listen(box)
    box.tap("roll")
    box.wait(1)
    assert heard == tones(sounds.STEP + sounds.CAPTURE)


def test_a_win_has_its_fanfare(box):
    open_round(box, "red", deals={"red": HOME})
    box.call("red")
    heard = listen(box)
    box.roll()
    assert heard[-len(tones(sounds.WIN)) :] == tones(sounds.WIN)


def test_a_sound_holds_no_press_up(box):
    open_round(box)
    box.tap("red")
    assert box.tone
    box.tap("blue")
    assert saved_record(box)[-2:] == ["swap red", "swap blue"]


def test_the_secret_view_is_silent(box):
    box.start_treetop("red", tiles="real")
    heard = listen(box)
    with box.holding("red"):
        box.tap("up", "up", "home", "down", "roll", "back")
    assert not heard


def test_mute_is_remembered(box):
    box.open_menu("Sound")
    box.restart()
    heard = listen(box)
    box.start_treetop("red")
    box.roll()
    box.tap("blue")
    assert not heard
