"""Tables that the book joins, so that a reader finds in one line what the rules keep in several."""

from collections.abc import Iterable
from itertools import zip_longest

from kitgen.model.names import title
from kitgen.model.people import Level
from kitgen.model.wording import plain, signed, true_minus
from kitgen.packs.atb.contracts.parties import enemy_table
from kitgen.packs.base.universe.factions import is_out_of_time, party, without_comstar
from kitgen.packs.base.universe.powers import as_employer
from kitgen.rules.figures import Listing
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_CLAUSES = ("command", "salvage", "support", "transport")
_PAID_ROLES = {
    "mechwarrior": "MechWarrior",
    "vehicle-crew": "Vehicle crew",
    "tech": "Tech",
    "doctor": "Doctor",
    "admin": "Admin",
}
_CLAN_YEAR = 3050  # the first in which an enemy table names a Clan


def figures(rules: Rules, year: int) -> dict[str, Listing]:
    missions = _missions(rules, year)
    return {
        "employers": _employers(rules, year),
        "missions": missions,
        "forces": _without_terms(missions),
        "terms": _without_terms(missions, "Months"),
        "salaries": _salaries(rules),
        "lances": _lances(rules),
        "event": _by_result(rules, "event.roll"),
        "special": _by_result(rules, "special.type"),
        "big": _by_result(rules, "big.type"),
        "effects": _effects(rules, year),
        "weather": _weather(rules),
        "abilities": _abilities(rules),
    }


def _employers(rules: Rules, year: int) -> Listing:
    rows = []
    for row in rules.column("contract.employer", year=year).rows:
        enemies = enemy_table(rules, row.result, year)
        if enemies is None:
            rows.append((rolls_for(row), row.label, "", ""))
            continue
        employer = as_employer(party(rules, row.result, year))
        quarrels = ", ".join(
            f"{rolls_for(each)}\N{NO-BREAK SPACE}{_side(rules, each, year)}"
            for each in rules.column(enemies, year=year).rows
        )
        rows.append(
            (
                rolls_for(row),
                "Reroll" if is_out_of_time(rules, employer.id, year) else employer.name,
                rules.row("contract.terms-by-employer", employer.kind).label,
                quarrels,
            )
        )
    usual = rules.table(rules.column("contract.enemy").rows[0].result).dice
    headings = (
        str(rules.table("contract.employer").dice),
        "Employer",
        "Class",
        f"Its enemy, on {usual}",
    )
    return Listing("Employers and their enemies", headings, rows)


def _side(rules: Rules, row: Row, year: int) -> str:
    if is_out_of_time(rules, row.result, year):
        return "reroll"
    is_renamed = rules.column("faction.changes").get(row.result)
    return party(rules, row.result, year).name if is_renamed else row.label


def _missions(rules: Rules, year: int) -> Listing:
    has_clans, rows = year >= _CLAN_YEAR, []
    words = rules.table("contract.missions").spec.labels
    for terms in rules.column("contract.terms-by-mission").rows:
        kind = rules.row("contract.missions", terms.key)
        forces = rules.column("contract.force-modifiers").get(terms.key)
        rebels, clans = kind.text("rebels"), kind.text("clans")
        rows.append(
            (
                terms.label,
                *(title(kind.text(name)) for name in ("kind", "role")),
                words.get(f"rebels.{rebels}", title(rebels)),
                *[words.get(f"clans.{clans}", title(clans))] * has_clans,
                *(_modifier(forces.integer(side) if forces else 0) for side in ("ally", "enemy")),
                *(_modifier(terms.integer(clause)) for clause in _CLAUSES),
                terms.text("months"),
                terms.text("pay"),
            )
        )
    headings = (
        *(
            "Mission",
            "Kind",
            "Role",
            "Against rebels",
            *["Clan line"] * has_clans,
            "Allies",
            "Enemy",
        ),
        *(*map(title, _CLAUSES), "Months", "Pay ×"),
    )
    return Listing("What each mission asks and pays", headings, rows)


def _without_terms(missions: Listing, *kept: str) -> Listing:
    """For a pack that has clauses and pay of its own."""
    end = missions.headings.index(title(_CLAUSES[0]))
    places = [*range(end), *map(missions.headings.index, kept)]
    headings, *rows = ([row[n] for n in places] for row in (missions.headings, *missions.rows))
    return Listing("What each mission asks", headings, rows)


