"""The only code that reaches below oTree's public API. install.py lists every override."""
