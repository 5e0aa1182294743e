"""A file for each mode, and for the two things that belong to none: files and results."""
