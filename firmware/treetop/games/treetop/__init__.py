"""Treetop Trouble, by Martin Kallenborn and Matthias Prinz."""
