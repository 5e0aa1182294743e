"""A player's results: rows that merge as a union, and the figures that are folded from them."""
