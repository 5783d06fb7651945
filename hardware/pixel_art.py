"""The box's pixel art as bars, for the silkscreen, the case and the sheets."""

import re
from collections.abc import Iterator, Sequence


def runs(rows: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """The column, row and length of each run of lit pixels."""
    for y, row in enumerate(rows):
        for run in re.finditer("#+", row):
            yield run.start(), y, len(run[0])
