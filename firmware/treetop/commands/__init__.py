"""What each command does. `cli.py` imports only the module that it needs."""
