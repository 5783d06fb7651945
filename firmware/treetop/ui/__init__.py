"""What the table sees: scenes decide, screens draw."""