def _salaries(rules: Rules) -> Listing:
    factors = [rules.number("money.salary-factor", level) for level in Level]
    bases = {name: rules.number("money.salary", role) for role, name in _PAID_ROLES.items()}
    rows = [(name, *(plain(base * factor) for factor in factors)) for name, base in bases.items()]
    return Listing("Monthly salary", ("Each", *(level.label for level in Level)), rows)


def _lances(rules: Rules) -> Listing:
    table = rules.table("opfor.lances")
    columns = [[f"{rolls_for(row)}: {row.label}" for row in each.rows] for each in table.columns]
    headings = [title(column.key) for column in table.columns]
    rows = list(zip_longest(*columns, fillvalue=""))
    return Listing(table.spec.title, headings, rows, f"Roll {table.dice}.")


def _by_result(rules: Rules, table_id: str) -> Listing:
    """A line for each result, with the rolls that give it under each kind of mission."""
    table = rules.table(table_id)
    rolled = sorted(
        (row for column in table.columns for row in column.rows),
        key=lambda row: row.span.bounds if row.span else (0, 0),
    )
    rows = [
        (result, *(_rolls_giving(result, column.rows) for column in table.columns))
        for result in dict.fromkeys(row.label for row in rolled)
    ]
    headings = (
        f"On {table.dice}",
        *(title(column.key).partition(" ")[0] for column in table.columns),
    )
    return Listing(table.spec.title, headings, rows)


def _rolls_giving(result: str, rows: Iterable[Row]) -> str:
    return ", ".join(rolls_for(row) for row in rows if row.label == result) or "–"


def _effects(rules: Rules, year: int) -> Listing:
    words, rows = rules.table("event.effects").spec.labels, []
    for row in rules.column("event.effects").rows:
        change, lasts = row.text("changes", ""), row.text("lasts", "")
        effect = words.get(f"changes.{change}", title(change)) or "None"
        effect += f" {_modifier(row.integer('by'))}" if "by" in row.values else ""
        effect += f", {words.get(f'lasts.{lasts}', lasts).lower()}" if lasts else ""
        remarks = ["Breach."] * row.flag("breach") + ["Secret."] * (not row.flag("told"))
        name = without_comstar(rules, row.label, year)
        rows.append((name, " ".join([f"{effect}.", *remarks])))
    return Listing("What events do", ("Event", "Effect"), rows)


def _weather(rules: Rules) -> Listing:
    table, effects = rules.table("map.weather-strength"), rules.column("table.weather")
    words, rows = rules.table("table.weather").spec.labels, []
    mildest = rules.integer("evening.limits", "to-hit")
    for column in table.columns:
        for row in column.rows:
            effect, kind = effects.get(row.result), title(column.key) * (row is column.rows[0])
            if effect and rules.is_on("mild-weather") and effect.integer("worst", 0) > mildest:
                rows.append((kind, rolls_for(row), row.label, "Reroll"))
                continue
            told = [effect.text("attacks")] if effect else []
            if effect and (piloting := effect.text("piloting", "")):
                told.append(f"Piloting {piloting}")
            if effect and (victims := effect.text("too-much-for", "")):
                told.append(f"too much for {words.get(f'too-much-for.{victims}', victims)}")
            rows.append((kind, rolls_for(row), row.label, "; ".join(told) or "–"))
    return Listing("Strength of the weather", ("", str(table.dice), "Strength", "To hit"), rows)


def _abilities(rules: Rules) -> Listing:
    effects = rules.column("company.ability-effects")

    def line(roll: str, ability: str, row: Row, needs: str) -> tuple[str, ...]:
        effect = effects.get(ability)
        price = row.text("xp", "–")
        return (roll, row.label, effect.label if effect else "", price, title(needs) or "–")

    rolled = rules.column("company.abilities").rows
    rows = [line(rolls_for(row), row.result, row, row.text("needs", "")) for row in rolled]
    later = rules.column("company.ability-upgrades").rows
    rows += [line("–", row.key, row, row.text("after")) for row in later]
    dice = str(rules.table("company.abilities").dice)
    return Listing("Special abilities", (dice, "Ability", "In battle", "XP", "Needs"), rows)


def rolls_for(row: Row) -> str:
    return row.span.label if row.span else row.label


def _modifier(value: int) -> str:
    return true_minus(signed(value)) if value else "–"
