"""Fetches Debian packages of any architecture and unpacks them, without installing anything."""

import subprocess
from pathlib import Path


def output(*words: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def host_architecture() -> str:
    return output("dpkg", "--print-architecture").strip()


class Archive:
    """The host's Debian sources, with package lists of its own: the host's apt stays as it is."""

    def __init__(self, architecture: str, home: Path) -> None:
        self._home = home
        (home / "lists" / "partial").mkdir(parents=True, exist_ok=True)
        settings = {
            "APT::Architecture": architecture,
            "APT::Architectures": ",".join({architecture, host_architecture()}),
            "Dir::State::Lists": home / "lists",
            "Dir::State::status": "/dev/null",
            "Dir::Cache": home,
            "Acquire::Languages": "none",
        }
        self._options = [f"-o{key}={value}" for key, value in settings.items()]
        output("apt-get", *self._options, "-qq", "update")

    def dependencies(self, package: str) -> list[str]:
        lines = map(str.split, output("apt-cache", *self._options, "depends", package).splitlines())
        return [words[1].strip("<>") for words in lines if words[0] == "Depends:"]

    def unpack(self, packages: list[str], into: Path) -> None:
        into.mkdir(parents=True, exist_ok=True)
        words = ["-qq", "download", *packages]
        output("apt-get", *self._options, *words, cwd=self._home)
        for archive in self._home.glob("*.deb"):
            output("dpkg", "-x", archive, into)
            archive.unlink()
