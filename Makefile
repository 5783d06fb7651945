# Every target sets up what it needs, in $(VENV).
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: play test lint format gallery screenshot packaging browser

play: $(VENV)/.installed
	$(BIN)/treetop sim $(ARGS)

test: $(VENV)/.dev browser
	$(BIN)/pytest -n auto $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

gallery: $(VENV)/.dev
	$(BIN)/python -m tools.gallery

screenshot: $(VENV)/.dev browser
	$(BIN)/python -m tools.screenshot

packaging: $(VENV)/.dev
	$(BIN)/python -m tools.packaging

browser: $(VENV)/.dev
	$(BIN)/python -m tools.browser

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
