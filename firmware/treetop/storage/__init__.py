"""Saved games and preferences, in SQLite."""
