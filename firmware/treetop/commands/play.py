"""`treetop run` and `treetop sim`."""

from argparse import Namespace
from pathlib import Path

from treetop import places
from treetop.settings import Settings


def settings_from(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    from treetop.settings.reader import load_settings

    return load_settings(path)


def box_settings_path(arguments: Namespace) -> Path | None:
    installed = places.SERVICE_SETTINGS if places.SERVICE_SETTINGS.exists() else None
    return arguments.config or installed


def run(arguments: Namespace) -> None:
    from treetop import runner

    settings = settings_from(box_settings_path(arguments))
    runner.run(settings, arguments.data_dir or places.box_data_dir())


def sim(arguments: Namespace) -> None:
    from treetop.simulator.server import serve

    serve(
        settings_from(arguments.config),
        arguments.data_dir or places.user_data_dir(),
        port=arguments.port,
        open_browser=not arguments.no_browser,
    )
