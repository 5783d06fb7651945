"""The box in a browser: a web page wired to the mock pins."""
