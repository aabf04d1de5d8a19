"""The command line and field work: serving, rehearsal, payments and the study packet."""
