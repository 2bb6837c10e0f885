"""Factions, the star map, the unit list and the assignment tables."""
