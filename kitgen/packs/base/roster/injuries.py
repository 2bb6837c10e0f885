"""Permanent injuries."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import Injury
from kitgen.packs.base.game import Game


def roll_injury(turn: Turn, company: Company, key: str, subject: str, hits: int) -> None:
    """`injury.permanent`, for someone who ends a battle with this many hits."""
    first = turn.rules.table("injury.permanent").columns[0].span
    if not ((first and first.low) or 0) <= hits < Game.of(turn.rules).fatal_hits:
        return
    if turn.roll("injury.permanent", subject, {"hits": hits}).result == "injured":
        person = company.people[key]
        injury = turn.roll("injury.kind", subject).row.choice(Injury)
        person.injuries.append(injury)
        turn.report(f"{person.name} is permanently injured: {injury.label} is 1 worse.", company)
