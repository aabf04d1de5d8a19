"""Playing a simulated crowd against a throwaway server, and checking what it stored."""
