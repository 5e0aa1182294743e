"""The rules: what a move does, the course of a game, its record and its score."""
