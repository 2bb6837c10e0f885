"""Changing a campaign: founding, commands, undo, and forecasts of play."""
