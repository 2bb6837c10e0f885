"""MegaMek's names for kitgen's units, people and abilities."""
