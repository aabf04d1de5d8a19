"""From a researcher's file to a population of test-takers."""
