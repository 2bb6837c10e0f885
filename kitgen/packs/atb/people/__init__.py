"""Recruits, salaries, retention and payouts."""
