"""What the GM writes in `house/` and kitgen plays: effects, triggers and handouts."""
