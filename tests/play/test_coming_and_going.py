"""People leave, join and get other help in mid-game, through the pins."""

import json

import pytest

from support.family import HOME, open_round, peek
from support.saves import saved_record, saved_state
from tools.endurance.table import join, leave, press


def win_with_cardboard(box, seat):
    box.roll()
    box.call(seat)
    box.roll()
    press(box, "up")
    box.settle()


def test_a_seat_leaves_only_after_a_yes(box):
    box.start_treetop("red", "blue")
    box.open_menu("Players", "Red", "Leave")
    assert box.screen.says("leave the game?")
    assert set(box.seats_lit) == {"red"}
    press(box, "roll")
    assert saved_state(box).setup.players == ("red", "blue")
    leave(box, "red")
    assert saved_record(box)[-1] == "leave red"
    assert set(box.seats_lit) == {"blue"}


@pytest.mark.parametrize(
    ("start", "seats"), [("start_treetop", ["red"]), ("start_partreesi", ["red", "blue"])]
)
def test_the_last_who_are_needed_cannot_leave(box, start, seats):
    getattr(box, start)(*seats)
    box.open_menu("Players", "Red", *["Leave"] * (start == "start_treetop"))
    assert box.screen.says("Too few would be left")
    assert "leave red" not in saved_record(box)


def less_help(box, seat):
    box.open_menu("Players")
    press(box, seat, "roll", "down", "roll")


@pytest.mark.parametrize(
    ("deed", "seat", "line"),
    [
        (leave, "red", "leave red"),
        (join, "green", "join green dealt"),
        (less_help, "blue", "help blue looks"),
    ],
)
@pytest.mark.parametrize("calling", [False, True])
def test_a_change_survives_the_plug_and_one_back_undoes_it(box, deed, seat, line, calling):
    open_round(box)
    if calling:
        box.call("blue")
        box.settle()
    before = saved_record(box)
    deed(box, seat)
    assert line in saved_record(box)
    box.restart()
    press(box, "roll")
    box.settle()
    press(box, "back")
    assert box.screen.says("Taken back")
    assert not box.screen.says("The check")
    assert saved_record(box) == before


def test_undoing_a_join_keeps_the_others_notes(box):
    box.start_treetop("red", tiles="real")
    join(box, "green")
    box.note("red", "dove")
    box.wait(5)  # Any sooner, and BACK would mean the note.
    press(box, "back")
    assert saved_state(box).summary()["logs"] == {"red": ["dove", *[None] * 5]}


def test_undo_buys_no_new_deal_and_rejoining_no_known_one(box):
    def tiles(seat):
        return saved_state(box).hands[seat].tiles

    box.start_treetop("red", "blue", rolls=["stop"] * 2)
    join(box, "green")
    first = tiles("green")
    assert peek(box, "green")[0] == first[0]
    press(box, "back")
    box.roll()
    box.roll()
    join(box, "green")
    assert tiles("green") == first
    box.start_treetop("red", "blue")
    deals = {tiles("red")}
    for _ in range(2):
        leave(box, "red")
        join(box, "red")
        deals.add(tiles("red"))
    assert len(deals) == 3


def test_the_question_for_an_empty_seat_starts_at_no(box):
    box.start_treetop("red")
    for answer, players in ((["roll"], ("red",)), (["up", "roll"], ("red", "blue"))):
        with box.holding("blue"):
            pass
        assert box.screen.says("join the game?")
        press(box, *answer)
        assert saved_state(box).setup.players == players


def test_a_person_in_a_robots_old_seat_wins_for_that_seat_and_plays_the_rematch(box, cli):
    box.start_treetop("red", "blue", tiles="real", computers={"green": "easy"}, rolls=["stop"])
    leave(box, "green")
    leave(box, "red")
    join(box, "green")
    win_with_cardboard(box, "green")
    scores = json.loads(cli("stats", "--json", "--data-dir", box.data_dir)[1])
    assert scores["wins"]["treetop"] == {"green": 1}
    box.roll()
    assert saved_state(box).setup.people == ("green", "blue")


def test_a_game_that_ever_had_company_sets_no_solo_record(box, cli):
    box.start_treetop("red", tiles="real", rolls=["stop"])
    join(box, "blue")
    leave(box, "blue")
    win_with_cardboard(box, "red")
    scores = json.loads(cli("stats", "--json", "--data-dir", box.data_dir)[1])
    assert (scores["best_solo"], scores["wins"]["treetop"]) == ({}, {"red": 1})
    assert "won by red; blue joined; blue left" in cli("games", "--data-dir", box.data_dir)[1]


def test_the_rematch_keeps_help_that_was_changed_and_not_undone(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["stop"])
    less_help(box, "blue")
    less_help(box, "red")
    press(box, "back")
    win_with_cardboard(box, "red")
    box.roll()
    assert saved_state(box).setup.memories == {"blue": "looks"}


def test_a_leaving_that_settles_the_game_starts_the_party(box):
    box.start_treetop(
        "red", tiles="real", computers={"blue": "easy"}, deals={"blue": HOME}, rolls=["stop"]
    )
    match = box._box.evening.match
    box.roll()
    box.call("red")
    box.settle()
    match.decide("blue", match.rules.read_action("call", ["blue"]))
    match.check_calls()
    leave(box, "red")
    box.settle()
    assert saved_state(box).winners == ("blue",)
    assert box.floors_lit == {1, 2, 3, 4, 5}


def test_in_the_race_the_others_keep_their_rolls_and_back_brings_a_leaver_back(box):
    box.start_partreesi("red", "yellow", "green", rolls=[1, 2, 3, 4, 5, 6])
    box.roll()
    board = box.screen.image
    leave(box, "red")
    press(box, "back")
    assert box.screen.says("Taken back Leaving")
    box.settle()
    assert box.screen.image == board
    leave(box, "red")
    for _ in range(4):
        box.roll()
    rolls = [line for line in saved_record(box) if line.startswith("roll")]
    assert rolls == ["roll 1", "roll 2", "roll 3", "roll 5", "roll 6"]


def test_two_robots_side_by_side_finish_the_race_that_the_people_left(box):
    box.start_partreesi("red", "yellow", computers={"green": "strong", "blue": "medium"})
    leave(box, "yellow")
    leave(box, "red")
    box.settle()
    assert saved_state(box).winners in [("green",), ("blue",)]
