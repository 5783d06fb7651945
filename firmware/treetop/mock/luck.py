"""Luck that a test can repeat or dictate."""

import os
import random
from functools import partial

from treetop.chance import Script, ScriptedChance
from treetop.play.table import Luck


def mock_luck(seed: int | None, script: Script) -> Luck:
    entropy = os.urandom if seed is None else random.Random(seed).randbytes
    return Luck(entropy, partial(ScriptedChance, script))
