"""The strongest computer player's next action in any position."""

from dataclasses import replace

from treetop.bots import partreesi, treetop
from treetop.games.base import Action, State
from treetop.games.partreesi import rules as partreesi_rules
from treetop.games.seats import starting_with
from treetop.games.treetop import rules as treetop_rules
from treetop.games.treetop.actions import Close
from treetop.games.treetop.views import seat_view


def hint(state: State) -> Action | None:
    """None where nobody has a choice: a roll, a deal or a verdict is due, or the game is over."""
    if isinstance(state, partreesi_rules.State):
        return partreesi.choose(state, "strong") if state.pips else None
    assert isinstance(state, treetop_rules.State)
    state = replace(state, setup=replace(state.setup, memories={}))  # It forgets nothing.
    for seat in starting_with(state.roller, state.setup.players):
        if action := treetop.choose(seat_view(state, seat), "strong"):
            return action
    return Close() if state.phase == "swap" else None
