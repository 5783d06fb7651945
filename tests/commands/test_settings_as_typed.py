"""Settings files with the slips, the names and the excesses that people really save."""

import json
import subprocess
import sys

import pytest

from treetop.ui import font


def test_a_section_may_be_spelt_in_several_ways(check):
    text = """[Seats.Red]\nname = "Ann"\n[seats.blue]\nname = "Bo"\n[SEATS.red]\nled = false
              [Dice]\nab = ["a", "b"]\n[dice]\ncd = ["c", "d"]"""
    found = json.loads(check(text, "--json")[1])
    assert found["seats"]["red"] == {"button": 4, "led": None, "name": "Ann"}
    assert (found["seats"]["blue"]["name"], list(found["dice"])) == ("Bo", ["ab", "cd"])


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ('[Seats.Red]\nname = "A"\n[seats.red]\nName = "B"', "seats.red.name"),
        ("Dice.a = [1, 2]\ndice.a = [3, 4]", "dice.a"),
    ],
)
def test_a_key_that_two_spellings_both_give_is_refused(check, text, key):
    status, _, errors = check(text)
    assert (status, f"{key} is given twice" in errors) == (2, True)


@pytest.mark.parametrize(
    "line",
    [
        "seats.red.name = “Zoë”",
        'seats.red.name = "Zoë”',
        "seats.red.name = „Zoë“",
        "seats.red.name = «Zoë»",
        "seats.red.name = ‘Zoë’",
        "seats.red.name = Mary Ann",
        "seats.red.name = nancy lee",
        "seats.red.name = Anne-Marie",
        "treetop.die = [one, one, two, two, stop, star]",
        "pins.floors = [GPIO17, GPIO27, GPIO22, GPIO23, GPIO24]",
    ],
)
@pytest.mark.parametrize("end", ["", "\n"])
def test_text_without_straight_quotes_is_told_so(check, line, end):
    status, _, errors = check(f"# Ours\n{line}{end}")
    assert (status, "straight quotes" in errors) == (2, True)


def test_an_example_that_was_pasted_with_its_fences_is_told_so(check):
    status, _, errors = check('```toml\nseats.red.name = "Zoë"\n```\n')
    assert (status, "Delete the lines that start with ```" in errors) == (2, True)


@pytest.mark.parametrize(
    ("value", "name"),
    [*((word, None) for word in ("false", "False", "none", "off", "true")), ('"No"', "No")],
)
def test_a_switch_is_no_name(check, value, name):
    found = json.loads(check(f"seats.red.name = {value}", "--json")[1])
    assert found["seats"]["red"]["name"] == name


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the process's memory")
@pytest.mark.parametrize(
    "text",
    [
        "pins.roll = 0x" + "f" * 5000,
        "pins.floors = [0o" + "7" * 9000 + "]",
        "pins.roll" + ".a" * 3000 + " = 1",
        "a." * 32_000 + "a = 1",
        "[" + '"".' * 20_000 + "a]",
        "pins.roll = " + ("[\n{" + "a." * 90 + "a = ") * 60 + "1" + "}]" * 60,
    ],
    ids=len,
)
def test_excess_is_refused_within_a_small_memory(tmp_path, text):
    (tmp_path / "s.toml").write_text(text)
    command = f'ulimit -v 500000; exec "{sys.executable}" -m treetop config check s.toml'
    done = subprocess.run(["sh", "-c", command], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert "more than 100 deep" in done.stderr or "over 200 long" in done.stderr


def test_a_long_comment_is_no_excess(check):
    assert check("# " + "." * 500 + "x" * 500)[0] == 0


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Łucja", "Lucja"),
        ("Đorđe", "Dorde"),
        ("Yıldız", "Yildiz"),
        ("Þorri", "Thorri"),
        ("Nguyễn", "Nguyen"),
        ("Mia 🦊", "Mia"),
        ("Миша", "Red"),
        ("Ann 雪", "Red"),
        ("🦊", "Red"),
    ],
)
def test_a_name_is_shown_in_its_nearest_spelling_with_a_warning(check, make_box, name, shown):
    text = f'seats.red.name = "{name}"'
    box = make_box(text)
    box.start_treetop("red")
    with box.holding("red"):
        assert box.screen.says_line(f"♥ {shown}")
    status, out, _ = check(text)
    assert (status, "# Warning: seats.red.name" in out) == (0, True)


@pytest.mark.parametrize(
    ("text", "idle"),
    [
        ('seats.red.name = "Zoë"', []),
        ("display.dc = 14", ["display.dc"]),
        ('display = {fitted = false, driver = "sh1106"}', ["display.driver"]),
        ('seats.red = {button = false, name = "Ann", led = 16}', ["seats.red.led"]),
        ('pins = {library = "rpigpio", chip = 4}', ["pins.chip"]),
    ],
)
def test_a_setting_that_does_nothing_is_named(check, text, idle):
    found = json.loads(check(text, "--json")[1])["warnings"]
    assert [warning.split()[0] for warning in found] == idle


def test_other_text_on_the_screen_gets_its_nearest_spelling_too():
    assert font.drawable("Łódź 雪") == "Lódz ?"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("♥\ufe0f", "♥"),
        ("❤\ufe0f", "♥"),
        ("⭐\ufe0f", "★"),
        ("\u200eGo\u200b \u2060 on\u00ad", "Go on"),
        ("Re\u2011roll", "Re-roll"),
    ],
)
def test_what_a_phone_types_is_taken_as_it_was_meant(check, typed, meant):
    text = f'dice."{typed}" = ["{typed}", "1\ufe0f\u20e3"]\nseats.red.name = "{typed}"'
    found = json.loads(check(text, "--json")[1])
    assert (found["dice"], found["warnings"]) == ({meant: [meant, 1]}, [])


def test_an_invisible_sign_is_dropped_inside_quotes_and_named_outside(check):
    found = json.loads(check('display.driver = "\u200esh1106"', "--json")[1])
    assert found["display"]["driver"] == "sh1106"
    assert "invisible sign, U+200B" in check("pins.roll = 5\u200b")[2]


@pytest.mark.parametrize("name", ["My die", "Würfel", "Äpfel", "Yes/no", "“My die”"])
def test_a_dies_name_that_needs_quotes_is_told_so(check, name):
    status, _, errors = check(f"[dice]\n{name} = [1, 2]\n")
    assert (status, '"My die" = ' in errors) == (2, True)
