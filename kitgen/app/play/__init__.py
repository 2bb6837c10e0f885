"""Changing a campaign: commands, undo, and forecasts of play."""
