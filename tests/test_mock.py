"""The mock as a builder's tool: it catches mistakes, and dictates no more than it was asked to."""

import subprocess
import sys
from contextlib import nullcontext

import pytest
from gpiozero import LED, PWMLED
from PIL import Image

from support.family import HOME, MIXED, open_round
from support.parts import SMALLEST, without
from treetop.mock import Glass, MockBox, Oled
from treetop.ui import font
from treetop.ui.canvas import Canvas


@pytest.mark.parametrize(
    ("mistake", "choice"),
    [
        (lambda box: box.start_treetop("red", tiles="delt"), "'dealt'"),
        (lambda box: box.start_treetop("red", memory="none"), "'off'"),
        (lambda box: box.start_treetop("red", memory={"blue": "off"}), "'red'"),
        (lambda box: box.start_treetop("red", memory={"red": "none"}), "'off'"),
        (lambda box: box.start_treetop("red", ending="kids"), "'young'"),
        (lambda box: box.start_treetop("red", rolls=["three"]), "'two'"),
        (lambda box: box.start_treetop("red", rolls="two"), "list"),
        (lambda box: box.start_treetop("red", computers={"blue": "hard"}), "'strong'"),
        (lambda box: box.start_treetop("red", computers={"red": "easy"}), "'blue'"),
        (lambda box: box.start_treetop("red", computers=["blue"]), "strong"),
        (lambda box: box.start_treetop("pink"), "'yellow'"),
        (lambda box: box.start_treetop("red", "red"), "'yellow'"),
        (lambda box: box.start_treetop(), "yellow"),
        (lambda box: box.start_treetop("red", own_die="no"), "False"),
        (lambda box: box.start_treetop("red", deals={"blue": HOME}), "'red'"),
        (lambda box: box.start_treetop("red", tiles="real", deals={"red": HOME}), "none"),
        (lambda box: box.start_treetop("red", deals={"red": ["fox"] * 6}), "dove"),
        (lambda box: box.start_treetop("red", deals={"red": ["cat", *HOME[1:]]}), "'marten'"),
        (lambda box: box.start_partreesi("red"), "at least 2"),
        (lambda box: box.start_partreesi("red", "blue", rolls=[7]), "6"),
        (lambda box: box.start_partreesi("red", "blue", must_move="no"), "True"),
        (lambda box: box.start_partreesi("red", "blue", quick_entry="no"), "True"),
        (lambda box: box.start_plain_die(rolls=["6"]), "5"),
        (lambda box: box.start_elevator(rolls=["seven"]), "'star'"),
        (lambda box: box.start_dice_tray("d7"), "'coin'"),
        (lambda box: box.start_dice_tray(), "1, 2, 3, 4, 5, 6"),
        (lambda box: box.start_dice_tray(*["d6"] * 7), "1, 2, 3, 4, 5, 6"),
        (lambda box: box.start_dice_tray("d6", "d6", limit=9), "None, 2, 3"),
        (lambda box: box.start_dice_tray("coin", rolls=[1]), "'heads', 'tails'"),
        (lambda box: box.swap("pink"), "'red'"),
        (lambda box: MockBox(pads=["start"]), "'roll'"),
        (lambda box: box.note("red", "cat"), "'fox'"),
        (lambda box: box.note("roll", "fox"), "'red'"),
        (lambda box: box.call("home"), "'red'"),
        (lambda box: box.tap("roll", "start"), "'home'"),
        (lambda box: box.wait(-1), "0 or more"),
        (lambda box: box.choose("Chess"), "'Par-Trees-i'"),
        (lambda box: box.screen.has("cat"), "'trophy'"),
        (lambda box: box.screen.says("雪"), "ABC"),
        (lambda box: Oled("st7789"), "'sh1106'"),
        (lambda box: Oled("sh1106", column_offset=9), "4"),
        (lambda box: MockBox(language="xx"), "'de'"),
        (lambda box: MockBox(bus_hertz=0), "above 0"),
        (lambda box: MockBox(oled="sh1106"), "Oled"),
        (lambda box: MockBox("pins.rol = 5"), "roll"),
    ],
)
def test_a_wrong_argument_is_refused_with_the_choices(box, mistake, choice):
    with pytest.raises(ValueError, match=choice):
        mistake(box)
    assert box.record == []


