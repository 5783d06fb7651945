from support.family import MIXED, move_elevator, open_round, peek, win
from support.saves import saved_record, saved_state


def test_a_forgotten_swap_is_made_up_and_the_same_roll_returns(make_box):
    for seed in range(8):
        box = make_box(seed=seed)
        open_round(box)
        box.roll()
        face = saved_state(box).face
        box.tap("back")
        assert box.screen.says("Taken back The roll")
        box.tap("blue")
        box.roll()
        assert saved_state(box).face == face
        assert "swap blue" in saved_record(box)


def test_a_restart_offers_the_game_and_buys_no_new_roll(make_box):
    steady, unplugged = make_box(), make_box()
    for box in (steady, unplugged):
        box.start_treetop("red", "blue")
        for _ in range(8):
            move_elevator(box)
            box.tap("red")
            peek(box, "red")
            if box is unplugged:
                before = box.screen.image, box.floors_lit, box.seats_lit
                box.restart()
                assert box.screen.says("Continue")
                box.tap("roll")
                box.settle()
                assert (box.screen.image, box.floors_lit, box.seats_lit) == before
    assert saved_record(steady) == saved_record(unplugged)


def test_undo_stops_in_the_previous_round_even_after_a_restart(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["stop"] * 3)
    for _ in range(3):
        box.roll()
        box.tap("red")
    box.tap(*["back"] * 9)
    box.restart()
    box.tap("roll", "back")
    assert box.screen.says("cannot be taken back")
    assert (saved_state(box).round, saved_state(box).swapped) == (2, ())


def test_a_dealt_swap_can_be_undone_only_until_it_is_looked_at(box):
    open_round(box, deals={"red": MIXED})
    box.tap("red", "back")
    assert peek(box, "red")[:2] == ["dove", None]
    box.tap("red", "blue")
    box.press("red")
    box.wait(1.2)
    assert box.screen.cabin == "mouse"
    box.restart()
    box.release("red")
    box.tap("roll", "back", "back")
    assert saved_state(box).swapped == ("red",)


def test_a_checked_dealt_call_is_final(box):
    open_round(box, deals={"red": MIXED})
    box.call("red")
    box.roll()
    before = saved_record(box)
    box.tap("back")
    assert saved_record(box) == before


def test_a_win_with_dealt_tiles_is_final(box):
    win(box, "red")
    box.tap("back")
    assert saved_state(box).over


def test_back_withdraws_a_call_behind_a_swap_that_is_final(box):
    open_round(box)
    box.call("red")
    box.tap("blue")
    peek(box, "blue")
    box.tap("back", "back")
    assert saved_record(box)[-2:] == ["move 1", "swap blue"]


def test_a_wrong_verdict_can_be_corrected_and_the_log_returns(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["stop"])
    box.note("red", "fox")
    box.roll()
    box.call("red")
    box.roll()
    box.tap("up")
    box.settle()
    box.tap("back", "down", "back")
    assert peek(box, "red")[0] == "fox"
    box.restart()
    assert box.screen.says("Continue")


def test_undo_keeps_the_notes_of_tiles_that_it_does_not_move(box):
    open_round(box, tiles="real")
    box.tap("red", "blue")
    box.note("red", "fox")
    box.note("blue", "dove")
    box.tap("back")
    assert saved_record(box)[-2:] == ["swap red", "saw red fox"]


def test_giving_up_a_game_asks_first_and_mashing_says_no(box):
    box.start_treetop("red", "blue")
    before = saved_record(box)
    box.open_menu("New game")
    box.tap(*["roll"] * 7)
    box.open_menu("Continue")
    assert saved_record(box) == before
    assert box.screen.says("Take a look")


def test_an_undone_star_forgets_the_floor_that_was_pointed_at(box):
    box.start_treetop("red", "blue", rolls=["star"])
    box.roll()
    box.tap("up", "up", "back")
    box.settle()
    box.roll()
    box.roll()
    assert box.floors_lit == {1}
