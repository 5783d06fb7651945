.PHONY: hardware-case

CASE_PACKAGES = openscad xvfb xauth libgl1-mesa-dri

# Installing the packages needs Debian or Ubuntu, and root.
hardware-case: $(VENV)/.installed
	dpkg -s $(CASE_PACKAGES) >/dev/null 2>&1 || { apt-get update && \
		apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends $(CASE_PACKAGES); }
	$(BIN)/python -m pip install --quiet --requirement hardware/case/requirements.txt
	$(BIN)/python -m hardware.case.build
	$(BIN)/python -m hardware.case.check
