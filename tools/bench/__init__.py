"""`make bench`: every figure in docs/speed.md."""
