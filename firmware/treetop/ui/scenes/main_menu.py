"""The main menu, and the choice of game."""

from functools import partial

from treetop.controls import Gesture
from treetop.games.seats import Seat
from treetop.play.preferences import GAME
from treetop.play.table import Table
from treetop.play.treetop import TreetopMatch
from treetop.ui import alerts
from treetop.ui.rig import Rig
from treetop.ui.scenes import options
from treetop.ui.scenes.join import Join
from treetop.ui.scenes.menu import Item, Menu, Question
from treetop.ui.scenes.pause import Pause
from treetop.ui.scenes.scene import Outcome
from treetop.ui.words import GAME_NAMES, SHAPES, say

GOOD_NIGHT_SECONDS = 4.0

_PICTURES = {"treetop": "treehouse", "partreesi": "pyramid", "die": "die"}


def main_menu(table: Table, rig: Rig) -> Menu:
    def items() -> list[Item]:
        found = [
            Item("plus", say("New game"), lambda: "games"),
            Item("people", say("Seats"), lambda: options.seats_menu(table, menu)),
            Item("gear", say("Game options"), lambda: options.game_options_menu(table, menu)),
        ]
        if match := table.running:
            standing = say("Round {number}", number=match.state.round)
            found.insert(0, Item("play", say("Continue"), lambda: "play", standing))
        if isinstance(match, TreetopMatch) and not match.unattended:
            found.append(Item("eraser", say("Forget a log"), partial(_logs, match, menu)))
        found += [
            Item("book", say("How to play"), partial(_lessons, menu)),
            Item("chart", say("Scores"), lambda: "scores"),
            options.sound_item(table),
            Item("sun", say("Comfort"), lambda: options.comfort_menu(table, menu)),
            Item("globe", say("Language"), lambda: options.language_menu(table, menu, menu)),
            Item("wrench", say("Self-test"), lambda: "selftest"),
        ]
        if rig.power_off:
            good_night = partial(Pause, alerts.GOOD_NIGHT, GOOD_NIGHT_SECONDS, rig.power_off)
            asking = partial(Question, "power", say("Switch the box off?"), good_night, menu)
            found.append(Item("power", say("Power off"), asking))
        return found

    menu = Menu(say("Menu"), items, back="play" if table.running else "games")
    return menu


class GamesMenu(Menu):
    def __init__(self, table: Table) -> None:
        self._table = table
        items = [
            Item(
                _PICTURES[game], GAME_NAMES[game], partial(self._choose, game), action=say("⚄ Play")
            )
            for game in GAME.values
        ]
        last = GAME.values.index(table.preferences.get(GAME))
        super().__init__(say("New game"), lambda: items, back="menu", index=last)

    def handle(self, gesture: Gesture, now: float) -> Outcome:
        """A child who goes straight for their own button chooses the game and joins it."""
        outcome = super().handle(gesture._replace(button="roll") if gesture.seat else gesture, now)
        if gesture.seat and isinstance(outcome, Join):
            outcome.handle(gesture, now)
        return outcome

    def _choose(self, game: str) -> Outcome:
        if self._table.running and game != "die":
            question = say("Give up the game you are playing?")
            return Question("warning", question, partial(self._begin, game), self)
        return self._begin(game)

    def _begin(self, game: str) -> Outcome:
        self._table.preferences.set(GAME, game)
        return "die" if game == "die" else Join(self._table)


def _lessons(back: Menu) -> Menu:
    items = [
        Item(_PICTURES["treetop"], GAME_NAMES["treetop"], lambda: "learn treetop"),
        Item(_PICTURES["partreesi"], GAME_NAMES["partreesi"], lambda: "learn partreesi"),
    ]
    return Menu(say("How to play"), lambda: items, back)


def _logs(match: TreetopMatch, back: Menu) -> Menu:
    def forget(seat: Seat) -> Outcome:
        match.forget(seat)
        return "play"

    def ask(seat: Seat) -> Question:
        words = say("Forget all that {seat} has seen?", seat=SHAPES[seat])
        return Question("eraser", words, partial(forget, seat), menu)

    items = [Item(f"{seat}-large", seat, partial(ask, seat)) for seat in match.state.setup.people]
    menu = Menu(say("Whose log?"), lambda: items, back)
    return menu
