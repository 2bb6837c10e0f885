"""`pbp.freelancers`: drafts and loans. A guest is on the host's roster for one mission."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, BattleKind
from kitgen.model.company import Casualty, Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Price, Text
from kitgen.model.messages import Message
from kitgen.model.money import ZERO
from kitgen.model.names import new_id
from kitgen.model.people import FATAL_HITS, Person
from kitgen.model.units import Unit
from kitgen.model.wording import cbills
from kitgen.packs.base.battles.accounts import company_of, remark
from kitgen.packs.base.battles.forces import own_force
from kitgen.packs.base.battles.opening import check_weather
from kitgen.packs.base.battles.reporting import find_waiting
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.roster.fitness import can_deploy, can_fight
from kitgen.packs.pbp.characters import Who, find_member
from kitgen.packs.pbp.freelancers import Hand, add_to_pool, find_freelancer, pool_of, seat
from kitgen.packs.pbp.posts import post_title
from kitgen.packs.pbp.state import PACK, Character, Guest, Mission, read
from kitgen.rules.rulebook import Rules

ForBattle = Annotated[str | None, Shown("BATTLE"), Field(description="Needed when several wait.")]

_RULE = "pbp.freelancers"


def is_ready(rules: Rules, person: Person, unit: Unit | None) -> bool:
    return unit is not None and can_fight(rules, person) and can_deploy(rules, unit)


def is_fighting(turn: Turn, company: Company, key: str) -> bool:
    waiting = (battle for battle in turn.campaign.battles_of(company) if battle.is_waiting)
    forces = (own_force(turn.rules, company, battle).values() for battle in waiting)
    return any(unit.pilot == key for force in forces for unit in force)


class Draft(Arguments):
    freelancer: Hand
    battle: ForBattle = None
    fee: Price = Field(default=ZERO, description="From the treasury, into their own purse.")


def draft(turn: Turn, company: Company, arguments: Draft) -> None:
    """Take a freelancer on for one mission."""
    battle, pool = find_waiting(turn, company, arguments.battle), pool_of(turn)
    key = find_freelancer(pool, arguments.freelancer)
    hand = pool.pop(key)
    require_cash(turn, company, arguments.fee, f"Drafting {hand.person.name} ({_RULE})")
    turn.post(company, -arguments.fee, "freelancers", f"Fee for {hand.person.name}", battle.id)
    hand.person.kept_by(PACK, Character).cash += arguments.fee
    _welcome(turn, battle, key, hand.person, hand.unit).fee = arguments.fee
    turn.report(f"{hand.person.name} is drafted for {battle.name}.", company)


class Lend(Arguments):
    person: Who
    to: Annotated[str, Shown("COMPANY")] = Field(description="The company whose mission waits.")
    battle: ForBattle = None
    fee: Price = Field(default=ZERO, description="What that company pays this one.")
    terms: Text = Field(
        default="", description="Whatever else the two have agreed. Players read it."
    )


def lend(turn: Turn, company: Company, arguments: Lend) -> None:
    """Lend a member, with their 'Mech, to another company for one mission."""
    key, host = find_member(company, arguments.person), turn.campaign.find_company(arguments.to)
    person, unit = company.people[key], company.unit_of(key)
    if (post := post_title(company, key)) in ("CO", "XO"):
        cause = f"{person.name} is the {post}, who is never lent ({_RULE})."
        if post == "CO":
            raise KitgenError(cause, "Lend another member.")
        turn.forbid(company, cause)
    if host is company:
        raise KitgenError("A company cannot lend to itself.", Message("Give another with {to}."))
    if is_fighting(turn, company, key):
        raise KitgenError(f"{person.name} is in a battle.", "Enter its result first.")
    battle = find_waiting(turn, host, arguments.battle)
    if arguments.fee and arguments.fee > turn.campaign.cash(host):  # its treasury is its own secret
        turn.forbid(company, f"{host.name} cannot pay {cbills(arguments.fee)} ({_RULE}).")
    turn.post(host, -arguments.fee, "freelancers", f"Loan of {person.name}", battle.id)
    turn.post(company, arguments.fee, "freelancers", f"Loan of {person.name} to {host.name}")

    home = next((k for k, other in company.units.items() if other is unit), None)
    lance, repair = (unit.lance, unit.repair) if unit else (None, None)
    guest = _welcome(turn, battle, key, person, unit)
    guest.lender, guest.home_unit, guest.home_lance, guest.repair = company.id, home, lance, repair
    guest.fee, guest.terms = arguments.fee, arguments.terms
    del company.people[key], company.units[home or ""]
    said = f"{company.name} lends {person.name} to {host.name}, for {cbills(arguments.fee)}."
    for party in (company, host):
        turn.report(f"{said} {arguments.terms}".strip(), party)


