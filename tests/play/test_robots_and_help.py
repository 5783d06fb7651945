import pytest

from support.family import MIXED, NEARLY_HOME, move_elevator, open_round, peek
from support.fingers import drum
from support.saves import saved_record, saved_state
from treetop.ui import font


@pytest.mark.parametrize("game", ["Treetop Trouble", "Par-Trees-i"])
def test_computers_alone_finish_a_game(box, game):
    box.open_menu("New game", game)
    drum(box, 0.5, *["up", "roll", "roll"] * 2, "down", "down", "roll")
    box.settle()
    assert saved_state(box).over
    assert saved_state(box).setup.robots == {"green": "easy", "blue": "easy"}


def test_a_child_alone_has_someone_to_play_with(box):
    box.start_treetop("red", tiles="real", computers={"blue": "strong"})
    while not box.screen.says("A robot calls!"):
        move_elevator(box)
    box.roll()
    assert saved_state(box).setup.dealt == ("blue",)
    assert box.seats_lit == {"blue"}


def test_a_computer_never_closes_a_round_on_a_person(box):
    open_round(box, "red", computers={"blue": "strong"}, deals={"blue": MIXED})
    box.wait(100)
    assert "close" not in saved_record(box)


def test_a_quick_roll_costs_no_robot_its_swap(box):
    robots = dict.fromkeys(["yellow", "green", "blue"], "strong")
    deals = dict.fromkeys(robots, NEARLY_HOME)
    open_round(box, "red", computers=robots, deals=deals)
    box.roll()
    assert {f"swap {seat}" for seat in robots} <= set(box.record)


def test_a_computers_tiles_cannot_be_looked_at(box):
    box.start_treetop("red", computers={"blue": "easy"})
    assert peek(box, "blue") == [None] * 6


def test_a_computer_plays_at_a_pace_that_can_be_followed(box):
    box.start_partreesi("red", computers={"blue": "strong"}, rolls=[3, 1])
    box.tap("roll")
    box.wait(1.8)
    assert saved_record(box)[-1] == "pass"
    box.wait(1.8)
    assert box.screen.says("Blue Enter My turn")
    box.tap("roll")
    assert box.screen.says("robot's turn")
    box.settle()
    assert box.screen.board == {(0, 0): "blue small"}


def test_undo_returns_to_the_last_decision_of_a_person(box):
    computers = {"yellow": "easy", "green": "medium", "blue": "strong"}
    box.start_partreesi("red", computers=computers, rolls=[1, 1, 1, 1])
    box.roll()
    choosing = saved_record(box)
    box.roll()
    played = saved_record(box)
    box.tap("back")
    box.settle()
    assert saved_record(box) == choosing
    box.roll()
    assert saved_record(box) == played


def test_back_does_not_withdraw_a_computers_call(box):
    deals = {"blue": ["marten", "fox", "mouse", "cricket", "dove", "squirrel"]}
    box.start_treetop("red", computers={"blue": "strong"}, deals=deals)
    while not box.screen.says("A robot calls!"):
        move_elevator(box)
    box.tap("red", "back")
    assert (saved_state(box).calls, "red" in saved_state(box).swapped) == (("blue",), False)


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_hidden_tiles_and_coming_rolls_never_change_a_choice(make_box, level):
    choices = set()
    for seed in range(6):
        box = make_box(seed=seed)
        unseen = MIXED[1:][seed % 5 :] + MIXED[1:][: seed % 5]
        deals = {"blue": [MIXED[0], *unseen]}
        open_round(box, "red", computers={"blue": level}, deals=deals)
        treetop = tuple(line for line in saved_record(box) if line.startswith(("move", "swap")))
        box.start_partreesi("red", computers={"blue": level}, rolls=[2, 1, 2, 1, 2, 1])
        for _ in range(3):
            box.roll()
        choices.add((treetop, tuple(saved_record(box))))
    assert len(choices) == 1


def test_a_short_memory_holds_the_last_three_sightings(box):
    rolls = ["stop", "one", "one"]
    box.start_treetop("red", memory="short", rolls=rolls, deals={"red": MIXED})
    for way in ([], [], ["up"]):
        box.roll()
        box.tap(*way, "red")
    assert peek(box, "red") == ["cricket", None, "mouse", "fox", None, None]


def test_the_coach_suggests_a_swap_and_stays_inside_the_secret_view(box):
    open_round(box, "red", memory="coach", deals={"red": NEARLY_HOME})
    assert not box.screen.says_line("▲ Swap")
    with box.holding("red"):
        assert (box.screen.says_line("▲ Swap"), box.screen.has("keep")) == (True, False)


def test_following_the_coach_wins_and_the_result_is_set_against_par(box):
    box.start_treetop("red", memory="coach")
    for _ in range(200):
        box.roll()
        if box.screen.says("Play again"):
            break
        with box.holding("red"):
            target = box.screen
        if saved_state(box).phase == "move":
            start = saved_state(box).floor
            goal = next(n for n in range(1, 6) if target._places(font.rendered(str(n), 2)))
            way = ["up" if goal > start else "down"]
            box.tap(*(way * abs(goal - start) if saved_state(box).face == "star" else way))
            if saved_state(box).phase == "move":
                box.roll()
        for tip, presses in (("▲ Swap", ["red"]), ("Let go and call", ["home", "red"])):
            with box.holding("red"):
                advised = box.screen.says(tip) and not box.screen.says("Swap?")
            box.tap(*presses * advised)
    assert box.screen.says(f"Round {saved_state(box).round} Par 12")
    assert saved_state(box).round < 25


def test_a_wooden_die_in_treetop_trouble(box):
    box.start_treetop("red", "blue", own_die=True)
    box.roll()
    box.tap("roll")
    assert box.screen.says("Roll your die")
    box.tap("up", "up")
    assert box.screen.die == "two"
    box.tap("roll")
    box.settle()
    assert box.floors_lit == {3}


@pytest.mark.parametrize(
    ("arrows", "faces"),
    [("up " * 5, "one two stop star one"), ("down " * 5, "star stop two one star")],
)
def test_the_arrows_go_round_a_wooden_dies_faces(box, arrows, faces):
    box.start_treetop("red", "blue", own_die=True)
    box.roll()
    for arrow, face in zip(arrows.split(), faces.split(), strict=True):
        box.tap(arrow)
        assert box.screen.die == face


def test_the_box_rolls_for_a_robot_beside_a_wooden_die(box):
    box.start_treetop("red", own_die=True, computers={"blue": "easy"})
    box.roll()
    box.tap("up", "roll")
    box.settle()
    box.roll()
    assert sum(line.startswith("roll") for line in box.record) == 2


def test_a_wooden_die_in_partreesi_while_the_box_rolls_for_computers(box):
    box.start_partreesi("red", own_die=True, computers={"blue": "easy"}, rolls=[1, 5])
    box.roll()
    box.tap("down", "roll")
    box.settle()
    assert saved_record(box)[-4:] == ["roll 6", "pass", "roll 5", "pass"]
