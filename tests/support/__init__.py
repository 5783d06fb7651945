"""Players and probes that several test files share."""
