"""Fitting a rolled battle to the evening: its size, and a fair enemy."""
