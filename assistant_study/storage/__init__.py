"""Sessions, slots and records in the database, and the database's format."""
