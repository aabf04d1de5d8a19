"""Turning the payment file into lists to paste into Prolific."""
