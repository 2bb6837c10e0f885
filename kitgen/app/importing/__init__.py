"""Bringing users' files into a campaign."""
