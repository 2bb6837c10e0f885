"""People, units, lances and ships."""
