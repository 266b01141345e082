"""The farm that grows by one thing with each finished game."""
