"""Drafting, publishing and paying through Prolific's API."""
