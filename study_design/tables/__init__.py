"""Reading what researchers save: tables, the values in them, and text files."""
