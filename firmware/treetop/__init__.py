"""A Raspberry Pi companion for board games. Only `treetop.mock` is public API."""

__version__ = "0.1.0"
