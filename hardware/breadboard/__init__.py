"""Draws the breadboard guide from the firmware's pin map."""
