import pytest
from hypothesis import given
from hypothesis import strategies as st

from install.boot_config import BLOCK, add, remove

OURS = "\n".join(BLOCK) + "\n"
RIGHT = "dtparam=i2c_arm=on,i2c_arm_baudrate=400000\n"
LINES = [
    RIGHT,
    "[pi4]\n",
    "[all]\n",
    "[none]\n",
    "\n",
    "#x\r\n",
    "include a\n",
    "dtparam=i2c=off\n",
]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "#" + RIGHT,
        "dtparam=i2c_arm=on\n",
        "[pi4]\n" + RIGHT,
        "[none]\n" + RIGHT + "[all]\n",
        RIGHT + "[pi5]\ndtparam=i2c_arm=off\n",
        RIGHT + "dtparam=audio=on,i2c_baudrate=10000\n",
        RIGHT + "include extra.txt\n",
        "# caf\xe9 \x85\n[cm4]\notg_mode=1\n",
    ],
)
def test_the_block_goes_last_and_comes_out_without_trace(text):
    assert add(text) == text + OURS
    assert remove(add(text)) == text


@pytest.mark.parametrize(
    "text",
    [RIGHT, "[pi4]\n[all]\n" + RIGHT + "[pi5]\n", "dtparam=i2c\r\ndtparam=i2c_baudrate=400000\r\n"],
)
def test_a_file_that_is_already_right_is_left_alone(text):
    assert add(text) == remove(text) == text


def test_line_endings_are_kept_and_a_missing_one_is_added():
    assert add("a=1\r\nb=2") == "a=1\r\nb=2\r\n" + OURS.replace("\n", "\r\n")


def test_later_lines_do_not_fall_under_an_earlier_filter():
    assert remove("[pi4]\n" + OURS + "a=1\n") == "[pi4]\n[all]\na=1\n"
    assert remove("[all]\n" + OURS + "a=1\n") == "[all]\na=1\n"


def test_a_line_added_inside_the_block_is_kept():
    assert remove("[pi4]\n" + OURS.replace("[all]\n", "[all]\na=1\n")) == "[pi4]\n[all]\na=1\n"


def test_a_block_with_no_end_takes_nothing_with_it():
    text = f"{BLOCK[0]}\n[all]\ndtparam=i2c_arm=on\n"
    assert remove(text) == text


@given(st.lists(st.sampled_from([*LINES, OURS])).map("".join))
def test_a_second_run_changes_nothing(text):
    assert add(add(text)) == add(text)
    assert remove(remove(text)) == remove(text)
    assert "treetop" not in remove(add(text))
