"""Repairs, refits and parts."""
