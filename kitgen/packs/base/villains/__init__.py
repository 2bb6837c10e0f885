"""Enemies who are remembered: who they are, when they come, and what becomes of them."""
