#!/bin/bash
# Unpacks a small arm64 Debian: debian_root.sh SUITE DIRECTORY
# Package scripts are left out, because emulating them takes over 20 minutes.
set -euo pipefail
suite=$1 root=$2

packages=systemd,systemd-sysv,udev,dbus,kmod,iproute2,procps,passwd,ca-certificates
packages+=,python3-venv,python3-pil,python3-smbus2,python3-cbor2,python3-spidev,python3-gpiozero
# shellcheck disable=SC2016  # apt expands these.
mirror=$(apt-get indextargets --format '$(LABEL) $(REPO_URI)' |
    awk '$1 == "Debian" && NF == 2 && !found++ { print $2 }')

rm -rf "$root"
debootstrap --foreign --variant=minbase --arch=arm64 --include="$packages" \
    "$suite" "$root" "${mirror%/}"
for package in "$root"/var/cache/apt/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$root"
    rm "$package"
done

# The little that the package scripts would have done.
cp "$root/usr/share/base-passwd/passwd.master" "$root/etc/passwd"
cp "$root/usr/share/base-passwd/group.master" "$root/etc/group"
cat "$root"/usr/share/ca-certificates/mozilla/*.crt >"$root/etc/ssl/certs/ca-certificates.crt"
ln -sf mawk "$root/usr/bin/awk"
[[ ! -L $root/proc ]] || rm "$root/proc" # In a container, debootstrap links it to itself.
mkdir -p "$root"/{proc,dev,sys}
touch "$root/.unpacked"
