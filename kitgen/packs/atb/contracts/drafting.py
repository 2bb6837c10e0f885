"""`contract.sequence`: the rolls that make one offer."""

from collections.abc import Callable
from itertools import count

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import (
    Clause,
    Clauses,
    CommandRights,
    Contract,
    Force,
    Party,
    Quality,
    Sequel,
)
from kitgen.model.dates import last_day, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.people import Level
from kitgen.model.wording import counted
from kitgen.packs.atb.contracts import parties
from kitgen.packs.atb.contracts.clauses import one_level_below, roll_clauses, set_clause
from kitgen.packs.atb.contracts.location import locate
from kitgen.packs.atb.contracts.parties import roll_forces
from kitgen.packs.atb.records import OfferTerms


def draft_offer(
    turn: Turn,
    company: Company,
    terms: OfferTerms,
    *,
    known: Party | None = None,
    garrison: Contract | None = None,
) -> Contract:
    """Put an offer on the table: from a `known` employer, or as a subcontract of a `garrison`."""
    rules, key = turn.rules, next_offer_id(turn, company)
    if garrison:
        employer = parties.Employer(garrison.employer.model_copy(), garrison.host)
    elif known:
        employer = parties.roll_employer(turn, key, known.id)
        if rules.column("faction.list").get(known.id) is None:  # the GM's own keeps its name
            employer = parties.Employer(known.model_copy(), employer.host)
    else:
        employer = parties.roll_employer(turn, key, terms.employer)
    return draft_for(turn, company, terms, key, employer, garrison=garrison)


def draft_for(
    turn: Turn,
    company: Company,
    terms: OfferTerms,
    key: str,
    employer: parties.Employer,
    *,
    garrison: Contract | None = None,
    set_clauses: Callable[[Turn, Company, Contract], None] = roll_clauses,
) -> Contract:
    """The rest of an offer, once its employer is settled."""
    rules = turn.rules
    mission = terms.mission or parties.roll_mission(turn, key, company, employer.party)
    faction = terms.enemy or parties.roll_enemy(turn, key, employer, mission)
    mission = terms.mission or parties.mission_against(turn, mission, faction)
    enemy = parties.enemy_party(turn, key, faction, mission, employer.party)
    allies, reported = roll_forces(turn, key, employer.party, enemy, mission)
    offer = Contract(
        id=key,
        company=company.id,
        offered=turn.today,
        lapses=terms.lapses or last_day(turn.today),
        employer=employer.party,
        host=employer.host,
        enemy=enemy,
        mission=mission,
        months=terms.months or rules.row("contract.terms-by-mission", mission).integer("months"),
        origin=company.place.world,
        world=company.place.world,
        jumps=0,
        allies=_as_given(allies, terms.ally_skill, terms.ally_quality),
        reported_enemy=_as_given(reported, terms.enemy_skill, terms.enemy_quality),
        clauses=Clauses(command=CommandRights.INTEGRATED),
        briefing=terms.briefing,
    )
    offer.secret.notes = terms.notes
    if garrison:
        offer.parent, offer.clauses = garrison.id, one_level_below(rules, garrison.clauses)
        offer.world, offer.world_owner = garrison.world, garrison.world_owner
    else:
        set_clauses(turn, company, offer)
        locate(turn, offer, terms.world, terms.jumps)
    _set_typed_clauses(offer, terms)
    turn.campaign.contracts[key] = offer
    return offer


def draft_sequel(
    turn: Turn, company: Company, old: Contract, sequel: Sequel, mission: str, months: int
) -> Contract:
    """An offer with the sides, the world and the clauses of a contract that has just ended."""
    garrison = turn.campaign.contracts.get(old.parent or "")
    offer = Contract(
        id=next_offer_id(turn, company),
        company=company.id,
        parent=garrison.id if garrison and garrison.is_running else None,
        sequel=sequel,
        offered=turn.today,
        lapses=last_day(turn.today),
        employer=old.employer,
        host=old.host,
        enemy=old.enemy,
        mission=mission,
        months=months,
        origin=old.world,
        world=old.world,
        world_owner=old.world_owner,
        jumps=0,
        allies=old.allies,
        reported_enemy=old.reported_enemy,
        clauses=old.clauses,
    ).model_copy(deep=True)
    offer.secret.enemy = old.secret.enemy.model_copy() if old.secret.enemy else None
    turn.campaign.contracts[offer.id] = offer
    return offer


def describe_offer(offer: Contract) -> str:
    where = offer.kind_name.lower() if offer.is_local else f"{counted(offer.jumps, 'jump')} away"
    return (
        f"{offer.id}: {offer.title} for {offer.employer.name}, against {offer.enemy.name}; "
        f"{counted(offer.months, 'month')}, {where}."
    )


def next_offer_id(turn: Turn, company: Company) -> str:
    campaign = turn.campaign
    whose = f"{company.id}-" if len(campaign.companies) > 1 else ""
    ids = (f"offer-{whose}{month_of(turn.today)}-{number}" for number in count(1))
    return next(key for key in ids if key not in campaign.contracts)


def _set_typed_clauses(offer: Contract, terms: OfferTerms) -> None:
    for clause in Clause:
        if typed := getattr(terms, clause):
            try:
                set_clause(offer.clauses, clause, typed)
            except ValueError as error:
                raise KitgenError(f"'{typed}' is not a {clause} clause.", str(error)) from None
            offer.clause_dice.pop(clause, None)


def _as_given(rolled: Force, skill: Level | None, quality: Quality | None) -> Force:
    primitive = rolled.primitive and quality is None
    return Force(
        skill=skill or rolled.skill, quality=quality or rolled.quality, primitive=primitive
    )
