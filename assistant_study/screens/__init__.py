"""How a participant's page is found, filled in and rendered."""
