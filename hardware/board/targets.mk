.PHONY: hardware-board hardware-board-export kicad

KICAD_PACKAGES = kicad kicad-footprints kicad-symbols librsvg2-bin python3-pil
# pcbnew is installed for Debian's own Python, not for the venv's.
BOARD = PYTHONPATH=firmware /usr/bin/python3 -m hardware.board

hardware-board: $(VENV)/.dev kicad
	$(BOARD)
	$(BIN)/pytest -q tests/hardware/test_board*.py

# For a board edited in KiCad: leaves the schematic and the board as they are.
hardware-board-export: $(VENV)/.dev kicad
	$(BOARD) --export-only
	$(BIN)/pytest -q tests/hardware/test_board*.py

# Installing needs Debian 12 or 13 and root.
kicad:
	dpkg -s $(KICAD_PACKAGES) >/dev/null 2>&1 && kicad-cli version | grep -q '^9\.' || \
		sh hardware/board/install-kicad.sh $(KICAD_PACKAGES)
