"""Reading and checking a study's data, and making it fit to publish."""
