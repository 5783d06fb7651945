"""Games in progress: the rules joined with chance, undo and saving."""
