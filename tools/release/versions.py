"""Runs a commit's tests in a fresh venv, with the oldest or the newest libraries."""

import argparse
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from tools import REPOSITORY
from tools.release.snapshot import snapshot

# What apt has on Bookworm, of the libraries that only luma and gpiozero ask for.
_INDIRECT_ON_BOOKWORM = ["smbus2==0.4.2", "cbor2==5.4.6", "colorzero==2.0"]
# The `dev` extra has more, but its PDF library needs a newer Pillow than a Pi has. So the oldest
# set gets only these, and leaves out the tests of the hardware's drawings.
_TEST_TOOLS = ["babel", "hatchling", "hypothesis", "playwright", "pytest", "pytest-xdist"]
_PYTHON = {"oldest": "3.11", "newest": "3.13"}


def lower_bounds(pyproject: Path) -> list[str]:
    pins = []
    for requirement in tomllib.loads(pyproject.read_text())["project"]["dependencies"]:
        if not (bound := re.match(r"([\w.-]+)\s*>=\s*([\w.]+)", requirement)):
            sys.exit(f"{requirement} has no lower bound to test")
        pins.append(f"{bound[1]}=={bound[2]}")
    return pins


def require_version(interpreter: str, age: str) -> None:
    wanted = f"Python {_PYTHON[age]}"
    try:
        found = subprocess.check_output([interpreter, "--version"], text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        found = "not usable"
    if not found.startswith(f"{wanted}."):
        sys.exit(f"{interpreter} is {found}; set {age.upper()}_PYTHON to a {wanted}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("age", choices=list(_PYTHON))
    parser.add_argument("--python", required=True)
    parser.add_argument("--revision", default="HEAD")
    arguments, for_pytest = parser.parse_known_args()
    require_version(arguments.python, arguments.age)

    home = REPOSITORY / "build" / "versions" / arguments.age
    source, python = home / "source", home / "venv" / "bin" / "python"
    commit = snapshot(arguments.revision, source)
    subprocess.run([arguments.python, "-m", "venv", "--clear", home / "venv"], check=True)
    wanted = [".[dev]"]
    if arguments.age == "oldest":
        bounds = lower_bounds(source / "pyproject.toml")
        wanted = [".", *bounds, *_INDIRECT_ON_BOOKWORM, *_TEST_TOOLS]
        for_pytest.append("--ignore=tests/hardware")
    install = ["install", "--quiet", "--no-compile", "--editable", *wanted]
    subprocess.run([python, "-m", "pip", *install], cwd=source, check=True)

    installed = subprocess.check_output([python, "-m", "pip", "list", "--format=freeze"], text=True)
    print(f"{commit} with {', '.join(installed.split())}", flush=True)
    return subprocess.run(
        [python, "-m", "pytest", "-n", "auto", *for_pytest], cwd=source
    ).returncode


if __name__ == "__main__":
    sys.exit(main())
