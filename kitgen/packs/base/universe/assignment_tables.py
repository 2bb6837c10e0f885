"""Rolling a model on the assignment tables."""

from bisect import bisect_right
from itertools import accumulate

from kitgen.engine.turn import Turn
from kitgen.model.contract import Quality
from kitgen.model.names import slug
from kitgen.model.units import Machine, Weight
from kitgen.packs.base.universe.machines import specify
from kitgen.rules.catalogue import Design
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Facts, Row

VEHICLES = "vehicles"
STAR_LEAGUE = "star-league"
GENERAL = "general"  # each unit from the table of a random Great House
_MOST_REROLLS = 10
_MOST_TABLES = 20  # for one unit, since salvage leads from table to table and back


def roll_model(turn: Turn, subject: str, family: str, weight: Weight, quality: Quality) -> Machine:
    if family == GENERAL:
        family = turn.roll("market.house", subject).result
    table = turn.rules.row("rat.tables", family, year=turn.today.year).result
    model = _imported_model(turn, subject, table, family, weight, quality) or model_in(
        turn, roll_built(turn, table, subject, {"weight": weight, "quality": quality})
    )
    if family == STAR_LEAGUE:
        model.lostech = True
    return model


def models_of(rules: Rules, family: str, year: int) -> list[Design]:
    """Every listed model that the family's table could give in that year."""
    families = [row.result for row in rules.column("market.house").rows]
    names = [
        row.result
        for each in (families if family == GENERAL else [family])
        for weight in Weight
        for row in rules.column(
            rules.row("rat.tables", each, year=year).result, weight=weight, year=year
        ).rows
    ]
    designs = map(rules.catalogue.get, dict.fromkeys(names))
    return [design for design in designs if design and design.year <= year]


def roll_built(turn: Turn, table: str, subject: str, facts: Facts) -> Row:
    """Reroll a model that is still to be built. The earliest years may leave no other."""
    year, catalogue = turn.today.year, turn.rules.catalogue
    row = turn.roll(table, subject, facts).row
    for _ in range(_MOST_REROLLS):
        if catalogue.is_built_by(row.result, year):
            break
        rows = turn.rules.resolve(table, {"year": year, **facts})[1].rows
        if not any(catalogue.is_built_by(other.result, year) for other in rows):
            break
        row = turn.roll(table, subject, facts).row
    return row


def _imported_model(
    turn: Turn, subject: str, usual: str, family: str, weight: Weight, quality: Quality
) -> Machine | None:
    """From the group's MegaMek tables, unless none fits or they have a house table instead."""
    rules, year = turn.rules, turn.today.year
    tables = rules.assignments.tables(
        family, weight, quality, None if family == STAR_LEAGUE else year
    )
    if not tables or rules.table("rat.tables").is_house or rules.table(usual).is_house:
        return None
    table = turn.pick("rat.megamek", subject, tables)
    for _ in range(_MOST_TABLES):
        rows = [row for row in rules.assignments.entries(table) if (row.year or 0) <= year]
        if not rows:
            break
        tops = list(accumulate(row.weight for row in rows))
        face = turn.pick(f"rat.{slug(table)[:80]}", subject, range(tops[-1]))
        row = rows[bisect_right(tops, face)]
        if row.year is not None:
            return specify(rules, row.name)
        table = row.name
    return None


def model_in(turn: Turn, row: Row, **known: object) -> Machine:
    if turn.rules.catalogue.get(row.result) is None and "tons" not in row.values:
        row.source.refuse(
            f"gives '{row.result}', which is not on the unit list.",
            f"Write the row as '{row.key}: {{result: {row.result}, tons: 50}}', with its tonnage.",
        )
    tons = row.integer("tons") if "tons" in row.values else None
    return specify(turn.rules, row.result, tons=tons, **known)
