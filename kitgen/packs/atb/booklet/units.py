"""Each assignment table of the year, with the figures of every model beside it."""

from collections.abc import Iterable

from kitgen.model.units import Technology
from kitgen.model.wording import listed
from kitgen.packs.atb.booklet.joined_tables import rolls_for
from kitgen.packs.atb.contracts.parties import enemy_table
from kitgen.packs.base.game import Game
from kitgen.packs.base.universe.factions import is_out_of_time, party
from kitgen.packs.base.universe.machines import specify
from kitgen.rules.figures import Listing
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_ROYAL = "special.royal"
_MARKS = {Technology.ADVANCED: "†", Technology.CLAN: "‡"}
_FIGURES = ("T", "Price", "BV", "MP", "A")
_ON_A_CARD = {"BV": "PV", "MP": "Move"}


def figures(rules: Rules, year: int) -> dict[str, Listing]:
    users = _users(rules, year)
    listings = {
        row.key: _units(rules, row.result, year, users.get(row.key, ""))
        for row in rules.column("rat.tables", year=year).rows
    }
    others = {"civilians": "civilian.model", "apcs": "civilian.heavy-apc", "royal": _ROYAL}
    return listings | {name: _units(rules, table, year, "") for name, table in others.items()}


def _users(rules: Rules, year: int) -> dict[str, str]:
    """For each unit table, those who hire or fight in that year and draw on it."""
    employers = rules.column("contract.employer", year=year).rows
    tables = filter(None, (enemy_table(rules, row.result, year) for row in employers))
    enemies = (row for table in tables for row in rules.column(table, year=year).rows)
    known = rules.column("faction.list")
    names: dict[str, list[str]] = {}
    for faction in dict.fromkeys(row.result for row in (*employers, *enemies)):
        if known.get(faction) and not is_out_of_time(rules, faction, year):
            user = party(rules, faction, year)
            names.setdefault(user.units, []).append(user.name)
    return {family: f"Used by: {listed(users)}." for family, users in names.items()}


def _units(rules: Rules, table_id: str, year: int, when: str) -> Listing:
    table, rows = rules.table(table_id), []
    tech = Technology.ADVANCED if table_id == _ROYAL else None
    for column in table.columns:
        if column.key:
            rows.append(("", table.label(column.key).upper(), *[""] * len(_FIGURES)))
        rows += [(rolls_for(row), *_figures(rules, row, year, tech)) for row in column.rows]
    words = _ON_A_CARD if Game.of(rules).open_table else {}
    headings = (str(table.dice), "Model", *(words.get(name, name) for name in _FIGURES))
    return Listing(table.spec.title.partition(",")[0], headings, rows, when)


def _figures(rules: Rules, row: Row, year: int, tech: Technology | None) -> Iterable[str]:
    design = rules.catalogue.get(row.result)
    if design is None and "tons" not in row.values:
        return (row.label, *[""] * len(_FIGURES))
    tons = row.integer("tons") if "tons" in row.values else None
    model = specify(rules, row.result, tons=tons, tech=tech)
    name = model.name + _MARKS.get(model.tech, "")
    name += f" ({design.year})" if design and design.year > year else ""
    ammo = rules.catalogue.ammo_of(model.name)
    if ammo is None:
        weight = rules.row("unit.weight-class", model.tons).result
        ammo = rules.row("unit.estimates", weight).integer("ammo")
    speed = f"{model.walk}j" if model.jump else str(model.walk)
    game = Game.of(rules)
    speed = game.movement(model).replace("″", "") if game.open_table else speed
    return (
        name,
        str(model.tons),
        f"{model.price:,.0f}",
        str(game.strength(model)),
        speed,
        str(ammo),
    )
