"""A public data folder, with all that a journal asks for beside it."""
