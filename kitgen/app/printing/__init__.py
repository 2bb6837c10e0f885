"""Documents and sets of them, as files."""
