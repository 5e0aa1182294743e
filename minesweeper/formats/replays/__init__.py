"""Other programs' replays. Each reader gives a `Recording`: a layout, and what the mouse did."""
