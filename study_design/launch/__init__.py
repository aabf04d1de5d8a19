"""Building a study, and what it and its server need before anyone is paid."""
