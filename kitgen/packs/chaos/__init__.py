"""Chaos Campaign: a warchest of Support Points, contracts in steps, and tracks."""
