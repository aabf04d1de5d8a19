"""What a study declares: the study file, the conditions and the questions."""
