"""What a study and its server need before anyone is paid."""
