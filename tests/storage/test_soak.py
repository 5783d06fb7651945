"""Samples of `make soak`."""

import pytest

from tools.endurance.soak import mashing, soak, switched_on


@pytest.mark.parametrize("routine", [mashing(500), switched_on(1)], ids=["mashed", "left on"])
def test_a_short_soak_finds_no_fault(routine):
    report = soak(routine)
    assert report.actions
    assert not report.faults
