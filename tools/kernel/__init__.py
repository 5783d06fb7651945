"""Runs the box on a real Linux kernel, in QEMU, with a simulated GPIO chip."""