def _welcome(turn: Turn, battle: Battle, key: str, person: Person, unit: Unit | None) -> Guest:
    host = company_of(turn, battle)
    if unit is None or not is_ready(turn.rules, person, unit):
        raise KitgenError(f"{person.name} is not fit to fight, or has no ’Mech that is ({_RULE}).")
    if battle.kind is BattleKind.SPECIAL:
        turn.forbid(host, f"{battle.scenario_name} is fought by one ’Mech alone ({_RULE}).")
    guest = Guest(
        name=person.name,
        person=new_id(key, host.people),
        unit=new_id(unit.name, {*host.units, *battle.friends}),
        home_person=key,
    )
    person.kept_by(PACK, Character).guest_in = battle.id
    seat(unit, key, guest.person)
    unit.lance = None
    unit.pause_work(turn.today)
    host.people[guest.person], host.units[guest.unit] = person, unit
    battle.also.append(guest.unit)
    battle.kept_by(PACK, Mission).guests.append(guest)
    check_weather(turn, battle)
    return guest


def spare_guests(
    usual: Callable[[Turn, Company, object], None], turn: Turn, company: Company, arguments: object
) -> None:
    """Around a sale or a dismissal."""
    usual(turn, company, arguments)
    waiting = (battle for battle in turn.campaign.battles_of(company) if battle.is_waiting)
    for guest in (guest for battle in waiting for guest in read(battle, Mission).guests):
        if guest.person not in company.people or guest.unit not in company.units:
            turn.forbid(company, f"{guest.name} and their ’Mech are only guests ({_RULE}).")


def send_home(turn: Turn, battle: Battle) -> None:
    """Before the dead are buried, so that a guest's estate is not the host's to pay."""
    if not read(battle, Mission).guests:
        return
    host = company_of(turn, battle)
    for guest in battle.kept_by(PACK, Mission).guests:
        person, unit = host.people.pop(guest.person, None), host.units.pop(guest.unit, None)
        battle.also = [key for key in battle.also if key != guest.unit or battle.result]
        for other in host.units.values():
            other.pilot = None if other.pilot == guest.person else other.pilot
        if guest.gone_home:
            continue
        guest.gone_home = True
        unit_result = battle.result.unit_results.get(guest.unit) if battle.result else None
        is_dead = unit_result is not None and unit_result.hits >= FATAL_HITS
        if is_dead:
            remark(turn, battle, f"{guest.name} was killed in action.")
        if person:
            person.kept_by(PACK, Character).guest_in = None
        if unit:
            unit.pause_work(turn.today)
        if lender := turn.campaign.companies.get(guest.lender or ""):
            _return_loan(turn, lender, guest, person, unit, is_dead=is_dead)
        elif person and not is_dead:
            if unit:
                seat(unit, guest.person, guest.home_person)
            add_to_pool(turn, guest.home_person, person, unit)


def recall_guests(turn: Turn, company: Company) -> None:
    for battle in turn.campaign.battles_of(company):
        if battle.is_waiting and PACK in battle.ext:
            send_home(turn, battle)
            battle.kept_by(PACK, Mission).guests = []


def _return_loan(
    turn: Turn,
    lender: Company,
    guest: Guest,
    person: Person | None,
    unit: Unit | None,
    *,
    is_dead: bool,
) -> None:
    key = new_id(guest.home_person, lender.people)
    if unit:
        seat(unit, guest.person, key)
        unit.pilot = key if person else None
        unit.lance = guest.home_lance if guest.home_lance in lender.lances else None
        if guest.repair and guest.repair.tech in lender.people and unit.damaged != turn.today:
            unit.repair, unit.days_left = guest.repair, 0
        unit.damaged_in = None  # the host's battle is not on the lender's books
        lender.units[new_id(guest.home_unit or unit.name, lender.units)] = unit
    ride = f"The {unit.name} is {unit.state}" if unit else "Their ’Mech is lost"
    fate = "was killed" if is_dead else "is back" if person else "did not come back"
    turn.report(f"{guest.name}, who was lent, {fate}. {ride}.", lender)
    if person:
        lender.people[key] = person
        if is_dead:
            lender.fallen.append(Casualty(name=person.name, died=turn.today))
            BattleRules.of(turn.rules).settle_death(turn, lender, key, f"{lender.id}.{key}")
