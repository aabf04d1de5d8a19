"""The test stage, in which people take the test and so become test-takers."""
