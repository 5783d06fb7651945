#!/bin/bash
# Runs as root inside the VM, once in each of its two boots.
set -Eeuo pipefail
installer=/check/clone/install/install.sh
settings=/etc/treetop/settings.toml
chip=$(echo /sys/devices/platform/gpio-sim.0/gpiochip*)

failed() {
    echo "CHECK failed at line $1: $2"
    journalctl --no-pager -n 40 -u treetop
    systemctl poweroff --force --force
}
trap 'failed $LINENO "$BASH_COMMAND"' ERR

passed() { echo "CHECK ok (${SECONDS} s): $*"; }
not() { if "$@"; then return 1; fi; }
show() { systemctl show --value -p "$1" treetop; }
lit() { [[ $(<"$chip/sim_gpio$1/value") == 1 ]]; }
games() { setpriv --reuid treetop --regid treetop --init-groups treetop games; }
replaced() { [[ $(show MainPID) != "$1" && $(show SubState) == running ]]; }

within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.2
    done
}

press() {
    echo pull-down >"$chip/sim_gpio$1/pull"
    sleep 0.25
    echo pull-up >"$chip/sim_gpio$1/pull"
    sleep 1.5
}

check_install() {
    $installer --yes | tee /check/output
    grep -q 'sudo reboot' /check/output
    grep -q i2c_arm_baudrate=400000 /boot/firmware/config.txt
    passed "installs"
    systemd-analyze verify --recursive-errors=no /etc/systemd/system/treetop*
    passed "systemd-analyze verify;$(systemd-analyze security treetop | tail -1 | cut -d: -f2)"
}

check_service() {
    local pid
    pid=$(show MainPID)
    [[ $(ps -o user= -p "$pid") == treetop ]]
    grep -qE '^CapBnd:\s+0+$' "/proc/$pid/status"
    grep -qE '^Seccomp:\s+2$' "/proc/$pid/status"
    grep -qE '^Max core file size +0 +0 ' "/proc/$pid/limits"
    [[ $(stat -c '%U %a' /var/lib/treetop) == 'treetop 700' ]]
    passed "runs as treetop, with no capabilities and no core dumps"

    sleep 5
    not lit 16
    press 5
    press 4
    within 10 lit 16
    passed "ROLL and the red seat light the red LED"

    [[ -z $(ss -Htuwan) && -z $(nsenter --target "$pid" --net ss -Htuwan) ]]
    passed "no network port"

    for _ in 1 2 3 4; do press 5; done # Far enough to have a saved game.
    sleep 25
    [[ $(show MainPID) == "$pid" ]]
    passed "keeps the watchdog fed"

    kill -KILL "$pid"
    within 90 replaced "$pid"
    passed "returns after SIGKILL"
}

check_sandbox() {
    local drop_in=/run/systemd/system/treetop.service.d pid
    mkdir -p $drop_in
    install -d -m 777 /check/open-to-all
    printf '[Service]\nExecStartPre=/usr/bin/python3 /check/sandbox_probe.py\n' >$drop_in/probe.conf
    systemctl daemon-reload
    pid=$(show MainPID)
    kill -STOP "$pid"
    within 120 replaced "$pid"
    passed "returns after a hang"
    [[ $(show ExecStartPre) == *sandbox_probe.py*code=exited\ \;\ status=0* ]]
    passed "the sandbox allows I2C and SPI, and refuses other devices, IP sockets and writes elsewhere"
    rm -r $drop_in
    systemctl daemon-reload
}

check_upgrade() {
    local before
    before=$(readlink /opt/treetop/current)
    printf '[seats.red]\nname = "Zoe"\n' >>$settings
    sha256sum $settings /boot/firmware/config.txt >/check/sums
    games | tee /check/games
    grep -qi trouble /check/games
    $installer --yes
    [[ ! -e $before && $(show SubState) == running ]]
    sha256sum --check /check/sums
    games | cmp - /check/games
    passed "upgrades, keeping games and settings"
}

check_uninstall() {
    $installer --uninstall --yes
    not pgrep -f 'treetop run'
    not getent passwd treetop
    [[ -z $(find /etc/systemd /opt /usr/local/bin /etc/modules-load.d -name 'treetop*') ]]
    cmp /boot/firmware/config.txt /check/config.txt
    grep -q Zoe $settings
    [[ -n $(ls /var/lib/treetop) ]]
    passed "uninstalls, keeping games and settings"
}

if [[ ! -e /check/first-boot-done ]]; then
    /check/prepare.sh
    check_install
    check_service
    check_sandbox
    check_upgrade
    touch /check/first-boot-done
    echo "CHECK asking for power-off"
    # As the menu does: as the service's user, and in its view of the files.
    nsenter --target "$(show MainPID)" --mount --setuid "$(id -u treetop)" \
        --setgid "$(id -g treetop)" touch /run/treetop/power-off
    trap - ERR
    sleep 60 || exit 0
    failed $LINENO "still on"
else
    passed "powers off on request"
    within 120 replaced 0
    games | cmp - /check/games
    passed "starts by itself, with its game"
    check_uninstall
    echo "CHECK finished"
    systemctl poweroff --force --force
fi
