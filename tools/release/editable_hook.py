"""Lets `uv run` find the firmware in a folder with accents, on Windows too.

Hatch writes the folder's name in UTF-8, but Python before 3.12.4 reads it in the local code page.
"""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AsciiPath(BuildHookInterface):  # type: ignore[type-arg]  # It differs between releases.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" and not self.root.isascii():
            firmware, file = Path(self.root, "firmware"), Path(self.directory, "treetop.pth")
            file.write_text(f"import sys; sys.path.append({str(firmware)!a})\n")
            build_data["force_include_editable"] = {str(file): file.name}
            self.build_config.dev_mode_dirs[:] = ["/nowhere"]  # Hatch's own line cannot be empty.
