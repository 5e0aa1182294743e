"""A file for each mode, and for what belongs to none: files, history and results."""
