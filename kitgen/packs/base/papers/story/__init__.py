"""The sentences of a battle's briefing and report, from its record and the `story` tables."""
