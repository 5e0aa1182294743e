"""Cells, settings, positions and layouts: the values that every other part works on."""
