"""Fitting a battle to the group's table, miniatures and mapsheets."""
