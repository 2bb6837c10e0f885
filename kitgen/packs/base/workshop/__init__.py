"""Repairs, parts in store and platoons' equipment."""
