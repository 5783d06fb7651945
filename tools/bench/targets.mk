.PHONY: bench

bench: $(VENV)/.solver kernel-packages
	$(BIN)/python -m tools.bench $(ARGS)
