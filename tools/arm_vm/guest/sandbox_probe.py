"""Runs inside the service's own sandbox, and fails if that is too tight or too loose."""

import errno
import os
import socket
from collections.abc import Callable
from pathlib import Path


def error_from(attempt: Callable[..., object], *arguments: object) -> int | None:
    try:
        attempt(*arguments)
    except OSError as error:
        return error.errno
    return None


# The VM has no buses, so "no such device" is the driver's own answer: the sandbox let us through.
assert error_from(os.open, "/dev/i2c-9", os.O_RDWR) == errno.ENODEV
assert error_from(os.open, "/dev/spidev9.0", os.O_RDWR) == errno.ENXIO
assert error_from(os.open, "/dev/unlisted", os.O_RDWR) == errno.EPERM
assert Path("/proc/cpuinfo").read_bytes()
assert b"Raspberry Pi" in Path("/proc/device-tree/model").read_bytes()
assert error_from(socket.socket, socket.AF_INET) == errno.EAFNOSUPPORT
assert error_from(socket.socket, socket.AF_INET6) == errno.EAFNOSUPPORT
assert error_from(Path("/check/open-to-all/file").touch) == errno.EROFS
