"""Weights, gaps, their errors and their tests."""
