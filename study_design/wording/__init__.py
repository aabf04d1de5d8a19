"""What participants read, and the study as a session freezes it."""
