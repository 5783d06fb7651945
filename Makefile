# Every target sets up what it needs, in $(VENV).
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: play test lint format gallery screenshot packaging browser
.PHONY: translations animation hardware random-games players win-rates yardstick

play: $(VENV)/.installed
	$(BIN)/treetop sim $(ARGS)

test: $(VENV)/.dev browser
	$(BIN)/pytest -n auto $(ARGS)

lint: $(VENV)/.dev $(VENV)/.solver
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

gallery: $(VENV)/.dev
	$(BIN)/python -m tools.gallery $(ARGS)

translations: $(VENV)/.dev
	$(BIN)/python -m tools.translations $(ARGS)

animation: $(VENV)/.dev browser
	$(BIN)/python -m tools.animation

hardware: hardware-breadboard hardware-board hardware-case hardware-sheets

screenshot: $(VENV)/.dev browser
	$(BIN)/python -m tools.screenshot

packaging: $(VENV)/.dev
	$(BIN)/python -m tools.packaging

random-games: $(VENV)/.installed
	$(BIN)/python -m tools.random_games 100000

players: $(VENV)/.solver
	$(BIN)/python -m tools.treetop.build
	$(BIN)/python -m tools.partreesi.build

yardstick: $(VENV)/.solver
	$(BIN)/python -m tools.partreesi.yardstick
	$(BIN)/python -m tools.decision_time

win-rates: $(VENV)/.solver
	$(BIN)/python -m tools.win_rates

browser: $(VENV)/.dev
	$(BIN)/python -m tools.browser

-include tools/*/targets.mk hardware/*/targets.mk

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

$(VENV)/.solver: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --editable '.[solver]'
	touch $@
