"""Markets, parts, refits and the search for ships."""
