"""A researcher's own copy of the project."""
