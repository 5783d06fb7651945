"""Boots each Debian release twice, and reports what guest/check.sh found. Needs root."""

import argparse
import subprocess
from pathlib import Path

from tools.arm_vm import image
from tools.kernel import gpio_sim

_BOOT_LIMIT = 1800
_KERNEL_OPTIONS = (
    "console=ttyAMA0 quiet panic=-1 systemd.show_status=0 systemd.wants=check.service "
    "systemd.mask=serial-getty@ttyAMA0.service systemd.mask=systemd-hwdb-update.service"
)


def boot(command: list[str], log: Path, last_words: str) -> None:
    subprocess.run([*command, "-serial", f"file:{log}"], check=True, timeout=_BOOT_LIMIT)
    console = log.read_text(errors="replace")
    reports = [line.partition("CHECK ")[2] for line in console.splitlines() if "CHECK " in line]
    print(*reports, sep="\n", flush=True)
    if reports[-1:] != [last_words] or "reboot: Power down" not in console:
        raise SystemExit(f"The check failed. The VM's console is in {log}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(image.PYTHONS))
    parser.add_argument("--uncommitted", action="store_true", help="use firmware/ as it is now")
    arguments = parser.parse_args()
    image.BUILD.mkdir(parents=True, exist_ok=True)
    kernel = gpio_sim.build("arm64")
    machine = [*image.QEMU, "-no-reboot", "-kernel", str(kernel.image), "-append", _KERNEL_OPTIONS]
    machine += ["-initrd", str(image.initramfs(kernel)), "-dtb", str(image.device_tree())]
    machine += ["-device", "virtio-blk-device,drive=card"]
    for suite in [arguments.only] if arguments.only else image.PYTHONS:
        print(f"== {suite}", flush=True)
        disk = image.disk(suite, kernel, arguments.uncommitted)
        command = [*machine, "-drive", f"if=none,id=card,format=raw,cache=unsafe,file={disk}"]
        boot(command, image.BUILD / f"{suite}-1.log", "asking for power-off")
        boot(command, image.BUILD / f"{suite}-2.log", "finished")


if __name__ == "__main__":
    main()
