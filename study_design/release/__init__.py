"""Which files make up a release, and whether those at hand are as released."""
