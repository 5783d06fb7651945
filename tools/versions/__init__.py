"""Runs the test suite with the oldest and the newest libraries."""
