"""A battle's briefing: the players' page, the GM sheet, and orders for an enemy player."""
