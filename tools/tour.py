"""Plays through every screen by the pins, and names what the OLED shows on the way."""

from collections.abc import Callable, Iterator

from treetop.games.treetop.house import ANIMALS
from treetop.mock import MockBox

Stops = Iterator[str]

NEARLY_HOME = ("fox", "marten", *ANIMALS[2:])
MIXED = ("dove", "mouse", "fox", "cricket", "marten", "squirrel")


def until(box: MockBox, seen: Callable[[], object]) -> None:
    for _ in range(1000):
        if seen():
            return
        box.wait(0.02)
    raise AssertionError(f"the screen never came: {box.screen!r}")


def starting(box: MockBox) -> Stops:
    yield "Power on"
    box.tap("roll")
    yield "Nobody has joined"
    box.tap("red", "green", "blue")
    yield "Three have joined"
    box.tap("roll")
    box.settle()
    yield "Look at a dealt tile"
    box.start_treetop("red", "blue", tiles="real")
    yield "Note a real tile"
    box.start_treetop("red", "blue", tiles="real", memory="off")
    yield "No memory help"
    with box.holding("red"):
        yield "No notes to keep"


def a_round(box: MockBox) -> Stops:
    box.start_treetop("red", "yellow", "green", "blue", rolls=["two", "one", "star", "stop"])
    box.tap("roll")
    box.wait(0.02)
    yield "The die tumbles"
    until(box, lambda: box.screen.die)
    yield "Two floors"
    box.wait(0.9)
    yield "On the way"
    box.settle()
    yield "Time to swap"
    box.tap("red", "green")
    yield "Two have swapped"
    box.tap("roll")
    until(box, lambda: box.screen.die)
    yield "One floor"
    box.settle()
    yield "Up or down"
    box.tap("up")
    box.wait(1)
    yield "Too soon to roll"
    box.settle()
    box.tap("roll")
    until(box, lambda: box.screen.die)
    yield "Any floor"
    box.tap("down", "down")
    yield "Choosing any floor"
    box.tap("roll")
    box.settle()
    box.tap("back")
    yield "A move taken back"
    box.tap("up")
    box.roll()
    box.tap("red", "back")
    yield "A swap taken back"
    box.settle()
    box.tap("roll")
    until(box, lambda: box.screen.die)
    yield "Stay"
    box.tap("back")
    yield "A roll taken back"


def secrets(box: MockBox) -> Stops:
    box.start_treetop("red", "blue", tiles="real", rolls=["one", "two"])
    box.press("red")
    box.wait(0.6)
    yield "Whose view is coming"
    box.wait(0.6)
    yield "An empty log"
    box.tap("home")
    yield "No sightings"
    box.tap("home", "up")
    yield "Dialling"
    box.release("red")
    box.note("blue", "mouse")
    box.roll()
    box.tap("blue")
    yield "A note is due"
    box.note("blue", "dove")
    with box.holding("blue"):
        yield "One animal home"
    box.roll()
    box.tap("blue")
    box.note("blue", "marten")
    with box.holding("blue"):
        box.tap("home")
        yield "Sightings"
    with box.holding("red"):
        pass
    yield "A hold is no swap"
    box.start_treetop("red", deals={"red": MIXED})
    with box.holding("red"):
        yield "A dealt tile"


def calls(box: MockBox) -> Stops:
    deals = {"red": MIXED, "blue": NEARLY_HOME}
    box.start_treetop("red", "blue", rolls=["stop", "stop"], deals=deals)
    box.roll()
    box.tap("home")
    yield "Who calls"
    box.tap("red")
    yield "A call is waiting"
    box.tap("back")
    yield "A call taken back"
    box.call("red")
    box.tap("roll")
    box.wait(1.6)
    yield "Dealt tiles turn over"
    until(box, lambda: box.screen.has("oops"))
    yield "A wrong call"
    box.roll()
    box.tap("blue")
    box.call("blue")
    box.tap("roll")
    box.wait(3.2)
    yield "All home"
    box.wait(2.2)
    yield "The party"
    box.settle()
    yield "Play again"
    box.start_treetop("red", "green", "blue", tiles="real", ending="young", rolls=["stop"])
    box.roll()
    for seat in ("red", "green", "blue"):
        box.call(seat)
    box.roll()
    yield "Checking real tiles"
    box.tap("back")
    yield "A check taken back"
    box.roll()
    box.tap("down")
    yield "Shuffle again"
    box.tap("back")
    yield "An answer taken back"
    box.tap("up", "up", "up")
    box.settle()
    yield "Winning together"


def plain_die(box: MockBox) -> Stops:
    box.tap("down")
    yield "The plain die"
    box.choose("Plain die")
    yield "Not rolled yet"
    box.tap("roll")
    yield "Pips tumble"
    box.settle()
    yield "Rolled"


def menus(box: MockBox) -> Stops:
    box.open_menu("Seats")
    yield "Seats"
    box.open_menu("Game options")
    yield "Options"
    box.tap("roll")
    yield "The young ending"
    box.start_treetop("red", "blue")
    box.restart()
    yield "After a restart"
    for label in ("New game", "Seats", "Game options", "Forget a log"):
        box.tap("down")
        yield f"Menu: {label}"
    box.choose("Forget a log")
    yield "Whose log"
    box.tap("roll")
    yield "Forget it?"
    box.open_menu("New game", "Treetop Trouble")
    box.tap("up")
    yield "Give up?"
    box.open_menu("Seats")
    yield "During a game"
    box.tap("yellow")
    for setting, values in (("Tiles", 2), ("Memory", 2)):
        for value in range(values):
            yield f"{setting} {value + 1}"
            box.tap("roll")
        box.tap("down")


TOURS: dict[str, Callable[[MockBox], Stops]] = {
    "starting": starting,
    "a-round": a_round,
    "secrets": secrets,
    "calls": calls,
    "plain-die": plain_die,
    "menus": menus,
}
