"""What the study is: population, panel, conditions, assistant, assignment, bonus and wording."""

VERSION = "0.7.1"
