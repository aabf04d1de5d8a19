"""The files that a study exports, and all that is known of older formats."""
