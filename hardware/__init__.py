"""What to buy, wire and print."""
