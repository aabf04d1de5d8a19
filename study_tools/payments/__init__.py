"""Working out who is due from the server's record, and the files in a pay folder."""
