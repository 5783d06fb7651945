"""Treetop Trouble, as the catalogue finds it, with its guided game."""

from dataclasses import replace

from treetop.evening.chance import Script, ScriptedChance
from treetop.evening.evening import Evening
from treetop.evening.preferences import Preferences
from treetop.games.seats import Seat
from treetop.games.treetop.hand import fresh_hand
from treetop.games.treetop.house import ANIMALS, Animal
from treetop.games.treetop.robots import values
from treetop.games.treetop.rules import State
from treetop.games.treetop.setup import Setup
from treetop.play.treetop.match import TreetopMatch
from treetop.play.treetop.menu import join, menu_items, player_items
from treetop.play.treetop.options import OPTIONS, TILES, seat_options
from treetop.play.treetop.scene import TreetopScene
from treetop.play.treetop.screens.public import revealing
from treetop.ui.activity import Game
from treetop.ui.keys import key_of, seats_with_keys
from treetop.ui.scenes.lesson import Lesson, Step
from treetop.ui.screens.parts import FOOTER
from treetop.ui.words import Words, say

_DEAL: tuple[Animal, ...] = ("cricket", "fox", "mouse", "squirrel", "marten", "dove")
_KNOWN_FLOORS = (1, 2, 5)


def lesson(evening: Evening, now: float) -> Lesson:
    """Two rounds and a call, with the first seat's kind of tiles and the presses of a real game."""
    me = seats_with_keys(evening.equipment)[0]
    key, cardboard = key_of(me), evening.preferences.get(TILES[me]) == "real"
    rolls = Script(dict(enumerate(["one" if cardboard else "two", "one"])))
    match = TreetopMatch(_nearly_won(me, cardboard=cardboard), ScriptedChance(rolls, b""), "")
    game = TreetopScene(evening, match, now)

    def note(animal: Animal, words: Words) -> Step:
        return Step(animal, words, key, hold=True, inside="down", dialled=lambda: game.turn.dialled)

    praise = "cricket-large", say("Well done! The cricket is home")
    go_up = Step("one", say("One floor, up or down. Go up"), "up")
    if cardboard:
        opening = [note("cricket", say("A pretend tile! Hold, find it with ▼, and let go"))]
        keeping = Step("keep", say("No swap here. Roll, and say no with ⚄"), "roll")
        rounds = [
            keeping,
            keeping._replace(asked=True),
            go_up,
            Step("swap", say("Swap the two tiles, and tap to tell the box"), key, praise=praise),
            note("marten", say("You took this. Hold, find it with ▼, and let go")),
        ]
        # The game would ask about the real tiles on the table, which are not home.
        turned_over = revealing(me, 3, ANIMALS)
        checking = [Step("tick", say("All in their places? Say yes"), "up")]
    else:
        opening = [
            Step("tree", say("Bring each of your animals to its own floor"), "roll", plays=()),
            Step("peek", say("Yours are mixed up. Only you may look"), key, hold=True),
        ]
        words = say("Swap it: hold your button, and press ▲")
        rounds = [
            Step("swap", words, key, hold=True, inside="up", praise=praise),
            Step("squirrel-large", say("The squirrel lives on floor 4"), "roll"),
            go_up,
            Step("swap", say("A short tap swaps too"), key),
        ]
        turned_over, checking = None, []
    steps = [
        *opening,
        Step("cricket-large", say("The cricket is in your elevator. It lives on floor 3"), "roll"),
        *rounds,
        # The game's question would close while its card is being read, so it comes with the tap.
        Step("house", say("All are home! Call with ⌂"), "home", plays=()),
        Step(f"{me}-large", say("Who calls?"), key, plays=("home", key)),
        Step("tile", say("Turn your tiles over"), "roll", instead=turned_over),
        *checking,
    ]
    return Lesson(evening, game, steps, now, foot=FOOTER)


def _nearly_won(me: Seat, *, cardboard: bool) -> State:
    """The log knows of three animals that are home already."""
    hand = replace(fresh_hand(1, _KNOWN_FLOORS, None if cardboard else _DEAL), face_up=())
    setup = Setup((me,), dealt=() if cardboard else (me,), memories={me: "coach"})
    return replace(State.start(setup), hands={me: hand}, undealt=())


def _set_owned(preferences: Preferences, owned: bool) -> None:
    for option in TILES.values():
        preferences.set(option, "real" if owned else "dealt")


ACTIVITY = Game(
    TreetopMatch,
    TreetopScene,
    lesson,
    OPTIONS,
    seat_options,
    menu_items,
    player_items,
    join,
    values.data,
    set_owned=_set_owned,
)
