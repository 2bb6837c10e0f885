"""A campaign's facts as files for other programs."""
