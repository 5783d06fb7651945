"""The mark to beat when playing alone."""

from treetop.games.base import Setup
from treetop.games.treetop.setup import Setup as TreetopSetup


def solo_par(setup: Setup) -> int | None:
    """The rounds that best play needs on average, if this is a game for one."""
    if not isinstance(setup, TreetopSetup) or len(setup.players) > 1:
        return None
    from treetop.bots.treetop import par

    return round(par(setup.die))
