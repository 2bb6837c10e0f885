"""Correcting a result after play has gone on."""
