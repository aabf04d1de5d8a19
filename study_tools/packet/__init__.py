"""What an ethics board, a registry and Prolific's set-up form ask for."""
