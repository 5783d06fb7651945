"""Par-Trees-i, by Jeff Zeitlin."""
