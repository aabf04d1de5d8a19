"""What a study declares: its traits, arms and questions, and the study file's other keys."""
