"""Platoons' operations, prisoners and the spoils of battle."""
