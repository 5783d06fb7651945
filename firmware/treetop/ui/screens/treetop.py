"""The public screens of Treetop Trouble."""

from treetop.games.seats import Seat, next_after
from treetop.games.treetop.house import ANIMALS, ELEVATOR, FLOORS, Animal, Face
from treetop.games.treetop.views import TableView
from treetop.ui.canvas import Canvas
from treetop.ui.frame import screen
from treetop.ui.screens import house
from treetop.ui.screens.parts import footer, picture, prompt, seat_columns, title
from treetop.ui.words import HOMES, SHAPES, say


@screen
def invitation(canvas: Canvas, view: TableView, seats: tuple[Seat, ...], ready: bool) -> None:
    """Before the first roll, and after a wrong call."""
    title(canvas, say("Take a look"))
    picture(canvas, "eye", 31)
    for seat, left in seat_columns(seats):
        canvas.sprite(seat, left, 53)
    if any(seat in view.notes_due for seat in seats):
        advice = say("See your elevator tile. Hold your button to note it")
    elif any(seat in view.setup.dealt for seat in seats):
        advice = say("Hold your button to see your elevator tile")
    elif not seats:
        advice = say("Robots look in secret")
    else:
        advice = say("Look at your elevator tile")
    canvas.text(advice, 72, most=4)
    prompt(canvas, say("⚄ {seat} rolls", seat=SHAPES[view.roller]), ready=ready)


@screen
def travelling(canvas: Canvas, seat: Seat, face: Face, top: int) -> None:
    _tower(canvas, face, top)
    footer(canvas, canvas.name(seat), "")


@screen
def pondering(canvas: Canvas, seat: Seat, face: Face, floor: int) -> None:
    _tower(canvas, face, house.top_of(floor))
    footer(canvas, canvas.name(seat), say("☻ My turn"))


@screen
def choosing(canvas: Canvas, seat: Seat, face: Face, floor: int, ways: tuple[int, ...]) -> None:
    _tower(canvas, face, house.top_of(floor))
    for way in ways:
        house.in_shaft(canvas, way, "▲" if way > floor else "▼", scale=2)
    footer(canvas, canvas.name(seat), say("▲ or ▼ ?"))


@screen
def choosing_any(canvas: Canvas, seat: Seat, floor: int, cursor: int) -> None:
    _tower(canvas, "star", house.top_of(floor))
    if cursor != floor:
        canvas.outline(house.SHAFT_LEFT + 3, house.top_of(cursor), house.SHAFT_WIDTH - 6, 20)
        canvas.sprite("star-small", house.SHAFT_LEFT + 7, house.top_of(cursor) + 4)
    for way, arrow in ((cursor + 1, "▲"), (cursor - 1, "▼")):
        if way in FLOORS and way != floor:
            house.in_shaft(canvas, way, arrow)
    footer(canvas, canvas.name(seat), say("▲▼ then ⚄"))


def _tower(canvas: Canvas, face: Face, top: int) -> None:
    house.rooms(canvas, ANIMALS[1:], {})
    house.cabin(canvas, top, f"{face}-small", lit=True)


@screen
def swapping(canvas: Canvas, view: TableView, par: int | None, ready: bool) -> None:
    title(canvas, say("Round {number}", number=view.round))
    animal = ANIMALS[view.floor]
    canvas.text(str(view.floor), 23, x=0, room=18, scale=3)
    canvas.sprite(f"{animal}-large", 21, 13)
    canvas.text(HOMES[view.floor], 55)
    noting = [seat for seat in view.swapped if seat in view.notes_due]
    for seat, left in seat_columns(view.setup.players):
        canvas.sprite(seat if seat in view.swapped else f"{seat}-hollow", left, 68)
        mark = (
            "⌂" if seat in view.calls else "?" if seat in noting else "⇄" * (seat in view.swapped)
        )
        canvas.text(mark or "☻" * (seat in view.setup.computers), 83, x=left, room=13)
    if par:
        canvas.text(say("Par"), 67, x=42, room=22)
        canvas.text(str(par), 76, x=42, room=22)
    waiting = [seat for seat in view.setup.people if seat not in view.swapped]
    swapped = [seat for seat in view.swapped if seat in view.setup.people]
    if view.calls:
        by_person = set(view.calls) & set(view.setup.people)
        canvas.text(
            say("↶ takes the call back") if by_person else say("A robot calls!"), 94, most=2
        )
        prompt(canvas, say("⚄ Check"), ready=ready)
        return
    if noting:
        canvas.text(say("Hold to note your new tile"), 94, most=2)
    elif set(swapped[-1:]) & set(view.setup.dealt):
        canvas.text(say("Hold to see your new tile"), 94, most=2)
    elif waiting:
        canvas.text(say("Tap your button to swap"), 94, most=2)
    following = SHAPES[next_after(view.roller, view.setup.players)]
    prompt(canvas, say("⚄ {seat} rolls", seat=following), ready=ready)


@screen
def asking_who(canvas: Canvas, seats: tuple[Seat, ...]) -> None:
    title(canvas, say("All home?"))
    picture(canvas, "house", 38)
    canvas.text(say("Who calls?"), 66)
    canvas.text(say("Tap your button"), 79, most=2)
    for seat, left in seat_columns(seats):
        canvas.sprite(seat, left, 104)


@screen
def asking_verdict(canvas: Canvas, seat: Seat) -> None:
    """Shows how the real tiles must lie, for the table to compare."""
    house.rooms(canvas, ANIMALS[1:], {})
    house.cabin(canvas, house.top_of(1), ANIMALS[ELEVATOR])
    canvas.fill(house.SHAFT_LEFT, 20, house.SHAFT_WIDTH, 46, ink=0)
    canvas.sprite(seat, house.SHAFT_LEFT + 7, 25)
    canvas.sprite("unknown", house.SHAFT_LEFT + 3, 42)
    footer(canvas, say("Tiles like this?"), say("▲ Yes  ▼ No"))


@screen
def revealing(canvas: Canvas, seat: Seat, floor: int, shown: tuple[Animal | None, ...]) -> None:
    marks = {
        place: "✓" if animal == ANIMALS[place] else "✗"
        for place, animal in enumerate(shown)
        if animal
    }
    house.rooms(canvas, [shown[place] or "tile" for place in FLOORS], marks)
    house.cabin(canvas, house.top_of(floor), shown[ELEVATOR] or "tile")
    if ELEVATOR in marks:
        house.cabin_mark(canvas, floor, marks[ELEVATOR])
    footer(canvas, canvas.name(seat), say("All home?"))


@screen
def wrong_call(canvas: Canvas, seat: Seat, dealt: bool) -> None:
    title(canvas, canvas.name(seat))
    picture(canvas, "oops", 40)
    canvas.text(say("Not yet!"), 68)
    advice = say("You get new tiles") if dealt else say("Shuffle your tiles and lay them out again")
    canvas.text(advice, 84, most=4)
