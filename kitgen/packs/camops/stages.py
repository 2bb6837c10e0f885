"""The stages of an offer after the hiring hall: its employer, its mission and its clauses."""

from kitgen.engine.rolling import MOST_REROLLS
from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Clause, Contract, Party
from kitgen.model.errors import KitgenError
from kitgen.model.names import title
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.contracts import parties
from kitgen.packs.atb.contracts.clauses import read_clause, settle_clause
from kitgen.packs.base.universe.factions import (
    CLAN,
    HOUSE,
    MINOR,
    PIRATES,
    REBELS,
    exists,
    in_year,
    is_out_of_time,
    party,
    place_of,
)
from kitgen.packs.camops.halls import CHECK, Footing, check, fixed_for
from kitgen.packs.camops.state import CAMOPS, Deal, Job, Profile, Temper
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

INDEPENDENT = "independent"
MAJOR_POWER = "major-power"
NOBLE = "noble"
MEMBERS = "camops.employer-faction"
_MINOR_POWER = "minor-power"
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

    def is_current(row: Row | None) -> bool:
        if row is None:
            return False
        is_back = row.integer("again", year + 1) <= year
        return is_back or row.integer("from", year) <= year <= row.integer("to", year)

    return [
        row.key
        for row in table.rows
        if row.text("class") == employer_class
        and is_current(row)
        and not is_out_of_time(rules, row.key, year)
        and not is_current(table.get(row.text("unless", "")))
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
        is_known = owner and rules.column("faction.list").get(owner)
        profile.state = owner if owner and is_known else roll_member(turn, company.id, MAJOR_POWER)
        name = party_of(rules, profile.state, turn.today.year).name
        turn.report(f"The force serves this state: {name}.", company)
    elif is_out_of_time(rules, profile.state, year := turn.today.year):
        fallen, heir = party_of(rules, profile.state, year), in_year(rules, profile.state, year)
        if exists(rules, fallen.id, company.founded.year):  # or else the GM has overruled its years
            profile.state = roll_member(turn, company.id, MAJOR_POWER) if heir == MINOR else heir
            name = party_of(rules, profile.state, year).name
            turn.report(f"{fallen.name} is no more. The force serves this state: {name}.", company)
    return profile.state


MISSIONS = "camops.terms-by-mission"
_COVERT = "covert"
_SECOND_COLUMNS = ("special", _COVERT)


def mission_row(rules: Rules, mission: str) -> Row:
    return rules.row(MISSIONS, mission)


def months_of(rules: Rules, job: Job) -> int:
    return sum(
        mission_row(rules, part).integer("months") for part in (job.mission, job.then) if part
    )


def fought_as(rules: Rules, mission: str) -> str:
    row = rules.column("camops.fought-as").get(mission)
    return row.result if row else mission


def assign(rules: Rules, contract: Contract, mission: str) -> None:
    contract.mission = fought_as(rules, mission)
    contract.called = None if contract.mission == mission else mission_row(rules, mission).label


def roll_margin(turn: Turn, key: str, footing: Footing, *, seeks_covert: bool) -> int:
    margin = check(turn, key, footing, [footing.from_hall(turn.rules, "mission")])
    return -abs(margin) if seeks_covert else margin


def roll_job(turn: Turn, key: str, column: str, margin: int) -> Job:
    return _follow(turn, key, _roll_column(turn, key, column, margin), margin)


def roll_clan_job(turn: Turn, key: str, column: str, footing: Footing) -> Job:
    """A Clan has no use for special or covert work, and starts again from the check."""
    for _ in range(MOST_REROLLS):
        margin = roll_margin(turn, key, footing, seeks_covert=False)
        result = _roll_column(turn, key, column, margin)
        if result not in _SECOND_COLUMNS:
            break
    return _follow(turn, key, result, margin)


def _roll_column(turn: Turn, key: str, column: str, margin: int) -> str:
    plus = [Modifier(label="Margin", value=margin)]
    return turn.roll("camops.mission", key, {"employer": column}, plus=plus).result


def _follow(turn: Turn, key: str, result: str, margin: int) -> Job:
    plus, covert = [Modifier(label="Margin", value=margin)], False
    for kind in _SECOND_COLUMNS:  # Special may lead on to Covert
        if result == kind:
            subject, covert = f"{key}.{kind}", kind == _COVERT
            result = turn.roll("camops.mission-special", subject, {"kind": kind}, plus=plus).result
    result, _, then = result.partition("-then-")
    mission, _, instead = result.partition("-or-")
    return Job(mission=mission, then=then, instead=instead, covert=covert, margin=margin)


_CLAUSES = "camops.clauses"
_EMPLOYERS = "camops.terms-by-employer"


def special_rows(rules: Rules, job: Job) -> list[Row]:
    applies = {"high-risk": bool(job.then), "covert": job.covert}
    return [rules.row("camops.terms-special", key) for key, is_so in applies.items() if is_so]


def employer_rows(rules: Rules, employer_class: str, tempers: list[Temper]) -> list[Row]:
    keys = [class_row(rules, employer_class).text("terms"), *tempers]
    return [rules.row(_EMPLOYERS, key) for key in keys]


def set_clauses(turn: Turn, offer: Contract, deal: Deal, footing: Footing) -> None:
    """Dice that the offer already has are read again, and not rolled again."""
    rules = turn.rules
    for clause in Clause:
        fixed = fixed_for(rules, deal.force, clause)
        if fixed.result != "roll":
            read_clause(offer.clauses, clause, fixed, fixed.result)
            continue
        if clause not in offer.clause_dice and rules.is_on("clause-bargaining"):
            deal.bargains[clause] = _bargain(turn, f"{offer.id}.{clause}", footing)
        plus = offer.clause_modifiers[clause] = _modifiers(rules, deal, clause, offer.offered.year)
        if clause in offer.clause_dice:
            _read(turn, offer, clause)
        else:
            rolled = turn.roll(_CLAUSES, f"{offer.id}.{clause}", {"clause": clause}, plus=plus)
            offer.clause_dice[clause] = rolled.natural
            settle_clause(turn, offer, clause, rolled.row)


def reread_clauses(turn: Turn, offer: Contract, deal: Deal) -> None:
    """The modifiers have changed. A clause that the GM typed has no dice, and stands."""
    for clause in offer.clause_dice:
        offer.clause_modifiers[clause] = _modifiers(turn.rules, deal, clause, offer.offered.year)
        _read(turn, offer, clause)


def _read(turn: Turn, offer: Contract, clause: Clause) -> None:
    total = offer.clause_dice[clause] + total_value(offer.clause_modifiers[clause])
    row = turn.rules.row(_CLAUSES, total, clause=clause)
    settle_clause(turn, offer, clause, row, keeps_share=True)


def _modifiers(rules: Rules, deal: Deal, clause: Clause, year: int) -> list[Modifier]:
    rows = [
        mission_row(rules, deal.job.mission),
        *special_rows(rules, deal.job),
        *employer_rows(rules, deal.employer_class, deal.tempers),
    ]
    first, last = (rules.integer("camops.lean-years", end) for end in ("first", "last"))
    if not first <= year <= last:
        rows.append(rules.row(_EMPLOYERS, "era"))
    standing = rules.row("camops.terms-by-reputation", deal.reputation)
    modifiers = [
        *(Modifier(label=row.label, value=row.integer(clause)) for row in rows),
        Modifier(label="Reputation", value=standing.integer(clause)),
        *filter(None, [deal.bargains.get(clause)]),
    ]
    return [modifier for modifier in modifiers if modifier.value]


def _bargain(turn: Turn, subject: str, footing: Footing) -> Modifier:
    rules, rule = turn.rules, "camops.bargaining"
    opponent = Modifier(label="Negotiation", value=rules.integer(CHECK, "opponent"))
    ours = turn.throw(rule, f"{subject}-company", "2d6", plus=[footing.skill])
    theirs = turn.throw(rule, f"{subject}-employer", "2d6", plus=[opponent])
    value = int((ours - theirs) / rules.number(CHECK, "share"))  # towards zero
    return Modifier(label="Bargaining", value=value, working=f"{ours} against {theirs}")
