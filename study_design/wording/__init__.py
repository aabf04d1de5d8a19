"""The words for participants, and those for researchers."""
