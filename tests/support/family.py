"""Players who know only what the pins and pixels tell them, and their cardboard tiles."""

from tools.player.careful import Habits
from tools.player.eyes import Glance
from tools.player.pace import PacedHands
from tools.player.table import Table
from treetop.games.treetop.house import ANIMALS

HOME = list(ANIMALS)
NEARLY_HOME = ["fox", "marten", *HOME[2:]]
MIXED = ["dove", "mouse", "fox", "cricket", "marten", "squirrel"]


def peek(box, seat):
    """The seat's log as its secret view shows it, elevator first."""
    with box.holding(seat):
        return [box.screen.cabin, *box.screen.rooms]


def floor(box):
    (lit,) = box.floors_lit
    return lit


def move_elevator(box):
    """Roll, and go down if the roll leaves a choice."""
    box.roll()
    topic = Glance(box.screen).topic
    box.tap(*{"star": ["down", "roll"], "up or down": ["down"]}.get(topic, []))
    box.settle()


def seated(box, *seats, dealt=True):
    """The tools' careful players, in the order in which they roll."""
    return Table(PacedHands(box), seats, Habits(dealt=dealt))


def play(box, game, *seats):
    """Start a game by the buttons, with whatever options the box has."""
    box.wait(1.5)
    box.open_menu("New game", game)
    for seat in seats:
        box.settle()
        box.tap(seat)
    box.roll()


def open_round(box, *seats, **options):
    """The elevator stays on floor 1, for Red and Blue unless the seats are given."""
    box.start_treetop(*seats or ("red", "blue"), rolls=["stop"] * 3, **options)
    box.roll()
    return len(box.record)


def await_a_verdict(box, *seats, callers=("red",), **options):
    open_round(box, *seats, tiles="real", **options)
    for seat in callers:
        box.call(seat)
    box.roll()


def win(box, *seats, rolls=("stop",)):
    """Red is dealt a full house and calls it, beside Blue unless the seats are given."""
    box.start_treetop(*seats or ("red", "blue"), rolls=rolls, deals={"red": HOME})
    for _ in rolls:
        box.roll()
    box.call("red")
    box.roll()
