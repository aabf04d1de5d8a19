"""The study file's keys and its reading, with the paper's study as a preset."""