def test_a_tests_own_devices_work_beside_the_box(box):
    with LED(17) as led, PWMLED(5, initial_value=0.5) as dimmed:
        led.on()
        assert (led.pin.state, dimmed.pin.state) == (True, 0.5)
        box.tap("roll")
    assert box.screen.says("Who plays?")


@pytest.mark.parametrize("scale", [1, 2, 3, 4])
def test_text_is_read_at_any_size(scale):
    image = Image.new("1", (64, 128))
    image.paste(font.rendered("42", scale), (3, 20))
    assert Glass(image, 0).says("42")
    assert not Glass(image, 0).says("24")


def test_a_roll_that_the_owners_die_lacks_is_refused(make_box):
    box = make_box('treetop.die = ["one", "one", "one", "two", "two", "two"]')
    with pytest.raises(ValueError, match=r"the choices are 'one', 'two'$"):
        box.start_treetop("red", rolls=["star"])


def test_dictation_outlasts_a_restart_and_ends_with_its_game(box):
    box.start_treetop("red", rolls=["stop"] * 9, deals={"red": HOME})
    box.restart()
    box.choose("Continue")
    for _ in range(5):
        box.roll()
    assert box.record.count("roll stop") == 5
    box.call("red")
    box.roll()
    box.roll()
    for _ in range(5):
        box.roll()
    assert f"deal red {' '.join(HOME)}" not in box.record
    assert {line for line in box.record if line.startswith("roll")} - {"roll stop"}


def plain_rolls(box, count):
    return [(box.roll(), box.screen.die)[1] for _ in range(count)]


def test_a_games_rolls_do_not_reach_the_plain_die(box):
    box.start_partreesi("red", "blue", rolls=[6] * 9)
    box.open_menu("New game", "Plain die")
    assert set(plain_rolls(box, 9)) != {6}


def test_the_plain_die_can_be_dictated_at_any_point(box):
    for rolls in ([6, 6, 1], [2, 3, 4, 5]):
        box.start_plain_die(rolls=rolls)
        assert plain_rolls(box, len(rolls)) == rolls


def test_the_record_is_what_export_prints(box, cli):
    box.start_treetop("red", "blue", rolls=["two"])
    box.roll()
    box.tap("blue")
    assert box.record[-3:] == ["roll two", "move 3", "swap blue"]
    assert box.record == cli("export", "--reveal", "--data-dir", box.data_dir)[1].splitlines()


def test_secret_showing_follows_the_glass_and_not_the_button(make_box):
    box = make_box(bus_hertz=100_000)
    box.start_treetop("red", deals={"red": MIXED})
    seen = set()
    box.watch(lambda: seen.add((box.secret_showing, box.screen.cabin == "dove")))
    with box.holding("red"):
        assert box.secret_showing
    assert not box.secret_showing
    assert (False, True) not in seen


@pytest.mark.parametrize("panel", ["", 'display.interface = "spi"'])
def test_without_a_panel_nothing_is_ever_sent(make_box, caplog, panel):
    box = make_box(SMALLEST + panel)
    for happen in (box.roll, lambda: box.wait(301), box.roll, box.restart, box.roll, box.close):
        happen()
        assert (box.oled.bytes_sent, box.screen.dark) == (0, True)
    assert caplog.records == []


@pytest.mark.parametrize(
    ("part", "verb", "arguments", "named"),
    [
        ("panel", "open_menu", (), "the menu needs the panel"),
        ("up", "start_plain_die", (), "needs UP"),
        ("down", "choose", ("New game",), "needs DOWN"),
        ("home", "start_treetop", ("red",), "Treetop Trouble needs HOME"),
        ("seat", "start_treetop", ("red",), "red has no button"),
        ("panel", "note", ("red", "fox"), "needs the panel"),
        ("home", "call", ("red",), "needs HOME"),
        ("seat", "swap", ("red",), "a seat with a button"),
        ("back", "tap", ("back",), "cannot be 'back'"),
    ],
)
def test_a_verb_names_the_part_that_it_lacks(make_box, part, verb, arguments, named):
    with pytest.raises(ValueError, match=named):
        getattr(make_box(without(part)), verb)(*arguments)


def test_close_removes_only_its_own_directory(tmp_path):
    with MockBox() as own, MockBox(data_dir=tmp_path):
        assert own.data_dir.is_dir()
    assert (own.data_dir.exists(), tmp_path.exists()) == (False, True)


