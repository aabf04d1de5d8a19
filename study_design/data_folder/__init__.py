"""The files that a study exports, and their columns."""
