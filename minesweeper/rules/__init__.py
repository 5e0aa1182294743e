"""The rules: what a move does, the state of a game, its record and its score."""
