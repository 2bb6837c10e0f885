"""What only the desk asks: pick-lists, filled forms, overviews and downloads."""
