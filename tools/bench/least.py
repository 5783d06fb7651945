"""The fewest bytes that each controller's addressing allows, as a yardstick for the drivers."""

import re
from itertools import pairwise
from typing import Any

import numba
import numpy as np

from treetop.bench.measures import Frames

# Two transfers, each with an address and a control byte, and then the commands.
_SH1106_RUN = 5  # one half of a column's number; each page that is visited costs one more
_SSD_RUN, _SSD_WINDOW = 6, 10  # a run in page mode, switched to for free; two ranges


def _best_tiling(changed: Any) -> Any:
    """Tries every way of cutting the screen, and the pieces in turn, into rectangles."""
    rows, pages = changed.shape
    below = np.zeros((rows + 1, pages + 1), np.int32)
    for y in range(rows):
        for p in range(pages):
            below[y + 1, p + 1] = below[y, p + 1] + below[y + 1, p] - below[y, p] + changed[y, p]
    cost = np.zeros((pages + 1, pages + 1, rows + 1, rows + 1), np.int32)
    for width in range(1, pages + 1):
        for p in range(pages + 1 - width):
            q = p + width
            upto, here = below[:, q] - below[:, p], cost[p, q]
            for height in range(1, rows + 1):
                for y in range(rows + 1 - height):
                    z = y + height
                    if upto[y + 1] == upto[y]:
                        here[y, z] = here[y + 1, z]
                    elif upto[z] == upto[z - 1]:
                        here[y, z] = here[y, z - 1]
                    else:
                        best = width * height + (_SSD_RUN if width == 1 else _SSD_WINDOW)
                        for cut in range(p + 1, q):
                            best = min(best, cost[p, cut, y, z] + cost[cut, q, y, z])
                        for cut in range(y + 1, z):
                            best = min(best, here[y, cut] + here[cut, z])
                        here[y, z] = best
    return cost[0, pages, 0, rows]


_compiled = numba.njit(_best_tiling)


def _paged(changed: Any) -> int:
    """A true lower bound, since this controller writes along one page at a time."""
    run = re.compile(rb"\x01(?:\x00{0,%d}\x01)*" % _SH1106_RUN)
    return sum(
        1 + sum(len(found) + _SH1106_RUN for found in run.findall(page.tobytes()))
        for page in changed.T
        if page.any()
    )


def least_bytes(driver: str, frames: Frames) -> float:
    """For the average frame."""
    packed = [np.frombuffer(frame.tobytes(), np.uint8).reshape(128, 8) for frame in frames]
    known: dict[bytes, int] = {}
    total = 0
    for before, after in pairwise(packed):
        changed = (before != after).astype(np.uint8)
        if (key := changed.tobytes()) not in known:
            known[key] = int((_paged if driver == "sh1106" else _compiled)(changed))
        total += known[key]
    return total / (len(frames) - 1)
