"""Power cuts, failing disks and long runs. See docs/durability.md."""
