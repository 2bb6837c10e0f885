"""What the play aid works out, rather than quotes."""

from decimal import Decimal
from math import ceil

from kitgen.model.wording import plain
from kitgen.packs.base.game import Game
from kitgen.packs.chaos import goals, money, pilots
from kitgen.packs.chaos.forces import limits_at
from kitgen.packs.chaos.reputation import figure
from kitgen.packs.chaos.state import Salvagers
from kitgen.rules.figures import Figure, Figures, Listing
from kitgen.rules.rulebook import Rules

_SIDES = {"attacker": "A", "defender": "D", "both": "Both"}


def figures(rules: Rules, year: int) -> Figures:
    game, limits = Game.of(rules), limits_at(rules, 1)
    prices = rules.column("chaos.prices", game=game.id).rows
    marks = rules.column("chaos.reputation", book=rules.option("book")).rows
    a_pv = max(Decimal(1), rules.number("chaos.pilots", "bv-pv"))
    worked_out: dict[str, Figure] = {
        "points": f"{limits.points:,} {game.strength_name}",
        "units": limits.units,
        "support": limits.support,
        "strength": game.strength_name,
        "counted-from": ceil(rules.number("chaos.pilots", "counted-from") / a_pv),
        "handicap-a-pv": plain(round(a_pv / max(1, rules.integer("chaos.pilots", "handicap")), 1)),
        "tracks": _tracks(rules),
        "objectives": _objectives(rules),
        "ladders": _ladders(rules),
    }
    worked_out |= {row.key: money.by_game(rules, "chaos.prices", row.key) for row in prices}
    return worked_out | {row.key: figure(rules, row.key).text().lstrip("-") for row in marks}


def _tracks(rules: Rules) -> Listing:
    rows = []
    for row in rules.column("chaos.tracks").rows:
        small, large = (goals.lay_down(rules, row.key, s, attacking=True).turns for s in (1, 2))
        turns = f"{small}" + f", or {large} from Scale 2" * (small != large)
        rows.append((row.label, turns, row.choice(Salvagers, "salvage").label))
    return Listing("The tracks", ("Track", "Turns", "Who salvages"), rows)


def _objectives(rules: Rules) -> Listing:
    table = rules.table("chaos.objectives")
    rows: list[tuple[str, str, str]] = []
    for column in table.columns:
        rows.append((table.label(column.key).upper(), "", ""))
        rows += [
            (
                goals.worded(rules, row.text("text"), None),
                _SIDES.get(row.text("side"), ""),
                row.text("vp") + " each" * row.flag("each"),
            )
            for row in column.rows
        ]
    when = "A is the attacker, and D the defender. Down means destroyed or crippled."
    return Listing("Objectives", ("Objective", "Side", "VP"), rows, when)


def _ladders(rules: Rules) -> Listing:
    table = rules.table(pilots.LADDERS)
    rows: list[tuple[str, str, str]] = []
    for key in (*map(str.lower, Game.of(rules).skill_names), pilots.EDGE, pilots.ABILITY):
        rows.append((table.label(key).upper(), "", ""))
        steps = (row for row in rules.column(pilots.LADDERS, column=key).rows if row.integer("sp"))
        rows += [(row.label, f"{row.integer('sp'):,}", row.text("handicap")) for row in steps]
    return Listing(table.spec.title, ("Gives", "SP placed", "Handicap"), rows, table.spec.when)
