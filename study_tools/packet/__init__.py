"""What an ethics board, a registry and a recruiter's set-up form ask for."""
