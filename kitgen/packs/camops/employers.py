"""Stage 2: the class of an employer, and which of its members it is."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Party
from kitgen.model.errors import KitgenError
from kitgen.model.names import title
from kitgen.packs.atb.contracts import parties
from kitgen.packs.base.universe.factions import CLAN, HOUSE, MINOR, PIRATES, REBELS, party, place_of
from kitgen.packs.camops.halls import Footing
from kitgen.packs.camops.state import CAMOPS, Profile
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

INDEPENDENT = "independent"
MAJOR_POWER = "major-power"
NOBLE = "noble"
MEMBERS = "camops.employer-faction"
_MINOR_POWER = "minor-power"
_COMSTAR = "comstar"
_CITIZEN = "private-citizen"
# For an employer that only Against the Bot's list knows, by its kind there.
_CLASSES = {
    HOUSE: MAJOR_POWER,
    CLAN: MAJOR_POWER,
    _CITIZEN: NOBLE,
    REBELS: NOBLE,
    PIRATES: "mercenary",
    "regional-government": "planetary-government",
}


def class_row(rules: Rules, employer_class: str) -> Row:
    return rules.row("camops.employer-class", employer_class)


def ladder(rules: Rules) -> list[str]:
    """Every class from the lowest row up, with the independents in place of their own row."""
    independents = [row.result for row in rules.column("camops.employer-independent").rows]
    rows = [row.result for row in rules.column("camops.employer").rows]
    return [each for row in rows for each in (independents if row == INDEPENDENT else [row])]


def class_of(rules: Rules, faction: str, year: int) -> str:
    if member := rules.column(MEMBERS).get(faction):
        return member.text("class")
    kind = party(rules, faction, year).kind
    for key in (faction, kind):
        if rules.column("camops.employer-class").get(key):
            return key
    return _CLASSES.get(kind, _MINOR_POWER)


def members(rules: Rules, employer_class: str, year: int) -> list[str]:
    table = rules.column(MEMBERS)

    def exists(row: Row | None) -> bool:
        return row is not None and row.integer("from", year) <= year <= row.integer("to", year)

    return [
        row.key
        for row in table.rows
        if row.text("class") == employer_class
        and exists(row)
        and not exists(table.get(row.text("unless", "")))
    ]


def roll_class(turn: Turn, key: str, footing: Footing) -> str:
    plus = footing.with_reputation(turn.rules, "employer")
    rolled = turn.roll("camops.employer", key, plus=plus).result
    if rolled == INDEPENDENT:
        return roll_independent(turn, key, footing)
    return rolled if members(turn.rules, rolled, turn.today.year) else MAJOR_POWER


def roll_independent(turn: Turn, key: str, footing: Footing) -> str:
    plus = footing.with_reputation(turn.rules, "employer")
    return turn.roll("camops.employer-independent", key, plus=plus).result


def roll_member(turn: Turn, key: str, employer_class: str) -> str:
    """A class with no members, such as a noble, is somebody new each time."""
    rules, year = turn.rules, turn.today.year
    found = members(rules, employer_class, year)
    if not found and any(row.text("class") == employer_class for row in rules.column(MEMBERS).rows):
        raise KitgenError(
            f"There is no {title(employer_class)} in {year}.", "Name another employer."
        )
    return turn.pick(MEMBERS, key, found or [employer_class])


def party_of(rules: Rules, faction: str, year: int) -> Party:
    if faction == NOBLE:
        return party(rules, _CITIZEN, year).model_copy(update={"id": NOBLE, "name": "Minor Noble"})
    known = party(rules, faction, year)
    if member := rules.column(MEMBERS).get(faction):
        known.name = member.label if known.name == title(faction) else known.name
    if faction == _COMSTAR:
        known.units = _COMSTAR
    return known


def employer_of(turn: Turn, key: str, faction: str) -> parties.Employer:
    """With the host whose quarrels it shares, if it has no enemy table of its own."""
    known = party_of(turn.rules, faction, turn.today.year)
    if known.kind == CLAN:  # no table has a Clan as the employer
        return parties.Employer(known.model_copy(update={"kind": HOUSE}), known.id)
    if known.kind in (REBELS, PIRATES):
        known.kind = MINOR
    return parties.Employer(known, parties.roll_employer(turn, key, faction).host)


def own_account(rules: Rules, company: Company, year: int) -> parties.Employer:
    """Pirates work for themselves."""
    band = party(rules, PIRATES, year)
    band.kind, band.name = "mercenary", company.name
    return parties.Employer(band)


def victim_of(rules: Rules, faction: str, year: int) -> Party:
    victim = party_of(rules, faction, year)
    if faction == NOBLE:  # the tables for worlds and forces know only private citizens
        victim.id = _CITIZEN
    return victim


def state_of(turn: Turn, company: Company) -> str:
    """Until the GM names one, a government force serves whoever holds its world."""
    rules, profile = turn.rules, company.kept_by(CAMOPS, Profile)
    if profile.state is None:
        owner = (
            company.place.owner or place_of(rules.star_map, company.place.world, turn.today).owner
        )
        is_known = owner and (rules.column("faction.list").get(owner) or owner == _COMSTAR)
        profile.state = owner if owner and is_known else roll_member(turn, company.id, MAJOR_POWER)
        name = party_of(rules, profile.state, turn.today.year).name
        turn.report(f"The force serves this state: {name}.", company)
    return profile.state
