"""The two guided games. Each starts near its end, and is never saved."""

from dataclasses import replace

from treetop.chance import Script, ScriptedChance
from treetop.games.partreesi import rules as partreesi
from treetop.games.partreesi.moves import OFF
from treetop.games.partreesi.setup import Setup as PartreesiSetup
from treetop.games.seats import SEATS, next_after
from treetop.games.treetop import rules as treetop
from treetop.games.treetop.hand import Hand
from treetop.games.treetop.house import Animal
from treetop.games.treetop.setup import Setup as TreetopSetup
from treetop.play.partreesi import PartreesiMatch
from treetop.play.table import Table
from treetop.play.treetop import TreetopMatch
from treetop.ui.scenes.lesson import Lesson, Step
from treetop.ui.scenes.partreesi import PartreesiScene
from treetop.ui.scenes.treetop import TreetopScene
from treetop.ui.words import say


def treetop_lesson(table: Table, now: float) -> Lesson:
    me = next(iter(table.settings.seats))
    tiles: tuple[Animal, ...] = ("cricket", "fox", "mouse", "squirrel", "marten", "dove")
    hands = {me: Hand(tiles, log=tiles).seeing(tiles[0])}
    start = replace(treetop.State.start(TreetopSetup((me,), dealt=(me,))), hands=hands, undealt=())
    match = TreetopMatch(start, ScriptedChance(Script(["two", "one"]), b""), "")
    steps = [
        Step("tree", say("Bring each of your animals to its own floor"), "roll", plays=()),
        Step("peek", say("Yours are mixed up. Only you may look"), me, hold=True),
        Step("cricket-large", say("The cricket is in your elevator. It lives on floor 3"), "roll"),
        Step("swap", say("Swap it with your tile on this floor"), me),
        Step("peek", say("See which animal you took"), me, hold=True),
        Step("squirrel-large", say("The squirrel lives on floor 4"), "roll"),
        Step("one", say("One floor, up or down. Go up"), "up"),
        Step("swap", say("Let the squirrel out"), me),
        Step(
            "marten-large", say("The marten lives in the elevator. All are home!"), "home", plays=()
        ),
        Step(f"{me}-large", say("Say who is calling"), me, plays=("home", me)),
        Step("tile", say("Turn your tiles over"), "roll"),
    ]
    return Lesson(TreetopScene(table, match, now), steps, now)


def partreesi_lesson(table: Table, now: float) -> Lesson:
    me = next(iter(table.settings.seats))
    rival = next_after(me, SEATS)
    setup = PartreesiSetup((me, rival), {rival: "easy"}, must_move=True)
    start = partreesi.State(setup, ((11, 12, 16), (6, OFF, OFF)))
    match = PartreesiMatch(start, ScriptedChance(Script([2, 1, 2, 3, 5]), b""), "")
    steps = [
        Step("pyramid", say("Race your three pieces to the middle"), "roll", plays=()),
        Step(f"{me}-large", say("Your pieces have this shape. One is home. Roll!"), "roll"),
        Step("eye", say("Look at your other move"), "down"),
        Step("undo", say("The bigger piece sends the smaller one back"), "roll"),
        Step("robot", say("It took a 1 to come back in. Your turn"), "roll"),
        Step("pyramid", say("Bigger pieces must finish first"), "down"),
        Step("house", say("The middle takes the exact count"), "roll"),
        Step("die", say("One piece to go"), "roll"),
        Step("house", say("Bring it home"), "roll"),
    ]
    return Lesson(PartreesiScene(table, match, now), steps, now)
