"""How the VM check turns a console into a verdict."""

import pytest

from tools.arm_vm.check import passed, reports_in

OFF = "[  476.310088] reboot: Power down\r\n"
FIRST = "noise\r\nCHECK ok (1 s): installs\r\nCHECK asking for power-off\r\n" + OFF
SECOND = "CHECK ok (1 s): uninstalls\r\nCHECK finished\r\n" + OFF


def test_two_good_boots_pass() -> None:
    reports = reports_in(FIRST) + reports_in(SECOND)
    assert "ok: powers off on request" in reports
    assert passed(reports)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (FIRST.replace("ok", "FAILED"), SECOND),
        (FIRST.replace(OFF, ""), SECOND),
        (FIRST.replace(OFF, "CHECK FAILED: powers off on request\r\n" + OFF), SECOND),
        (FIRST, SECOND.replace("ok", "FAILED")),
        (FIRST, SECOND.replace("CHECK finished", "")),
        (FIRST, ""),
    ],
)
def test_any_fault_in_either_boot_fails(first: str, second: str) -> None:
    assert not passed(reports_in(first) + reports_in(second))
