"""The bonus, and amounts of money."""
