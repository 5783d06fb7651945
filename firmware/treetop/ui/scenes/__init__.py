"""Scenes turn gestures into actions, and say which screen and lights to show."""
