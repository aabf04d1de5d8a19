"""What a session freezes, who recruits for it, and the record of who is paid."""
