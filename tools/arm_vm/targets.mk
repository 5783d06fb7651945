.PHONY: check-install

ARM_VM_PACKAGES = qemu-system-arm debootstrap debian-archive-keyring device-tree-compiler \
	e2fsprogs cpio kmod xz-utils gcc-aarch64-linux-gnu shellcheck

# Needs Debian 12 and root. The installer itself runs only inside the VMs.
check-install: $(VENV)/.dev
	dpkg -s $(ARM_VM_PACKAGES) >/dev/null 2>&1 || { apt-get update && \
		apt-get -o DPkg::Lock::Timeout=300 install -y --no-install-recommends $(ARM_VM_PACKAGES); }
	shellcheck install/*.sh tools/arm_vm/*.sh tools/arm_vm/guest/*.sh tools/arm_vm/guest/init
	$(BIN)/python -m tools.arm_vm.check $(ARGS)
