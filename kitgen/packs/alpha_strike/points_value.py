"""`points.skill`: what a crew's Skill does to a unit's Point Value."""

from decimal import Decimal

from kitgen.packs.base.game import Skills
from kitgen.rules.rulebook import Rules, per_rules


@per_rules
def adjusted_pv(rules: Rules, points: int, skills: Skills) -> Decimal:
    (skill,) = skills
    better = rules.integer("points.skill", "usual") - skill
    rule = rules.row("points.skill", "better" if better > 0 else "worse")
    step = 1 + max(0, points - rule.integer("start")) // rule.integer("band")
    return Decimal(max(1, points + better * step))
