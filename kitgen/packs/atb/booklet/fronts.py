"""How far each front is from the usual starting world, for a group that has no star map."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from kitgen.model.wording import listed
from kitgen.packs.atb.contracts.parties import enemy_table
from kitgen.packs.base.universe.factions import OTHERS, PIRATES, REBELS, is_out_of_time, party
from kitgen.packs.base.universe.powers import suitable_worlds
from kitgen.rules.figures import Figures, Listing
from kitgen.rules.rulebook import Rules

HOME = "Galatea"


def figures(rules: Rules, year: int) -> Figures:
    """None where the engine would not use the map either."""
    stars, day = rules.star_map, date(year, 1, 1)
    home = stars.find(HOME)
    if home is None or rules.table("world.frontier").is_house:
        return {}

    def jumps(employer: str, enemy: str, defender: str) -> str:
        worlds = suitable_worlds(rules, day, employer, enemy, defender)
        return _runs(stars.jumps(home, world) for world in worlds) or "–"

    rows: list[tuple[str, ...]] = []
    for employer in dict.fromkeys(
        r.result for r in rules.column("contract.employer", year=year).rows
    ):
        if table := enemy_table(rules, employer, year):
            name = party(rules, employer, year).name
            rows.append((name, "Rebels or pirates", jumps(employer, PIRATES, employer), "–"))
            rows += [
                (
                    "",
                    party(rules, row.result, year).name,
                    *(jumps(employer, row.result, side) for side in (employer, row.result)),
                )
                for row in rules.column(table, year=year).rows
                if row.result not in (REBELS, PIRATES, OTHERS)
                and not is_out_of_time(rules, row.result, year)
            ]
    headings = ("Employer or host", "Against", "On the employer’s worlds", "On the enemy’s worlds")
    abroad = (row for row in rules.column("contract.missions").rows if row.text("world") == "enemy")
    when = (
        f"These are fought on the enemy’s worlds: {listed(row.label for row in abroad)}. "
        "The rest are fought on the employer’s."
    )
    return {"home": HOME, "jumps": Listing(f"Jumps from {HOME}", headings, rows, when)}


def _runs(numbers: Iterable[int]) -> str:
    """`2–4, 7`."""
    in_order = enumerate(sorted(set(numbers)))
    runs = ([n for _, n in run] for _, run in groupby(in_order, lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
