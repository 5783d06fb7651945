"""Plays through every screen by the pins, and names what the OLED shows on the way."""

from collections.abc import Callable, Iterator

from treetop.games.treetop.house import ANIMALS
from treetop.languages import translator
from treetop.mock import MockBox

Stops = Iterator[str]

NEARLY_HOME = ("fox", "marten", *ANIMALS[2:])
MIXED = ("dove", "mouse", "fox", "cricket", "marten", "squirrel")


def until(box: MockBox, seen: Callable[[], object], step: float = 0.02) -> None:
    for _ in range(1000):
        if seen():
            return
        box.wait(step)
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


def help_and_computers(box: MockBox) -> Stops:
    box.tap("roll", "red", "up")
    yield "A robot joins"
    rolls = ["star", "stop", "stop"]
    box.start_treetop("red", memory="coach", rolls=rolls, deals={"red": MIXED})
    box.roll()
    with box.holding("red"):
        yield "Coach: a floor"
    box.tap("up", "up", "up", "up", "roll")
    box.settle()
    yield "Alone against par"
    with box.holding("red"):
        yield "Coach: swap"
    box.tap("red")
    box.roll()
    with box.holding("red"):
        yield "Coach: keep"
    box.start_treetop("red", rolls=["stop"], deals={"red": ANIMALS})
    box.roll()
    box.call("red")
    box.roll()
    yield "A solo win"
    box.start_treetop("red", computers={"blue": "strong"}, rolls=["two", "one"])
    box.roll()
    box.tap("roll")
    box.wait(1.5)
    yield "A robot chooses"
    box.open_menu("New game", "Treetop Trouble")
    box.tap("up", "roll", "roll")
    yield "Robots alone"
    until(box, lambda: box.screen.says(translator(box.language)("A robot calls!")), step=0.5)
    yield "A robot calls"
    box.start_treetop("red", "blue", own_die=True)
    box.roll()
    yield "Your own die"
    box.tap("up", "up")
    yield "Entering its face"


def partreesi(box: MockBox) -> Stops:
    box.tap("down")
    yield "The game"
    turns = [  # the roll, how often DOWN is pressed, and what the preview is called
        (1, 0, "Entering"),
        (1, 0, ""),
        (1, 1, "Making a stack"),
        (6, 0, "Six steps"),
        (6, 0, "Leaving a stack"),
        (2, 0, "A backfire"),
        (2, 0, ""),
        (1, 0, "Equal sizes"),
        (6, 1, ""),
        (1, 0, ""),
        (3, 1, "A capture"),
        (1, 1, "Passing"),
    ]
    box.start_partreesi("red", "blue", rolls=[pips for pips, _, _ in turns])
    yield "The start"
    for pips, downs, caption in turns:
        box.settle()
        box.tap("roll")
        if caption == "Leaving a stack":
            yield "The die tumbles"
            until(box, lambda: box.screen.die)
            yield "A six"
        box.settle()
        box.tap(*["down"] * downs)
        if caption:
            yield caption
        box.tap("roll")
        if caption == "Six steps":
            box.wait(0.1 * pips)
            yield "Step by step"
    box.start_partreesi("red", "yellow", "green", "blue", rolls=[4])
    box.roll()
    yield "No move"
    box.open_menu("New game", "Par-Trees-i")
    box.tap("up", "roll", "up", "up", "up", "up", "roll")
    for caption in ("Four robots", "Further on", "Near the end"):
        box.wait(170)
        until(box, lambda: box.screen.says(translator(box.language)("☻ My turn")), step=0.5)
        yield caption


def plain_die(box: MockBox) -> Stops:
    box.tap("up")
    yield "The plain die"
    box.choose("Plain die")
    yield "Not rolled yet"
    box.tap("roll")
    yield "Pips tumble"
    box.settle()
    yield "Rolled"


def _settings(box: MockBox, **counts: int) -> Stops:
    for setting, count in counts.items():
        for value in range(count):
            yield f"{setting} {value + 1}"
            box.tap("roll")
        box.tap("down")


#: What each guided game asks for. A seat in capitals is held.
LESSONS = {
    "Treetop Trouble": "roll RED roll red RED roll up red home red roll",
    "Par-Trees-i": "roll roll down roll roll down roll roll roll",
}


def follow(box: MockBox, press: str) -> None:
    if press.isupper():
        with box.holding(press.lower()):
            pass
    else:
        box.tap(press)
    box.settle()


def lessons(box: MockBox) -> Stops:
    for game, presses in LESSONS.items():
        box.open_menu("How to play", game)
        for number, press in enumerate(presses.split(), start=1):
            yield f"{game}, {number}"
            follow(box, press)
    box.tap("up")
    yield "Another button"
    box.settle()
    yield "The end"


def scores(box: MockBox) -> Stops:
    for seats in (["red"], ["blue", "red"], ["blue", "red"]):
        box.start_treetop(*seats, rolls=["stop", "two"], deals={"blue": ANIMALS, "red": ANIMALS})
        box.roll()
        box.roll()
        box.call(seats[0])
        box.roll()
    box.open_menu("New game", "Plain die")
    for _ in range(60):
        box.roll()
    box.open_menu("Scores")
    for caption in ("Wins", "The other game", "Alone", "Symbols", "Pips"):
        yield caption
        box.tap("down")


def menus(box: MockBox) -> Stops:
    box.open_menu("Seats")
    yield "Seats"
    box.open_menu("Game options")
    yield from _settings(box, Ending=2, Passing=2, Die=2)
    box.open_menu("Comfort")
    yield from _settings(box, Brightness=3, Hold=3, Pace=3)
    box.open_menu("Sound")
    yield "Muted"
    box.open_menu("Language")
    yield "Language"
    box.start_treetop("red", "blue")
    box.restart()
    yield "After a restart"
    for number in range(11):
        box.tap("down")
        yield f"Menu item {number + 2}"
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
    yield from _settings(box, Player=4, Tiles=2, Memory=4)
    box.open_menu("Power off")
    yield "Switch off?"
    box.tap("up", "roll")
    yield "Good night"


def self_test(box: MockBox) -> Stops:
    box.open_menu("Self-test")
    yield "The test card"
    box.tap("roll")
    yield "Each button"
    box.tap(*box.buttons)
    yield "No light"
    box.tap("roll")
    yield "Each light"
    box.tap(*["roll"] * 9)
    yield "The buzzer"
    box.tap("roll")
    yield "All is well"
    box.tap("roll")
    box.choose("Self-test")
    box.tap("roll", "roll", "down", "up", "back", "home", "red", "yellow", "green")
    box.wait(15.1)
    box.tap("down", *["roll"] * 10)
    box.wait(15.1)
    for caption in ("Swapped", "Dead", "Stuck", "Not checked"):
        yield caption
        box.tap("roll")


TOURS: dict[str, Callable[[MockBox], Stops]] = {
    "starting": starting,
    "a-round": a_round,
    "secrets": secrets,
    "calls": calls,
    "help": help_and_computers,
    "partreesi": partreesi,
    "plain-die": plain_die,
    "lessons": lessons,
    "scores": scores,
    "menus": menus,
    "self-test": self_test,
}
