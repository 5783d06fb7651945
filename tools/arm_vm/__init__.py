"""Runs the installer and the service in arm64 virtual machines."""
