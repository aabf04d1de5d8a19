"""The study's own doors: entry, guesses, downloads and the admin's actions."""
