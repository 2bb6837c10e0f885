"""`kitgen import mekhq`: a campaign made from a MekHQ save."""
