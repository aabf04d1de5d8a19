"""The report. Each section module turns results into blocks, and writing.py saves them."""
