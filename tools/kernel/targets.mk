KERNEL_PACKAGES = busybox-static cpio gcc libelf1 python3-venv qemu-system-x86 xz-utils
REVISION ?= HEAD

.PHONY: check-kernel kernel-packages

check-kernel: $(VENV)/.installed kernel-packages
	$(BIN)/python -m tools.kernel.guest --revision $(REVISION) tools/kernel/checks.py

kernel-packages: APT_GET = $(if $(filter 0,$(shell id -u)),,sudo) apt-get -qq -o DPkg::Lock::Timeout=300
kernel-packages:
	@dpkg -s $(KERNEL_PACKAGES) >/dev/null 2>&1 || \
	{ $(APT_GET) update && $(APT_GET) install -y --no-install-recommends $(KERNEL_PACKAGES); }
