"""Screens draw, and decide nothing. Only `secret.py` is ever handed a secret."""
