from support.family import MIXED, open_round, peek
from support.saves import saved_record


def note_is_asked_for(box):
    with box.holding("red"):
        return box.screen.says("Note tile")


def test_a_known_tile_needs_no_second_note(box):
    box.start_treetop("red", "blue", tiles="real", rolls=["stop", "stop"])
    box.note("red", "fox")
    box.roll()
    box.tap("red")
    assert note_is_asked_for(box)
    box.note("red", "dove")
    box.roll()
    box.tap("red")
    assert not note_is_asked_for(box)
    with box.holding("red"):
        assert box.screen.cabin == "fox"


def test_the_sixth_tile_is_deduced(box):
    box.start_treetop("red", tiles="real", rolls=["stop", "one", "one", "one"])
    box.note("red", "dove")
    for round, animal in enumerate(["cricket", "fox", "marten", "mouse"]):
        box.roll()
        box.tap(*["up"] * (round > 1), "red")
        box.note("red", animal)
    assert peek(box, "red") == ["mouse", "dove", "cricket", "fox", "marten", "squirrel"]


def test_the_first_step_of_the_dial_can_be_any_animal(box):
    box.start_treetop("red", tiles="real")
    firsts = set()
    for _ in range(40):
        with box.holding("red"):
            box.tap("up")
            firsts.add(box.screen.cabin)
            box.tap("back")  # so that the tile stays unknown
    assert len(firsts) == 6


def test_a_dealt_tile_cannot_be_dialled(box):
    box.start_treetop("red", deals={"red": MIXED})
    with box.holding("red"):
        box.tap("up", "up")
        assert box.screen.cabin == "dove"


def test_without_memory_help_a_dealt_tile_shows_only_in_its_round(box):
    box.start_treetop("red", memory="off", rolls=["stop"] * 3, deals={"red": MIXED})
    assert peek(box, "red")[0] == "dove"
    box.roll()
    box.tap("red")
    assert peek(box, "red") == ["mouse", *[None] * 5]
    box.roll()
    with box.holding("red"):
        box.tap("home")
        assert not any(map(box.screen.has, MIXED))


def test_without_memory_help_nothing_is_noted(box):
    box.start_treetop("red", tiles="real", memory="off")
    with box.holding("red"):
        box.tap("up")
    assert not any(line.startswith("saw") for line in saved_record(box))


def test_forgetting_a_log_asks_first_and_spares_the_others(box):
    open_round(box, deals={"red": MIXED, "blue": MIXED})
    box.tap("red", "blue")
    box.open_menu("Forget a log", "Red")
    box.tap("roll")
    box.open_menu("Continue")
    assert peek(box, "red")[:2] == ["mouse", "dove"]
    box.open_menu("Forget a log", "Red")
    box.tap("up", "roll")
    assert peek(box, "red")[:2] == ["mouse", None], "a dealt elevator tile can still be seen"
    assert peek(box, "blue")[:2] == ["mouse", "dove"]
