"""Checks the working tree's firmware on each emulated Pi.

The kernel gets our own /dev/gpiomem. QEMU has no trace of SPI, so the HAT's bytes are read from the
writes to the SPI and GPIO controllers.
"""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from tools.pi import checks, cost, doctor, selftest, shorts, wiring
from tools.pi.boards import BOARDS
from tools.pi.machine import Pi, switched_on

_VERSIONS = "echo Linux $(uname -rm), $(python3 --version)"


@contextmanager
def booted(board: str, *, panel: bool = True, ready_made: str | None = None) -> Iterator[Pi]:
    with switched_on(BOARDS[board], panel=panel, ready_made=ready_made) as pi:
        print(f"{pi.board.title}: {pi.output(_VERSIONS).strip()}", flush=True)
        if ready_made:  # Only then is every write traced.
            shorts.no_build_is_named(pi)
        checks.name_the_build(pi)
        yield pi


def play(board: str, library: str) -> None:
    with booted(board) as pi:
        if board == "3":
            checks.renumber_the_chips(pi)
        doctor.a_sound_box(pi, library)
        checks.the_buzzer(pi, library)
        checks.a_game(pi, library)


def on_a_board(name: str) -> None:
    with booted("zero", ready_made=name) as pi:
        doctor.a_sound_box(pi, "lgpio")
        checks.a_game(pi, "lgpio")
        checks.what_was_driven(pi)


def mending() -> None:
    with booted("zero") as pi:
        checks.a_held_pin(pi)
        doctor.a_held_pin(pi)
        selftest.crossed_wires(pi)


def no_panel() -> None:
    with booted("3", panel=False) as pi:
        doctor.no_panel(pi)
        checks.no_panel(pi, "rpi-lgpio")
        checks.the_buzzer(pi, "rpi-lgpio")


def shorted() -> None:
    with booted("zero") as pi:
        for library in checks.LIBRARIES:
            shorts.a_shorted_led(pi, library)


def measure() -> None:
    with booted("zero") as pi:
        cost.idle_and_presses(pi)


PARTS = {
    "zero": lambda: play("zero", "lgpio"),
    "rpi-gpio": lambda: play("zero", "RPi.GPIO"),
    "64-bit": lambda: play("3", "lgpio"),
    "bonnet": lambda: on_a_board(wiring.BONNET),
    "hat": lambda: on_a_board(wiring.HAT),
    "no-panel": no_panel,
    "mending": mending,
    "shorts": shorted,
    "cost": measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    for name in parser.parse_args().only or PARTS:
        PARTS[name]()
    print("Every check passed.")


if __name__ == "__main__":
    main()
