"""What is fixed before a game of Par-Trees-i starts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from treetop.games import base
from treetop.games.partreesi.path import DEFAULT_PATH, Path, diagram, player_paths, read_path


@dataclass(frozen=True)
class Setup(base.Setup):
    game: ClassVar[str] = "partreesi"

    must_move: bool = False
    path: Path = DEFAULT_PATH

    @property
    def paths(self) -> tuple[Path, ...]:
        return player_paths(self.path, len(self.players))

    def with_header(self, kind: str, words: Sequence[str]) -> Self | None:
        match kind:
            case "must-move":
                return replace(self, must_move=base.yes_or_no(kind, words))
            case "path":
                return replace(self, path=read_path(words))
        return super().with_header(kind, words)

    def headers(self) -> list[str]:
        lines = ["must-move yes"] * self.must_move
        if self.path != DEFAULT_PATH:
            lines.append(f"path {'  '.join(diagram(self.path))}")
        return lines + super().headers()
