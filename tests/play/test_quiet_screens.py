"""What the screens ask for, and of whom."""

from support.family import MIXED, NEARLY_HOME, open_round
from treetop.games.treetop.house import ANIMALS


def awaited(box):
    """The shapes that the foot invites to hold, above its key."""
    if not box.screen.has("hold-small"):
        return None
    foot = type(box.screen)(box.screen.image.crop((0, 108, 64, 118)), 0)
    return "".join(filter(foot.says_line, "♥●■◆"))


def test_the_foot_invites_each_helped_seat_until_it_has_looked_or_swapped(box):
    open_round(box, "red", "green", "blue")
    assert (awaited(box), box.screen.says_line("■ rolls")) == ("♥■◆", True)
    box.tap("red")
    with box.holding("blue"):
        pass
    assert awaited(box) == "■"
    with box.holding("green"):
        pass
    assert (awaited(box), box.screen.says_line("■ rolls")) == (None, True)


def test_cardboard_without_help_is_never_asked_to_tap_look_or_note(box):
    box.start_treetop("red", "blue", tiles="real", memory="off", rolls=["stop"])
    screens = [box.screen]
    box.tap("red")
    screens.append(box.screen)
    box.roll()
    screens.append(box.screen)
    box.press("blue")
    box.wait(0.6)
    box.release("blue")
    box.wait(0.1)
    screens.append(box.screen)
    box.tap("red")
    assert box.record[-1] == "swap red"
    for screen in (*screens, box.screen):
        assert not any(map(screen.has, ("tap", "hold", "hold-small", "eye", "blue-hollow")))
        assert not any(map(screen.says, ("look", "note", "Hold")))


def test_a_hold_fills_from_the_first_moment_and_a_slow_tap_shows_its_way_back(box):
    open_round(box)
    box.press("red")
    lit = []
    for seconds in (0.05, 0.1, 0.1, 0.1):
        box.wait(seconds)
        assert box.screen.has("eye-small")
        lit.append(box.screen.image.crop((8, 112, 47, 113)).histogram()[255])
    assert lit == [8, 16, 24, 32]
    box.release("red")
    box.wait(2)
    assert box.screen.says("Swapped! ↶ No swap")
    box.tap("back")
    assert "swap red" not in box.record
    box.settle()
    box.tap("red")
    assert (box.record[-1], box.screen.says("Swapped!")) == ("swap red", False)


def test_the_coach_urges_a_swap_only_while_one_is_worthwhile(box):
    deal = ("dove", "fox", *NEARLY_HOME[2:5], "marten")
    box.start_treetop("red", memory="coach", rolls=["stop"] * 3, deals={"red": deal})
    for _ in range(2):
        box.roll()
        with box.holding("red"):
            urged = box.screen
            box.swap("red")
            assert box.screen.says("Let go")
    assert (urged.says("▲ Swap"), urged.has("swap"), urged.has("keep")) == (True, True, False)
    box.roll()  # The fox is home on this floor.
    with box.holding("red"):
        view = box.screen
    assert (view.says("Let go"), view.has("swap"), view.has("keep")) == (True, False, True)


def test_the_dial_is_one_large_animal_and_each_arrow_brings_the_one_beside_it(box):
    box.start_treetop("red", tiles="real")
    with box.holding("red"):
        for arrow, top in (("up", 0), ("up", 0), ("down", 87)):
            place = type(box.screen)(box.screen.image.crop((20, top, 40, top + 20)), 0)
            (coming,) = filter(place.has, ANIMALS)
            box.tap(arrow)
            assert [animal for animal in MIXED if box.screen.has(f"{animal}-huge")] == [coming]
            assert (box.screen.cabin, box.screen.rooms) == (coming, [None] * 5)