def test_a_seed_repeats_rolls_and_deals(make_box):
    boxes = [make_box(seed=seed) for seed in (7, 7, 8)]
    for box in boxes:
        box.start_treetop("red", "blue")
        box.roll()
    assert boxes[0].record == boxes[1].record != boxes[2].record


def test_holding_waits_for_the_view_and_the_glass_is_one_moment(make_box):
    box = make_box(bus_hertz=20_000, disk_seconds=0.5)
    box.start_treetop("red", deals={"red": MIXED})
    with box.holding("red"):
        glass = box.screen
        assert box.secret_showing
        box.oled.unplug()
        assert (glass.dark, box.screen.dark, box.secret_showing) == (False, True, False)


def test_the_verbs_swap_note_and_call_inside_a_hold(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["two"])
    box.note("red", "fox")
    box.roll()
    with box.holding("red"):
        box.note("red", "cricket")
        box.swap("red")
        box.note("red", "mouse")
        box.swap("red")
        box.call("red")
    assert box.record[-4:] == ["saw red cricket", "swap red", "saw red mouse", "call red"]


@pytest.mark.parametrize("own_die", [False, True])
def test_one_call_of_roll_is_one_roll_whatever_is_asked(make_box, own_die):
    box = make_box('board = "adafruit-oled-bonnet"')
    seats, memory = ("blue", "red", "yellow"), {"red": "coach"}
    box.start_treetop(*seats, tiles="real", memory=memory, rolls=["one"], own_die=own_die)
    assert {"memory red coach", "memory yellow off", "memory blue off"} <= set(box.record)
    for rolls in (1, 2):
        box.roll()
        box.tap(*["up", "roll"] * own_die)
        assert sum(line.startswith("roll") for line in box.record) == rolls
        box.settle()
        box.tap("home")


@pytest.mark.parametrize("held", [False, True])
def test_a_note_is_taken_while_the_elevator_is_steered(box, held):
    box.start_treetop("red", tiles="real", rolls=["star"])
    box.roll()
    with box.holding("red") if held else nullcontext():
        box.note("red", "dove")
    assert box.record[-2:] == ["roll star", "saw red dove"]


def test_a_swap_inside_a_hold_needs_no_note_first(box):
    box.start_treetop("red", tiles="real", rolls=["two"])
    box.roll()
    with box.holding("red"):
        box.swap("red")
        box.note("red", "dove")
    assert box.record[-2:] == ["swap red", "saw red dove"]


def test_the_fixtures_fail_on_a_crash_or_a_misfit(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\n")
    (tmp_path / "test_mine.py").write_text(
        'pytest_plugins = ["treetop.mock.pytest_plugin"]\n'
        "def test_sound(box): assert not box.halted\n"
        "def test_crash(box): box.crashes.append(RuntimeError())\n"
        'def test_misfit(make_box): make_box().misfits.add("too long")\n'
    )
    command = [sys.executable, "-m", "pytest", "-q", "-rE", "--color=no", str(tmp_path)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert "3 passed" in done.stdout
    assert "2 errors" in done.stdout


def test_the_win_can_be_read_at_every_moment(box):
    open_round(box, "red", deals={"red": HOME})
    box.call("red")
    box.roll()
    for _ in range(12):
        assert box.screen.says("You win!")
        box.wait(0.3)


@pytest.mark.parametrize("scale", range(1, 7))
def test_text_and_pictures_are_found_at_any_size_and_close_above_a_line(scale):
    canvas = Canvas({})
    canvas.text("4", 0, scale=scale)
    canvas.fill(0, 7 * scale + 1, 64, 1)
    canvas.sprite("floor-2", 0, 60, scale=scale)
    glass = Glass(canvas.image, 255)
    assert (glass.says("4"), glass.has("floor-2"), glass.says("7")) == (True, True, False)


def test_the_floor_is_read_from_a_screen_that_stands_in_for_the_leds(make_box):
    for settings, floor in (('board = "waveshare-oled-hat"', 3), ("", None)):
        box = make_box(settings)
        box.start("treetop", "red", rolls=["two"])
        box.roll()
        assert box.screen.floor == floor


def test_choosing_on_a_panel_that_shows_noise_blames_the_picture(make_box):
    box = make_box(oled=Oled("sh1106"))
    with pytest.raises(ValueError, match="the picture cannot be read"):
        box.open_menu("Comfort")
