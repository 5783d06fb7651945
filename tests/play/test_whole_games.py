import pytest

from support.family import HOME, MIXED, NEARLY_HOME, open_round, peek, seated
from support.saves import saved_record, saved_state
from support.sweeps import slow

ALONE, FOUR = ("green",), ("blue", "red", "yellow", "green")


@pytest.mark.parametrize(
    ("seats", "tiles", "ending"),
    [
        (ALONE, "real", "standard"),
        (ALONE, "dealt", "young"),
        (FOUR, "real", "young"),
        (FOUR, "dealt", "standard"),
        slow(ALONE, "real", "young"),
        slow(ALONE, "dealt", "standard"),
        slow(FOUR, "real", "standard"),
        slow(FOUR, "dealt", "young"),
    ],
)
def test_a_family_plays_to_a_winner(box, seats, tiles, ending):
    box.start_treetop(*seats, tiles=tiles, ending=ending)
    family = seated(box, *seats, dealt=tiles == "dealt")
    callers = family.play()
    box.settle()
    state = saved_state(box)
    assert box.screen.says("Play again")
    assert box.seats_lit == set(state.winners) <= set(callers)
    assert state.round == family.rounds
    assert sum(line.startswith("saw") for line in box.record) <= 5 * len(seats)


def test_from_power_on_with_nothing_but_the_buttons(box):
    box.tap("roll", "green", "red", "blue", "roll")
    assert saved_state(box).setup.players == ("green", "blue", "red")
    assert box.seats_lit == {"green"}
    seated(box, "green", "blue", "red").play()
    assert box.screen.says("Play again")


@pytest.mark.parametrize(("ending", "winners"), [("standard", {"red"}), ("young", {"red", "blue"})])
def test_two_right_calls_in_one_round(box, ending, winners):
    deals = {"red": NEARLY_HOME, "blue": NEARLY_HOME}
    open_round(box, ending=ending, deals=deals)
    for seat in ("blue", "red"):
        box.call(seat)
        box.tap(seat)
    box.roll()
    assert box.seats_lit == winners


def test_a_wrong_dealt_call_is_revealed_and_redealt(box):
    box.start_treetop("red", "blue", rolls=["two"], deals={"red": MIXED, "blue": HOME})
    box.roll()
    box.call("red")
    box.tap("roll")
    box.wait(3.3)
    assert [box.screen.cabin, *box.screen.rooms] == MIXED
    box.settle()
    assert box.screen.says("Take a look")
    assert box.floors_lit == {3}
    assert peek(box, "red") == [saved_record(box)[-1].split()[2], *[None] * 5]
    assert peek(box, "blue")[0] == "marten"


def test_a_wrong_real_call_empties_only_that_log(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["stop"])
    box.note("red", "fox")
    box.note("blue", "dove")
    box.roll()
    box.call("red")
    box.roll()
    box.tap("down")
    assert box.screen.says("Shuffle")
    assert (peek(box, "red")[0], peek(box, "blue")[0]) == (None, "dove")


def test_a_rematch_passes_the_first_roll_on_and_cannot_be_mashed_into(box):
    open_round(box, deals={"red": HOME})
    box.call("red")
    for _ in range(40):
        box.tap("roll")
        box.wait(0.3)
    assert saved_state(box).winners == ("red",)
    box.roll()
    assert saved_state(box).setup.players == ("blue", "red")
    assert box.screen.says("Take a look")
