"""A battle's size and odds, worked out apart from the engine."""

from kitgen.model.battle import Part

# The TechManual's multipliers.
SKILL = {(0, 1): 2.31, (1, 2): 2.02, (2, 3): 1.68, (3, 4): 1.32, (4, 5): 1, (5, 6): 0.86}
SKILL |= {(6, 7): 0.77, (7, 8): 0.68}


def worth(side):
    units = [unit for unit in side.values() if unit.part not in (Part.CIVILIAN, Part.DROPSHIP)]
    total = sum(unit.bv * SKILL[unit.gunnery, unit.piloting] for unit in units)
    return total / 2 if any(unit.rival for unit in units) else total


def odds(battle):
    return 100 * worth(battle.friends) / worth(battle.enemies)


def minis(battle):
    return len(battle.friends) + len(battle.enemies)


def fits(battle):
    return minis(battle) <= 12 and 75 <= odds(battle) <= 135
