"""What earns Honour and Notoriety, and clearing the one with the other."""

from collections.abc import Mapping
from decimal import Decimal
from math import prod
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Text
from kitgen.model.messages import Message
from kitgen.model.wording import counted
from kitgen.model.working import Modifier, total_value
from kitgen.packs.coopers.state import (
    Deeds,
    Mission,
    Tally,
    Victim,
    publish,
    standing_of,
    whole,
    world_of,
)
from kitgen.rules.rulebook import Rules


def _worth(rules: Rules, deed: str, valuation: int) -> Decimal:
    row = rules.row("coopers.honour", deed)
    return valuation * row.number() / row.number("per")


def mission_honour(rules: Rules, valuation: int, companies: int) -> Modifier:
    if companies == 1:
        alone = whole(_worth(rules, "alone", valuation))
        return Modifier(label="Mission achieved", value=alone, working="Alone")
    value = whole(_worth(rules, "shared", valuation) / companies)
    return Modifier(label="Mission achieved", value=value, working=f"One of {companies} companies")


def objective_honour(rules: Rules, valuation: int, count: int) -> Modifier:
    value = whole(_worth(rules, "objective", valuation) * count)
    return Modifier(label="Key objectives", value=value, working=f"{count} taken single-handed")


def kill_worth(rules: Rules, victim: Victim, *, close: bool = False) -> Decimal:
    traits = ["each", *victim.split("-"), *["close"] * close]
    factors = (rules.number("coopers.kills", trait) for trait in traits if trait != Victim.TROOPS)
    return prod(factors, start=Decimal(1))


def kill_honour(rules: Rules, shot: Mapping[Victim, int], close: Mapping[Victim, int]) -> Modifier:
    total, parts = Decimal(0), []
    for kills, how in ((shot, ""), (close, " in close combat")):
        for victim in filter(kills.get, Victim):
            total += kills[victim] * kill_worth(rules, victim, close=bool(how))
            parts.append(f"{kills[victim]} × {victim.label}{how}")
    return Modifier(label="Kills", value=whole(total), working=", ".join(parts))


def award_honour(rules: Rules, valuation: int, awards: Mapping[str, int]) -> list[Modifier]:
    lines = [
        Modifier(label=rules.row("coopers.awards", key).label, value=points, working="Award")
        for key, points in awards.items()
    ]
    most = int(_worth(rules, "awards", valuation))
    if (excess := total_value(lines) - most) > 0:
        lines.append(Modifier(label="Over the limit", value=-excess, working=f"At most {most}"))
    return lines


def notoriety_lines(rules: Rules, misdeeds: Mapping[str, int]) -> list[Modifier]:
    return [
        Modifier(label=row.label, value=count // row.integer("per") * row.integer(), working=worded)
        for row in rules.column("coopers.notoriety").rows
        if (count := misdeeds.get(row.key)) and (worded := f"{count} counted")
    ]


def score(rules: Rules, mission: Mission, tally: Tally, deeds: Deeds) -> None:
    value = mission.valuation
    lines = [
        *[mission_honour(rules, value, len(mission.tallies))] * bool(tally.achieved),
        objective_honour(rules, value, deeds.objectives),
        kill_honour(rules, deeds.kills, deeds.close),
        *award_honour(rules, value, {key: n for key, n in deeds.awards.items() if n}),
    ]
    tally.deeds, tally.honour = deeds, [line for line in lines if line.value]
    tally.notoriety = notoriety_lines(rules, deeds.misdeeds)


def honour_after(tally: Tally) -> int:
    return max(0, tally.honour_before + total_value(tally.honour) - total_value(tally.notoriety))


def add_to_totals(company: Company, tally: Tally) -> None:
    """`coopers.totals`."""
    standing, shame = standing_of(company), total_value(tally.notoriety)
    tally.honour_before = standing.honour
    standing.honour = honour_after(tally)
    standing.notoriety += shame
    standing.cleared = 0
    tally.after = [standing.honour, standing.notoriety]


def clearing_cost(rules: Rules, company: Company, points: int) -> int:
    first, rise = (rules.integer("coopers.clearing", key) for key in ("first", "rise"))
    before = standing_of(company).cleared
    return points * first + rise * (points * before + points * (points - 1) // 2)


def require_between_missions(turn: Turn, company: Company, rule: str) -> None:
    for mission in world_of(turn.campaign).missions.values():
        if company.id in mission.tallies and not mission.over:
            cause = f"That is done between missions ({rule}), and {mission.title} is being fought."
            turn.forbid(company, cause, "Enter every tally first.")


class Clear(Arguments):
    points: Annotated[int, Field(ge=1, le=10_000), Positional()]


def clear(turn: Turn, company: Company, arguments: Clear) -> None:
    """Spend Honour to remove points of Notoriety."""
    standing, points = standing_of(company), arguments.points
    require_between_missions(turn, company, "coopers.clearing")
    if points > standing.notoriety:
        raise KitgenError(
            f"{company.name} has {standing.notoriety} Notoriety, so it cannot clear {points}."
        )
    cost = clearing_cost(turn.rules, company, points)
    if cost > standing.honour:
        turn.forbid(
            company,
            f"Clearing {counted(points, 'point')} costs {cost} Honour (coopers.clearing), and "
            f"{company.name} has {standing.honour}.",
        )
    standing.honour = max(0, standing.honour - cost)
    standing.notoriety -= points
    standing.cleared += points
    publish(turn, f"{company.name} spends {cost} Honour to clear {points} Notoriety.")


class SetReputation(Arguments):
    honour: Count | None = None
    notoriety: Count | None = None
    memo: Text = Field(default="", description="Why. Everyone reads it in the news.")


def set_reputation(turn: Turn, company: Company, arguments: SetReputation) -> None:
    """Correct a company's Honour or Notoriety."""
    if arguments.honour is None and arguments.notoriety is None:
        raise KitgenError(
            "Nothing is given to change.", Message("Add {honour}, {notoriety} or both.")
        )
    standing = standing_of(company)
    standing.honour = standing.honour if arguments.honour is None else arguments.honour
    standing.notoriety = standing.notoriety if arguments.notoriety is None else arguments.notoriety
    figures = f"{standing.honour} Honour and {standing.notoriety} Notoriety"
    publish(turn, f"{company.name} now has {figures}. {arguments.memo}".strip())
