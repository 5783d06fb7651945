#!/bin/busybox sh
# The guest's first process: it makes two GPIO chips, runs /job, and reports how that ended.
set -e
/bin/busybox --install -s /bin
export PATH=/bin
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
mount -t tmpfs tmpfs /tmp
mount -t debugfs debugfs /sys/kernel/debug
mount -t tracefs tracefs /sys/kernel/tracing
for module in /modules/*; do insmod "$module"; done
mount -t configfs configfs /sys/kernel/config

while read -r tag place; do
    mkdir -p "$place"
    mount -t 9p -o trans=virtio,version=9p2000.L,ro,cache=loose,msize=512000 "$tag" "$place"
done < /shares

make_chip() {
    device=/sys/kernel/config/gpio-sim/$1
    mkdir "$device" "$device/bank"
    echo 58 > "$device/bank/num_lines"
    printf %s "$2" > "$device/bank/label"
    echo 1 > "$device/live"
}
# The decoy comes first, so that a program which assumes chip 0 gets the wrong one.
make_chip decoy raspberrypi-exp-gpio
make_chip header pinctrl-bcm2711

# gpiozero needs a board revision. This one is a Pi 4.
printf 'Revision\t: c03111\n' > /cpuinfo
mount --bind /cpuinfo /proc/cpuinfo

status=0
sh /job || status=$?
echo "guest exit status: $status"
poweroff -f
