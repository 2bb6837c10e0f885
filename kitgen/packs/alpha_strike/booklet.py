"""The chapter's tables that are put together from others."""

from kitgen.packs.alpha_strike.damage import CODES
from kitgen.rules.figures import Figures, Listing
from kitgen.rules.rulebook import Rules

_CARD = ("pv", "size", "damage", "armor", "structure")


def figures(rules: Rules, year: int) -> Figures:
    return {
        "criticals": _criticals(rules),
        "estimates": _estimates(rules),
        "turrets": _turrets(rules),
    }


def _criticals(rules: Rules) -> Listing:
    table, rows = rules.table("strike.criticals"), []
    for column in table.columns:
        rows.append(("", table.label(column.key).upper(), ""))
        rows += [(CODES[row.key], row.text("effect"), row.text("boxes")) for row in column.rows]
    return Listing(table.spec.title, ("Letter", "Each hit", "Boxes"), rows, table.spec.when)


def _estimates(rules: Rules) -> Listing:
    table, rows = rules.table("strike.estimates"), []
    for column in table.columns:
        rows.append((table.label(column.key).upper(), *[""] * len(_CARD)))
        rows += [(row.label, *map(row.text, _CARD)) for row in column.rows]
    return Listing(table.spec.title, ("Class", *map(table.label, _CARD)), rows, table.spec.when)


def _turrets(rules: Rules) -> Listing:
    rows = []
    for weapon in rules.column("turret.type").rows if "turret.type" in rules.tables else ():
        names = (f"{weapon.label} turret", f"Dual {weapon.label} turret")
        single, dual = map(rules.catalogue.alpha_strike_of, names)
        if single and dual:
            rows.append((weapon.label, single.damage, str(single.pv), dual.damage, str(dual.pv)))
    headings = ("Weapon", "Damage", "PV", "Dual", "PV")
    return Listing("Turrets by weapon", headings, rows, "Their other figures are any turret’s.")
