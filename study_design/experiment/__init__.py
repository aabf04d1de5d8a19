"""What an experiment is made of: its traits, arms, questions and the kinds of each."""
