"""A tiny campaign system, and a game of it."""
