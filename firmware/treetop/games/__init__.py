"""The rules: frozen states, actions, views and records. No I/O, clock or chance."""
