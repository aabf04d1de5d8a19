"""The names of this computer, whose traffic needs no HTTPS and takes no proxy."""

LOOPBACK = {"127.0.0.1", "localhost"}
