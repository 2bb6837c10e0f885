"""A campaign's packs, options and table."""
