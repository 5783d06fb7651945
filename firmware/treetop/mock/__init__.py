"""The real firmware on mock hardware, for tests and the simulator.

This is the project's public API: the names below, their public members, and the fixtures in
`treetop.mock.pytest_plugin`. Everything else in `treetop` may change.
"""

from treetop.mock.box import MockBox
from treetop.mock.glass import Glass
from treetop.mock.oled import Oled

__all__ = ["Glass", "MockBox", "Oled"]
