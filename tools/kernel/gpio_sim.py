"""Fetches Debian's kernel for an architecture, and builds the gpio-sim module that it lacks.

Nothing is installed or loaded on the host. To try it: python -m tools.kernel.gpio_sim arm64
"""

import fcntl
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from tools.kernel.debian import Archive, host_architecture, output

BUILD = Path(__file__).resolve().parents[2] / "build" / "kernel"

# Debian's name: the kernel's name, and the prefix of the cross compiler.
_ARCHITECTURES = {"amd64": ("x86", "x86_64-linux-gnu-"), "arm64": ("arm64", "aarch64-linux-gnu-")}
_SOURCES = ("drivers/gpio/gpio-sim.c", "drivers/gpio/gpiolib.h", "kernel/irq/irq_sim.c")


class Kernel(NamedTuple):
    release: str
    image: Path
    modules: Path  # lib/modules/<release>, on which depmod has not been run
    gpio_sim: Path  # needs configfs to be loaded first

    def load_order(self, *names: str) -> list[Path]:
        """The files to insmod for these modules, dependencies first. Built-in ones need none."""
        files = {_module_name(path): path for path in self.modules.rglob("*.ko")}
        built_in = (self.modules / "modules.builtin").read_text().split()
        files[_module_name(self.gpio_sim)] = self.gpio_sim
        done = {_module_name(Path(path)) for path in built_in}
        order: list[Path] = []

        def add(name: str) -> None:
            if name and name not in done:
                done.add(name)
                depends = re.search(rb"\0depends=([^\0]*)", files[name].read_bytes())
                for other in depends[1].decode().split(",") if depends else ():
                    add(other.replace("-", "_"))
                order.append(files[name])

        for name in names:
            add(name.replace("-", "_"))
        return order


def build(architecture: str) -> Kernel:
    """The kernel of the host's Debian release. It is kept in build/, and made only once."""
    home = BUILD / architecture
    BUILD.mkdir(parents=True, exist_ok=True)
    module = home / "module" / "gpio-sim.ko"
    with (BUILD / f"{architecture}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (home / "unpacked").exists():
            shutil.rmtree(home, ignore_errors=True)
            _fetch(architecture, home)
            (home / "unpacked").touch()
        image = next((home / "root" / "boot").glob("vmlinuz-*"))
        release = image.name.removeprefix("vmlinuz-")
        if not module.exists():
            _compile(architecture, home / "root" / "usr" / "src", release, module.parent)
    return Kernel(release, image, home / "root" / "lib" / "modules" / release, module)


def _module_name(path: Path) -> str:
    return path.stem.replace("-", "_")


def _fetch(architecture: str, home: Path) -> None:
    archive = Archive(architecture, home / "apt")
    image = archive.dependencies(f"linux-image-{architecture}")[0]
    headers = image.replace("linux-image-", "linux-headers-")
    needed = archive.dependencies(headers)
    common = next(name for name in needed if name.endswith("-common"))
    kbuild = next(name for name in needed if name.startswith("linux-kbuild-")).split(":")[0]
    source = kbuild.replace("kbuild", "source")
    # kbuild holds programs that run during the build, so it must be the host's.
    packages = [image, headers, common, f"{kbuild}:{host_architecture()}", source]
    archive.unpack(packages, home / "root")

    tarball = home / "root" / "usr" / "src" / f"{source}.tar.xz"
    members = [f"{source}/{name}" for name in _SOURCES]
    flatten = "--transform=s,.*/,,"
    output("tar", "-xf", tarball, "-C", tarball.parent, flatten, "--occurrence", *members)
    tarball.unlink()
    shutil.rmtree(home / "apt")


def _compile(architecture: str, sources: Path, release: str, into: Path) -> None:
    into.mkdir(exist_ok=True)
    shutil.copy(sources / "gpiolib.h", into)
    shutil.copy(sources / "gpio-sim.c", into / "chip.c")
    # irq_sim is meant to be built in, and calls a function that modules may not use.
    text, count = re.subn(
        r"handle_simple_irq\(irq_to_desc\((\w+)\)\)",
        r"generic_handle_irq(\1)",
        (sources / "irq_sim.c").read_text(),
    )
    if count != 1:
        raise SystemExit(f"irq_sim.c of {release} is not as expected; the patch needs updating")
    (into / "irq_sim.c").write_text(text)
    (into / "Kbuild").write_text("obj-m := gpio-sim.o\ngpio-sim-y := chip.o irq_sim.o\n")

    # The headers' own Makefile names the place where they would have been installed.
    headers = sources / f"linux-headers-{release}"
    common = next(sources.glob("linux-headers-*-common"))
    (headers / "Makefile").write_text(f"include {common}/Makefile\n")
    name, prefix = _ARCHITECTURES[architecture]
    output("make", "-C", headers, f"M={into}", f"ARCH={name}", f"CROSS_COMPILE={prefix}", "modules")


if __name__ == "__main__":
    for field, value in build(sys.argv[1])._asdict().items():
        print(f"{field}: {value}")
