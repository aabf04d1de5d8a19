"""The tables that a study file compiles into, and their id."""
