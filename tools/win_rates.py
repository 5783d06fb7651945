"""Simulates two-player games between levels, and rewrites the tables in docs/computers.md."""

import argparse
import re
from collections.abc import Callable, Sequence
from itertools import combinations
from pathlib import Path
from random import Random

from tools.treetop.games import computer, wins
from tools.treetop.people import person
from treetop.bots import partreesi as partreesi_bot
from treetop.games.base import LEVELS, PIPS, Level
from treetop.games.partreesi.actions import Roll
from treetop.games.partreesi.rules import State
from treetop.games.partreesi.setup import Setup
from treetop.games.treetop.setup import Memory

PAGE = Path(__file__).parent.parent / "docs" / "computers.md"
MEMORIES: tuple[Memory, ...] = ("off", "short", "full", "coach")


def partreesi_game(levels: Sequence[Level], chance: Random) -> State:
    state = State.start(Setup(("red", "green"), must_move=True))
    while not state.over:
        state = state.after(Roll(chance.choice(PIPS)))
        state = state.after(partreesi_bot.choose(state, levels[state.player]))
    return state


def treetop_table(games: int) -> str:
    players = {str(level): computer(level) for level in LEVELS}
    players |= {f"person, {memory}": person(memory) for memory in MEMORIES}
    names = list(players)

    def won(row: int, column: int, chance: Random) -> int:
        return wins(players[names[row]], [players[names[column]]], games, chance)

    return table(names, won, games)


def partreesi_table(games: int) -> str:
    def won(row: int, column: int, chance: Random) -> int:
        total = 0
        for game in range(games):
            levels = (LEVELS[column], LEVELS[row]) if game % 2 else (LEVELS[row], LEVELS[column])
            end = partreesi_game(levels, chance)
            total += end.winners[0] == end.setup.players[game % 2]
        return total

    return table(LEVELS, won, games)


def table(names: Sequence[str], won: Callable[[int, int, Random], int], games: int) -> str:
    cells = [["-"] * len(names) for _ in names]
    for row, column in combinations(range(len(names)), 2):
        percent = round(100 * won(row, column, Random(f"{names[row]} {names[column]}")) / games)
        cells[row][column], cells[column][row] = f"{percent}%", f"{100 - percent}%"
    rows = [
        ["Wins against", *names],
        ["---", *["---:"] * len(names)],
        *([name, *row] for name, row in zip(names, cells, strict=True)),
    ]
    margin = 100 * 1.96 * (0.25 / games) ** 0.5
    note = f"{games:,} games a pair, starts alternating; 95% margin at most ±{margin:.1f} points."
    return "\n".join([*(f"| {' | '.join(row)} |" for row in rows), "", note])


def with_table(page: str, name: str, text: str) -> str:
    start, end = f"<!-- {name} win rates -->", f"<!-- end of {name} win rates -->"
    page, found = re.subn(f"{start}.*{end}", f"{start}\n{text}\n{end}", page, flags=re.DOTALL)
    if not found:
        raise SystemExit(f"{PAGE.name} lacks the lines {start} and {end}")
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each pair of players")
    games = parser.parse_args().games
    if games < 1:
        parser.error("play at least one game")
    for name, simulate in (("Treetop Trouble", treetop_table), ("Par-Trees-i", partreesi_table)):
        text = simulate(games)
        print(f"{name}\n\n{text}\n", flush=True)
        PAGE.write_text(with_table(PAGE.read_text("utf-8"), name, text), "utf-8")


if __name__ == "__main__":
    main()
