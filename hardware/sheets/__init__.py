"""The printable sheets: a faceplate, a card of the controls and a Par-Trees-i board."""
