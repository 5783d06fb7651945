.PHONY: hardware-sheets

SHEET_PACKAGES = poppler-utils fonts-liberation

# Installing the packages needs Debian or Ubuntu, and root.
hardware-sheets: $(VENV)/.installed
	dpkg -s $(SHEET_PACKAGES) >/dev/null 2>&1 || { apt-get update && \
		apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends $(SHEET_PACKAGES); }
	$(BIN)/python -m hardware.sheets.build
	$(BIN)/python -m hardware.sheets.check
