"""People, units and lances."""
