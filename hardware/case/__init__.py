"""The printed case: its generated OpenSCAD inputs, its build and its checks."""
