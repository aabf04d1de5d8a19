"""The bonus, amounts of money, and the record of who is paid."""
