"""The community's board files. Readers return plain rows; `Layout` and `Position` check the rest."""
