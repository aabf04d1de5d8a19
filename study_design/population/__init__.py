"""The test-takers, the panel drawn from them, and the assistant's averages over the rest."""
