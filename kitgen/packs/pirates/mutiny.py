"""`pirates.mutiny` and `pirates.mutiny-fate`."""

from kitgen.engine.turn import Turn
from kitgen.model.battle import UnitResult
from kitgen.model.company import Casualty, Company
from kitgen.model.people import FATAL_HITS, Role
from kitgen.model.units import Damage, UnitKind
from kitgen.model.wording import cbills, counted
from kitgen.packs.base.battles.resolving import roll_hits
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.healing import at_worst, is_spared, roll_injury
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.packs.pirates import arena, succession
from kitgen.packs.pirates.state import band_of, note, open_account


def break_out(turn: Turn, company: Company, title: str, *, by_officer: bool) -> None:
    able = [
        unit.pilot
        for unit in company.units.values()
        if unit.pilot and unit.kind is UnitKind.MECH and is_fit(turn.rules, company, unit)
        if company.people[unit.pilot].role is Role.MECHWARRIOR
    ]
    officers = [key for key in able if company.people[key].is_officer]
    if by_officer:
        challengers = [key for key in officers if key != company.commander]
        defenders = [key for key in able if key == company.commander]
    else:
        challengers, defenders = [key for key in able if key not in officers], officers
    if not (challengers and defenders):
        turn.report("There are mutterings, but no two who are fit to fight over them.", company)
        return

    challenger = turn.pick("pirates.challenger", company.id, challengers)
    defender = turn.pick("pirates.defender", company.id, defenders)
    open_account(turn, company, title)
    names = [company.people[key].name for key in (challenger, defender)]
    note(turn, company, "Challenge", f"Mutiny! {names[0]} challenges {names[1]}.")
    duel = arena.call_duel(turn, company, title, [challenger, defender])
    is_rebel = turn.roll("pirates.mutiny", company.id).result == "challenger"
    duel.is_mutiny, duel.player_runs = True, challenger if is_rebel else defender
    arena.ask_for_winner(turn, company, duel)


def roll_unit_results(
    turn: Turn, company: Company, winner: str, loser: str
) -> dict[str, UnitResult]:
    """For a duel that is not played."""
    subject = f"{company.id}.{winner}"
    state = turn.roll("auto.damage", subject).row.choice(Damage)
    states = {winner: Damage.CRIPPLED if state.is_out else state, loser: Damage.INOPERABLE}
    unit_results = {}
    for key, state in states.items():
        hits = company.people[key].hits + roll_hits(turn, f"{company.id}.{key}", state)
        unit_result = unit_results[key] = UnitResult(
            state=state, hits=min(hits, FATAL_HITS - (key == winner))
        )
        if is_spared(turn.rules, company, key):
            unit_result.state, unit_result.hits = at_worst(
                turn.rules, unit_result.state, unit_result.hits
            )
    return unit_results


def settle(
    turn: Turn, company: Company, challenger: str, winner: str, unit_results: dict[str, UnitResult]
) -> None:
    """`unit_results` holds both duellists."""
    band, victor = band_of(company), company.people[winner]
    loser = next(key for key in unit_results if key != winner)
    note(turn, company, "Duel", f"{victor.name} beats {company.people[loser].name}.")
    for key, unit_result in unit_results.items():
        _suffer(turn, company, key, unit_result)
    _meet_fate(turn, company, loser, is_dead=unit_results[loser].hits >= FATAL_HITS)
    if band.lost:
        has_won_a_post = winner == challenger
        succession.roll_defections(turn, company, spared=winner if has_won_a_post else None)
        if has_won_a_post:
            succession.install(turn, company, winner)


def _suffer(turn: Turn, company: Company, key: str, unit_result: UnitResult) -> None:
    person, unit = company.people[key], company.unit_of(key)
    if unit and unit.state.worst(unit_result.state) is not unit.state:
        unit.set_state(unit_result.state)
        unit.damaged, unit.damaged_in = turn.today, None
        note(turn, company, "Damage", f"The {unit.name} of {person.name}: {unit.state}.")
    if person.hits < unit_result.hits < FATAL_HITS:
        person.hits, person.healing_since = unit_result.hits, turn.today
        note(turn, company, "Wounds", f"{person.name} has {counted(unit_result.hits, 'hit')}.")
        roll_injury(turn, company, key, f"{company.id}.{key}", unit_result.hits)


def standing_of(company: Company, key: str) -> str:
    """The column of `pirates.mutiny-fate`."""
    if key == company.commander:
        return "commander"
    return "officer" if company.people[key].is_officer else "non-officer"


def _meet_fate(turn: Turn, company: Company, key: str, *, is_dead: bool) -> None:
    """The band keeps the 'Mech, and owes no payout."""
    person, standing, subject = (
        company.people[key],
        standing_of(company, key),
        f"{company.id}.{key}",
    )
    fate = "killed"
    if not is_dead and is_spared(turn.rules, company, key):
        fate = "demoted" if person.is_officer else "pardoned"
    elif not is_dead:
        fate = turn.roll("pirates.mutiny-fate", subject, {"loser": standing}).result
    words = fate
    if fate == "bountied":
        bounty = turn.rules.row("pirates.bounty", standing)
        price = turn.throw("pirates.bounty", subject, bounty.text("roll")) * bounty.number("cash")
        paid = turn.post(company, price, "bounties", f"Bounty on {person.name}")
        words = f"sold for a bounty of {cbills(paid)}"
    note(turn, company, "Fate", f"{person.name} is {words}.")
    if fate == "pardoned":
        return
    if fate == "demoted":
        succession.vacate(company, key)
        person.rank = 0
        if company.commander == key:
            company.commander = None
        return
    if fate in ("killed", "executed"):
        company.fallen.append(Casualty(name=person.name, died=turn.today))
    strike_off(turn, company, key)
