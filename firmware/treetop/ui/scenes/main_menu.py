"""What the menus hold."""

from collections.abc import Mapping
from functools import partial

from treetop.games.seats import Seat
from treetop.play.preferences import (
    ENDING,
    GAME,
    MEMORY,
    MUST_MOVE,
    OWN_DIE,
    PLAYER,
    TILES,
    Option,
    T,
)
from treetop.play.table import Table
from treetop.play.treetop import TreetopMatch
from treetop.ui import alerts
from treetop.ui.rig import Rig
from treetop.ui.scenes.menu import Item, Menu, Question
from treetop.ui.scenes.pause import Pause
from treetop.ui.scenes.scene import Outcome
from treetop.ui.words import SHAPES, Words, say

GOOD_NIGHT_SECONDS = 4.0

_GAMES = {
    "treetop": ("treehouse", say("Treetop Trouble")),
    "partreesi": ("pyramid", say("Par-Trees-i")),
    "die": ("die", say("Plain die")),
}
_PLAYERS = {
    "person": say("A person"),
    "easy": say("☻ Easy"),
    "medium": say("☻ Medium"),
    "strong": say("☻ Strong"),
}
_TILES = {"real": say("Cardboard"), "dealt": say("In the box")}
_MEMORIES = {
    "full": say("Full log"),
    "coach": say("Log and coach"),
    "short": say("Last three"),
    "off": say("No help"),
}
_PASSING = {"no": say("May pass"), "yes": say("Must move")}
_DICE = {"no": say("The box rolls"), "yes": say("We roll our own")}
_ENDINGS = {"standard": say("First call wins"), "young": say("Win together")}


def main_menu(table: Table, rig: Rig) -> Menu:
    def items() -> list[Item]:
        found = [
            Item("plus", say("New game"), lambda: "games"),
            Item("people", say("Seats"), lambda: _seats(table, menu)),
            Item("gear", say("Game options"), lambda: _options(table, menu)),
        ]
        if match := table.running:
            standing = say("Round {number}", number=match.state.round)
            found.insert(0, Item("play", say("Continue"), lambda: "play", standing))
        if isinstance(match, TreetopMatch) and not match.unattended:
            found.append(Item("eraser", say("Forget a log"), partial(_logs, match, menu)))
        found.append(Item("wrench", say("Self-test"), lambda: "selftest"))
        if rig.power_off:
            good_night = partial(Pause, alerts.GOOD_NIGHT, GOOD_NIGHT_SECONDS, rig.power_off)
            asking = partial(Question, "power", say("Switch the box off?"), good_night, menu)
            found.append(Item("power", say("Power off"), asking))
        return found

    menu = Menu(say("Menu"), items, back="play" if table.running else "games")
    return menu


def games_menu(table: Table) -> Menu:
    def begin(game: str) -> Outcome:
        table.preferences.set(GAME, game)
        return "die" if game == "die" else "join"

    def choose(game: str) -> Outcome:
        if table.running and game != "die":
            return Question(
                "warning", say("Give up the game you are playing?"), lambda: begin(game), menu
            )
        return begin(game)

    items = [
        Item(*_GAMES[game], partial(choose, game), action=say("⚄ Play")) for game in GAME.values
    ]
    last = GAME.values.index(table.preferences.get(GAME))
    menu = Menu(say("New game"), lambda: items, back="menu", index=last)
    return menu


def _setting(
    table: Table, icon: str, label: Words, option: Option[T], names: Mapping[str, Words]
) -> Item:
    value = table.preferences.get(option)

    def change() -> None:
        following = (option.values.index(value) + 1) % len(option.values)
        table.preferences.set(option, option.values[following])

    return Item(icon, label, change, names[value], say("⚄ Change"))


def _for_next_game(table: Table, heading: Words) -> Words:
    return say("For next game") if table.running else heading


def _seats(table: Table, back: Menu) -> Menu:
    def settings_of(seat: Seat) -> list[Item]:
        player = "people" if table.preferences.get(PLAYER[seat]) == "person" else "robot"
        return [
            _setting(table, player, say("Player"), PLAYER[seat], _PLAYERS),
            _setting(table, "tile", say("Tiles"), TILES[seat], _TILES),
            _setting(table, "bulb", say("Memory"), MEMORY[seat], _MEMORIES),
        ]

    def open_seat(seat: Seat) -> Menu:
        return Menu(seat, partial(settings_of, seat), menu)

    items = [Item(f"{seat}-large", seat, partial(open_seat, seat)) for seat in table.settings.seats]
    menu = Menu(_for_next_game(table, say("Seats")), lambda: items, back)
    return menu


def _options(table: Table, back: Menu) -> Menu:
    def items() -> list[Item]:
        return [
            _setting(table, "house", say("Ending"), ENDING, _ENDINGS),
            _setting(table, "pyramid", say("Par-Trees-i"), MUST_MOVE, _PASSING),
            _setting(table, "die", say("Die"), OWN_DIE, _DICE),
        ]

    return Menu(_for_next_game(table, say("Options")), items, back)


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
