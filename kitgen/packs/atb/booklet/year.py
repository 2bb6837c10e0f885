"""What the book says of its own year: the Mondays, the hiring halls and the wars."""

import calendar
from datetime import date

from kitgen.model.wording import listed, signed, true_minus
from kitgen.packs.base.universe.factions import is_out_of_time, party
from kitgen.packs.base.universe.powers import hiring_halls
from kitgen.rules.rulebook import Rules

_LEAGUE = "free-worlds-league"
_YEARS_AHEAD = 5  # a campaign goes on past the year of its book


def figures(rules: Rules, year: int) -> dict[str, str]:
    halls = rules.column("contract.hiring-halls")
    open_halls = [halls.row(world).label for world in hiring_halls(rules, date(year, 1, 1))]
    return {
        "number": str(year),
        "marik": "The states of the former League"
        if is_out_of_time(rules, _LEAGUE, year)
        else party(rules, _LEAGUE, year).name,
        "steiner": party(rules, "lyran-commonwealth", year).name,
        "february": str(calendar.monthrange(year, 2)[1]),
        **{f"mondays.{month}": _mondays(year, month) for month in range(1, 13)},
        "parts": true_minus(signed(rules.integer("parts.level-by-year", year))),
        "halls": listed(open_halls, "or") or "none is open",
        "wars": _wars(rules, year) or "No major war is at hand.",
    }


def _mondays(year: int, month: int) -> str:
    weeks = calendar.Calendar(calendar.MONDAY).monthdayscalendar(year, month)
    return ", ".join(str(week[0]) for week in weeks if week[0])


def _wars(rules: Rules, year: int) -> str:
    sentences = []
    for war in rules.column("contract.major-wars").rows:
        first, last = war.integer("from"), war.integer("to", 0)
        if first <= year + _YEARS_AHEAD and year <= (last or year):
            span = f"in {first}" if first == last else f"from {first}" + f" to {last}" * bool(last)
            sides = listed(side.strip() for side in war.text("factions").split(","))
            who = "all the powers" if sides == "All" else f"the {sides}"
            sentences.append(f"In the {war.label}, {span}, the sides are {who}.")
    return " ".join(sentences)
