"""The community's board files. Readers give plain rows, for `Layout` and `Position` to check."""
