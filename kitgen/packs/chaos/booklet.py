"""What the play aid works out, rather than quotes."""

from decimal import Decimal
from itertools import pairwise
from math import ceil

from kitgen.model.wording import counted, listed, plain, signed, true_minus
from kitgen.packs.base.battles.battlefield import mapsheets
from kitgen.packs.base.game import Game
from kitgen.packs.chaos import goals, money, pilots
from kitgen.packs.chaos.forces import limits_at
from kitgen.packs.chaos.reputation import figure
from kitgen.packs.chaos.state import Salvagers, Term
from kitgen.rules.figures import Figure, Figures, Listing
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_SIDES = {"attacker": "Attacker", "defender": "Defender", "both": "Both"}
_MANY = 25  # more units than the largest Scale fields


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
        "ground": "the table" if game.open_table else "the mapsheets",
        "zone": goals.zone_in_words(rules),
        "halls": _halls(rules),
        "modifiers": _modifiers(rules),
        "pieces": _terrain(rules),
        "costs": _costs(rules),
        "tracks": _tracks(rules),
        "objectives": _objectives(rules),
        "ladders": _ladders(rules),
    }
    if not game.open_table:
        worked_out["sheets"] = _sheets(rules)
    worked_out |= {row.key: money.by_game(rules, "chaos.prices", row.key) for row in prices}
    return worked_out | {row.key: figure(rules, row.key).text().lstrip("-") for row in marks}


def _halls(rules: Rules) -> Listing:
    rows = [
        (row.label, row.text("grade"), f"{rules.integer('chaos.hall-grades', row.text('grade'))}%")
        for row in rules.column("chaos.halls").rows
    ]
    return Listing("The halls", ("Hall", "Grade", "Repairs and healing"), rows)


def _modifiers(rules: Rules) -> Listing:
    def steps(row: Row) -> list[str]:
        return [true_minus(signed(n)) if (n := row.integer(term, 0)) else "–" for term in Term]

    headings, book = ("Of the contract", *(term.label for term in Term)), rules.option("book")
    rest = [""] * len(Term)
    rows = [["EMPLOYER", *rest]]
    rows += [[row.label, *steps(row)] for row in rules.column("chaos.employers").rows]
    rows.append(["TYPE", *rest])
    for row in rules.column("chaos.missions").rows:
        months = counted(row.integer(book, row.integer("months")), "month")
        rows.append([f"{row.label}, {months}", *steps(row)])
    when = "Add the employer’s row and the type’s. A variant counts as its type."
    return Listing("Modifiers to the steps", headings, rows, when)


def _terrain(rules: Rules) -> Listing:
    alike: dict[str, dict[str, None]] = {}
    for row in rules.column("chaos.terrain").rows:
        if ground := rules.column("map.sheets").get(row.result):
            alike.setdefault(ground.text(), {})[row.label] = None
    rows = [(listed(names, "or"), lay) for lay, names in alike.items()]
    return Listing("What to lay", ("Terrain", "Lay"), rows)


def _sheets(rules: Rules) -> Listing:
    """As `lay_the_map` cuts a track's ground down."""
    terms = rules.column("battle.track", side="attacking")
    across, down = mapsheets(rules, *(terms.row(side).integer() for side in ("width", "height")))
    sizes: dict[tuple[int, int], int] = {}
    for minis in range(1, _MANY):
        most = min(int(rules.option("sheet-limit")), rules.integer("evening.sheets", minis))
        depth = min(down, most, rules.integer("evening.limits", "approach"))
        cut = (min(across, most // depth), depth) if rules.is_on("close-maps") else (across, down)
        sizes.setdefault(cut, minis)
    starts = [*sizes.values(), 0]
    rows = [
        (f"{first} to {after - 1}" if after else f"{first} or more", str(wide), str(deep))
        for (wide, deep), (first, after) in zip(sizes, pairwise(starts), strict=True)
    ]
    return Listing("Mapsheets", ("Units in all", "Across", "Home to home"), rows)


def _costs(rules: Rules) -> Listing:
    a_ton, a_unit = (money.by_game(rules, "chaos.prices", f"rearm-{k}") for k in ("ton", "unit"))
    rearming = {"Rearming, a ton": a_ton, "Rearming, a unit": a_unit}
    apart = ("clan", "vehicle", "box-buy", "box-sell")  # the chapter gives them in words
    rows = [(label, plain(price)) for label, price in rearming.items() if price]
    rows += [(r.label, r.text()) for r in rules.column("chaos.costs").rows if r.key not in apart]
    return Listing("Other costs", ("For", "SP"), rows)


def _turns(rules: Rules, kind: str) -> str:
    small, large = (goals.lay_down(rules, kind, s, attacking=True).turns for s in (1, 2))
    return f"{small}" + f" ({large} from Scale 2)" * (small != large)


def _tracks(rules: Rules) -> Listing:
    rows = [
        (row.label, _turns(rules, row.key), row.choice(Salvagers, "salvage").label)
        for row in rules.column("chaos.tracks").rows
    ]
    return Listing("Turns and salvage", ("Track", "Turns", "Who salvages"), rows)


def _objectives(rules: Rules) -> Listing:
    """Each track whole, so that it can be set up and scored from one place."""
    table = rules.table("chaos.objectives")
    rows: list[tuple[str, str, str]] = []
    for column in table.columns:
        rows.append((table.label(column.key).upper(), "", ""))
        if track := rules.column("chaos.tracks").get(column.key):
            set_up = rules.column("chaos.set-up").get(column.key)
            salvagers = track.choice(Salvagers, "salvage").label.lower()
            terms = f"Turns: {_turns(rules, column.key)}. Salvage: {salvagers}. "
            words = goals.worded(rules, set_up.text("text"), None) if set_up else ""
            rows.append(("Set-up", (terms + words).strip(), ""))
        rows += [
            (
                _SIDES.get(row.text("side"), ""),
                goals.worded(rules, row.text("text"), None),
                row.text("vp") + " each" * row.flag("each"),
            )
            for row in column.rows
        ]
    when = "Down means crippled or worse. A share is of what the side started with."
    return Listing("The tracks", ("Side", "Objective", "VP"), rows, when)


def _ladders(rules: Rules) -> Listing:
    table = rules.table(pilots.LADDERS)
    rows: list[tuple[str, str, str]] = []
    for key in (*map(str.lower, Game.of(rules).skill_names), pilots.EDGE, pilots.ABILITY):
        rows.append((table.label(key).upper(), "", ""))
        steps = (row for row in rules.column(pilots.LADDERS, column=key).rows if row.integer("sp"))
        rows += [(row.label, f"{row.integer('sp'):,}", row.text("handicap")) for row in steps]
    return Listing(table.spec.title, ("Gives", "SP placed", "Handicap"), rows, table.spec.when)
