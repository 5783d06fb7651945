"""`make play` and `make card` set themselves up, or say what to do. Nothing is downloaded."""

import os
import shutil
import subprocess
import sys

import pytest
from hatchling.builders.wheel import WheelBuilder

from tools import REPOSITORY

PACKAGE = "firmware/treetop/__init__.py"
pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


def make(folder, *words):
    outer = ("MAKEFLAGS", "VENV", "PYTHON", "ARGS")
    environment = {name: value for name, value in os.environ.items() if name not in outer}
    command = ["make", f"PYTHON={sys.executable}", *words]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Zoë's jeux d'été"
    (folder / "tools").mkdir(parents=True)
    for name in ("Makefile", "pyproject.toml", "tools/environment.py"):
        shutil.copy(REPOSITORY / name, folder / name)
    return folder


@pytest.fixture
def old_python(tmp_path):
    python = tmp_path / "python3"
    python.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -c \'import platform, runpy, sys; '
        'platform.python_version = lambda: "3.9.6"; del sys.argv[0]; '
        'runpy.run_path(sys.argv[0], run_name="__main__")\' "$@"\n'
    )
    python.chmod(0o755)
    return python


@pytest.mark.parametrize("target", ["play", "card"])
def test_an_old_or_missing_python_gets_advice_and_leaves_nothing(folder, old_python, target):
    for python, cause in ((old_python, "is 3.9.6"), ("no-python", "no-python was not found")):
        result = make(folder, target, f"PYTHON={python}")
        assert result.returncode
        for words in ("Python 3.11 or newer", cause, "python.org", "uv run treetop"):
            assert words in result.stderr
        assert not (folder / ".venv").exists()


def test_a_venv_is_kept_while_it_fits_and_rebuilt_once_the_folder_is_renamed(folder, old_python):
    (folder / ".venv/bin").mkdir(parents=True)  # half-made
    assert make(folder, ".venv/.empty").returncode == 0
    (folder / ".venv/.installed").touch()
    assert make(folder, ".venv/.empty", f"PYTHON={old_python}").returncode == 0
    assert (folder / ".venv/.installed").exists()

    folder = folder.rename(folder.with_name("déplacé ici"))
    assert make(folder, ".venv/.empty").returncode == 0
    assert not (folder / ".venv/.installed").exists()
    subprocess.run([folder / ".venv/bin/pip", "--version"], check=True)

    (folder / ".venv/bin/python").unlink()
    assert "is 3.9.6" in make(folder, "play", f"PYTHON={old_python}").stderr


def test_an_editable_install_names_its_folder_in_ascii_for_windows(folder):
    for name in ("README.md", "LICENSE", "tools/release/editable_hook.py", PACKAGE):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(REPOSITORY / name, folder / name)
    (folder / "install").mkdir()
    (wheel,) = WheelBuilder(str(folder)).build(directory=str(folder), versions=["editable"])
    shutil.unpack_archive(wheel, site := folder.parent / "site", "zip")
    assert all(file.read_bytes().isascii() for file in site.glob("*.pth"))
    script = f"import site; site.addsitedir({str(site)!r})\n"
    script += "import treetop; print(ascii(treetop.__file__))"
    command = [sys.executable, "-IS", "-c", script]
    assert subprocess.check_output(command, text=True).strip() == ascii(str(folder / PACKAGE))
