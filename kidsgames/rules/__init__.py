"""Both games as pure functions from a state and a move to a new state and what happened."""
