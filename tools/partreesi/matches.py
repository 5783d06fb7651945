"""Plays each level at tables of greedy players: python -m tools.partreesi.matches"""

import argparse

from tools.partreesi.players import PLAYERS, greedy, win_rate
from treetop.games.base import LEVELS
from treetop.games.partreesi.setup import Setup
from treetop.games.seats import SEATS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1200, help="for each figure")
    games = parser.parse_args().games
    if games < 1:
        parser.error("play at least 1 game")
    print(f"Against greedy players, with must-move, ± {0.98 / games**0.5:.1%} at most (95%):")
    for seats in (2, 3, 4):
        setup = Setup(SEATS[:seats], must_move=True)
        rates = [f"{it} {win_rate(setup, PLAYERS[it], greedy, games):.1%}" for it in LEVELS]
        print(f"{seats} players (par {1 / seats:.1%}): {', '.join(rates)}", flush=True)


if __name__ == "__main__":
    main()
