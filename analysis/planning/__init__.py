"""Simulated participants, and the power of a study before it runs."""
