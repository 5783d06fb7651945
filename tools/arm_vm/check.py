"""Follows a card from the Imager to a box that plays, on each Debian release. Needs root.

The VM has no Python library that Raspberry Pi OS Lite lacks, and Debian's packages are unpacked
without their scripts. It has no panel either, so the last release's mock starts the saved game.
"""

import argparse
import resource
from functools import cache
from pathlib import Path

from tools.arm_vm import image, imager
from tools.arm_vm.machine import CheckError, Pi
from tools.vm import gpio_sim


def _save_as_notepad(pi: Pi, settings: str) -> None:
    text = f'board = "breadboard"\n{settings}'
    (pi.bootfs / "treetop/settings.toml").write_text(text, "utf-8-sig", newline="\r\n")


def firstrun(pi: Pi) -> None:
    imager.write(pi.bootfs, pi.suite, "firstrun")
    pi.treetop_card()
    _save_as_notepad(pi, "[display]\nfitted = false\n")  # The VM has no panel.
    pi.boot("customised")
    pi.boot("healthy")
    _save_as_notepad(pi, "[pins]\nroll = 99\n")
    pi.boot("faulty_settings")


def cloud_init(pi: Pi) -> None:
    imager.write(pi.bootfs, pi.suite, "cloud-init")
    pi.treetop_card()
    pi.boot("customised", cloud_init=True)


def mishaps(pi: Pi) -> None:
    imager.write(pi.bootfs, pi.suite, "none")
    pi.treetop_card()
    for mishap in ("plug_in_hook", "full_disk", "plug_in_unpacking", "plug_in_switch"):
        pi.boot(mishap)
    pi.boot("mended", cloud_init=True)


@cache
def _last_release_in_mid_game(suite: str, qemu: tuple[str, ...], disk: Path) -> Pi:
    pi = Pi(suite, image.WORK / f"{suite}-last_release", qemu, disk)
    imager.write(pi.bootfs, suite, "none")
    pi.boot("last_release")
    return pi


def upgrade(pi: Pi) -> None:
    pi.take_card_of(_last_release_in_mid_game(*pi.recipe))
    pi.treetop_card()
    pi.boot("upgrade")


def unnamed(pi: Pi) -> None:
    imager.write(pi.bootfs, pi.suite, "none")
    pi.boot("unnamed")


def new_board(pi: Pi) -> None:
    pi.take_card_of(_last_release_in_mid_game(*pi.recipe))
    pi.treetop_card("adafruit-oled-bonnet")
    pi.boot("new_board")


def clone(pi: Pi) -> None:
    imager.write(pi.bootfs, pi.suite, "none")
    pi.boot("clone")
    pi.boot("slow")


STORIES = {
    story.__name__: story
    for story in (firstrun, cloud_init, mishaps, upgrade, unnamed, new_board, clone)
}


def _cpu_minutes() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (used.ru_utime + used.ru_stime) / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=image.SUITES)
    parser.add_argument("--story", choices=STORIES, action="append", help="run only these")
    parser.add_argument("--uncommitted", action="store_true", help="use firmware/ as it is now")
    arguments = parser.parse_args()
    kernel = gpio_sim.build("arm64")
    image.make_clone(["install", "firmware"] if arguments.uncommitted else ["install"])
    qemu = tuple(image.qemu(kernel))
    failed = []
    for suite in [arguments.only] if arguments.only else image.SUITES:
        started = _cpu_minutes()
        disk = image.disk(suite, kernel)
        for story in arguments.story or STORIES:
            if (suite, story) == ("bookworm", "cloud_init"):  # The Imager never does that.
                continue
            print(f"== {suite}: {story}", flush=True)
            try:
                STORIES[story](Pi(suite, image.WORK / f"{suite}-{story}", qemu, disk))
            except CheckError as error:
                failed.append(f"{story} failed on {suite}: {error}")
        print(f"== {suite} took {_cpu_minutes() - started:.1f} CPU minutes", flush=True)
    if failed:
        raise SystemExit("\n".join(failed))


if __name__ == "__main__":
    main()
