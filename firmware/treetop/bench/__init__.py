"""Measures the box against stock luma, on whole games played through the pins."""
