.PHONY: hardware-breadboard

hardware-breadboard: $(VENV)/.dev
	$(BIN)/python -m hardware.breadboard.build
	$(BIN)/pytest -q tests/hardware/test_breadboard*.py
