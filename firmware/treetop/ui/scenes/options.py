"""The menus that set the table's preferences."""

from collections.abc import Mapping
from functools import partial

from treetop import languages
from treetop.games.seats import Seat
from treetop.play import preferences
from treetop.play.preferences import LANGUAGE, Option, T
from treetop.play.table import Table
from treetop.ui.scenes.menu import Item, Menu
from treetop.ui.scenes.scene import Outcome
from treetop.ui.words import GAME_NAMES, Words, say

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
_ENDINGS = {"standard": say("First call wins"), "young": say("Win together")}
_PASSING = {"no": say("May pass"), "yes": say("Must move")}
_DICE = {"no": say("The box rolls"), "yes": say("We roll our own")}
_SOUNDS = {"on": say("✓ On"), "off": say("✗ Off")}
_BRIGHTNESSES = {"bright": say("Bright"), "medium": say("Medium"), "dim": say("Dim")}
_HOLDS = {"normal": say("Half a second"), "long": say("One second"), "short": say("Very short")}
_PACES = {"normal": say("Normal"), "slow": say("Slow"), "fast": say("Fast")}

# Translators: the name of your language, in that language.
_OWN_NAME = say("English")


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


def sound_item(table: Table) -> Item:
    return _setting(table, "speaker", say("Sound"), preferences.SOUND, _SOUNDS)


def seats_menu(table: Table, back: Menu) -> Menu:
    def settings_of(seat: Seat) -> list[Item]:
        player = preferences.PLAYER[seat]
        icon = "people" if table.preferences.get(player) == "person" else "robot"
        return [
            _setting(table, icon, say("Player"), player, _PLAYERS),
            _setting(table, "tile", say("Tiles"), preferences.TILES[seat], _TILES),
            _setting(table, "bulb", say("Memory"), preferences.MEMORY[seat], _MEMORIES),
        ]

    def open_seat(seat: Seat) -> Menu:
        return Menu(seat, partial(settings_of, seat), menu)

    items = [Item(f"{seat}-large", seat, partial(open_seat, seat)) for seat in table.settings.seats]
    menu = Menu(_for_next_game(table, say("Seats")), lambda: items, back)
    return menu


def game_options_menu(table: Table, back: Menu) -> Menu:
    def items() -> list[Item]:
        return [
            _setting(table, "house", say("Ending"), preferences.ENDING, _ENDINGS),
            _setting(table, "pyramid", GAME_NAMES["partreesi"], preferences.MUST_MOVE, _PASSING),
            _setting(table, "die", say("Die"), preferences.OWN_DIE, _DICE),
        ]

    return Menu(_for_next_game(table, say("Options")), items, back)


def comfort_menu(table: Table, back: Menu) -> Menu:
    def items() -> list[Item]:
        return [
            _setting(table, "sun", say("Brightness"), preferences.BRIGHTNESS, _BRIGHTNESSES),
            _setting(table, "hourglass", say("Hold time"), preferences.HOLD, _HOLDS),
            _setting(table, "play", say("Animations"), preferences.PACE, _PACES),
        ]

    return Menu(say("Comfort"), items, back)


def language_menu(table: Table, then: Outcome, back: Outcome) -> Menu:
    """Each language offers itself in its own words, so anyone can find their way back."""

    def choose(language: str) -> Outcome:
        table.preferences.set(LANGUAGE, language)
        return then

    def item(language: str) -> Item:
        name, action = (
            Words(languages.translator(language)(words.template), (), translated=True)
            for words in (_OWN_NAME, say("⚄ Choose"))
        )
        return Item("globe", name, partial(choose, language), action=action)

    items = [item(language) for language in LANGUAGE.values]
    index = LANGUAGE.values.index(table.preferences.get(LANGUAGE))
    return Menu(say("Language"), lambda: items, back, index)
