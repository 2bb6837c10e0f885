"""`camops.sequence`: the month's offers, each through the four stages."""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.errors import KitgenError
from kitgen.model.names import find, title
from kitgen.packs.atb.contracts.drafting import draft_for, next_offer_id
from kitgen.packs.atb.contracts.offers import withdraw_offers
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.base.universe.factions import CLAN, party, typed_faction
from kitgen.packs.camops import stages
from kitgen.packs.camops.halls import (
    Footing,
    check,
    fixed_for,
    footing_of,
    head_for_a_hall,
    roll_needed,
)
from kitgen.packs.camops.stages import set_clauses
from kitgen.packs.camops.state import CAMOPS, Deal, ForceType, Hall, Job, Profile, deal_of, read
from kitgen.rules.rulebook import Rules


def roll_offers(turn: Turn, company: Company) -> list[Contract]:
    rules = turn.rules
    footing = footing_of(rules, turn.campaign, company, turn.today)
    number = fixed_for(rules, footing.force, "offers")
    if number.result == "roll":
        plus = footing.with_reputation(rules, "offers")
        number = rules.row("camops.offers", check(turn, f"{company.id}.offers", footing, plus))
    offers = number.integer()
    if not offers and not (turn.campaign.running_contract(company) or company.journey):
        if rules.is_on("steady-work"):
            offers = 1
        else:
            _go_without(turn, company, footing)
    return [_draft(turn, company, footing, OfferTerms()) for _ in range(offers)]


def _go_without(turn: Turn, company: Company, footing: Footing) -> None:
    is_mercenary = footing.force is ForceType.MERCENARY
    turn.report(
        f"An offer needs {roll_needed(turn.rules, footing)} or more on 2d6. Negotiation and "
        f"reputation would lower that{', and so would a better hiring hall' * is_mercenary}.",
        company,
    )
    if turn.unattended and is_mercenary and footing.hall is Hall.NO_HALL:
        head_for_a_hall(turn, company)


def draft_typed(turn: Turn, company: Company, terms: OfferTerms) -> Contract:
    rules = turn.rules
    if terms.mission:
        known = [row.key for row in rules.column(stages.MISSIONS).rows]
        terms.mission = find(terms.mission, known, "mission")
    terms.employer = terms.employer and typed_employer(turn, terms.employer)
    return _draft(turn, company, footing_of(rules, turn.campaign, company, turn.today), terms)


def employer_names(rules: Rules) -> dict[str, list[str]]:
    """The classes and their members."""
    tables = ("camops.employer-class", stages.MEMBERS)
    names = {row.key: [row.label] for table in tables for row in rules.column(table).rows}
    return names | {stages.INDEPENDENT: []}


def typed_employer(turn: Turn, typed: str) -> str:
    try:
        return find(typed, employer_names(turn.rules), "employer")
    except KitgenError:
        return typed_faction(turn, typed)


def one_employer(turn: Turn, typed: str) -> str:
    """Not a class that stands for several."""
    rules, named = turn.rules, typed_employer(turn, typed)
    several = [r.key for r in rules.column(stages.MEMBERS).rows if r.text("class") == named]
    if named == stages.INDEPENDENT:
        several = [row.result for row in rules.column("camops.employer-independent").rows]
    if several:
        raise KitgenError(f"{title(named)} is a class.", f"Name one of: {', '.join(several)}.")
    return named


def _draft(turn: Turn, company: Company, footing: Footing, terms: OfferTerms) -> Contract:
    rules, key, named = turn.rules, next_offer_id(turn, company), terms.employer
    if footing.force is ForceType.GOVERNMENT:
        named = named or stages.state_of(turn, company)
    named = named or stages.roll_class(turn, key, footing)
    if named == stages.INDEPENDENT:
        named = stages.roll_independent(turn, key, footing)
    employer_class = stages.class_of(rules, named, turn.today.year)
    faction = stages.roll_member(turn, key, named) if named == employer_class else named

    column = mission_column(rules, footing.force, employer_class)
    if terms.mission:
        job = Job(mission=terms.mission)
    elif (
        footing.force is ForceType.GOVERNMENT
        and party(rules, faction, turn.today.year).kind == CLAN
    ):
        job = stages.roll_clan_job(turn, key, column, footing)
    else:
        seeks_covert = read(company, Profile).seeks_covert
        margin = stages.roll_margin(turn, key, footing, seeks_covert=seeks_covert)
        job = stages.roll_job(turn, key, column, margin)
    deal = Deal(
        force=footing.force,
        hall=footing.hall,
        reputation=footing.reputation,
        employer_class=employer_class,
        is_picked=faction == terms.employer,
        job=job,
    )
    return write_up(turn, company, key, deal, faction, footing, terms)


def mission_column(rules: Rules, force: ForceType, employer_class: str) -> str:
    if force is ForceType.PIRATE:
        return force.value
    return stages.class_row(rules, employer_class).text("missions")


def write_up(
    turn: Turn,
    company: Company,
    key: str,
    deal: Deal,
    faction: str,
    footing: Footing,
    terms: OfferTerms,
) -> Contract:
    """`camops.enemy` and the terms. An offer that has this key already lends its clause dice."""
    rules, year, job = turn.rules, turn.today.year, deal.job
    earlier = turn.campaign.contracts.get(key)
    is_raid = deal.force is ForceType.PIRATE
    employer = (
        stages.own_account(rules, company, year)
        if is_raid
        else stages.employer_of(turn, key, faction)
    )
    deal.tempers = list(read(company, Profile).tempers.get(employer.party.id, []))
    deal.first_part = stages.mission_row(rules, job.mission).integer("months") if job.then else None
    if terms.months and deal.first_part:  # the GM's length is shared as the usual one is
        share = deal.first_part * terms.months // stages.months_of(rules, job)
        deal.first_part = max(1, share)

    def add_terms(turn: Turn, _company: Company, offer: Contract) -> None:
        offer.ext[CAMOPS] = deal
        stages.assign(rules, offer, job.mission)
        if is_raid and not terms.enemy:
            offer.enemy = stages.victim_of(rules, faction, year)
        if earlier:
            offer.clauses, offer.clause_dice = earlier.clauses, earlier.clause_dice
        set_clauses(turn, offer, deal, footing)

    settled = {
        "mission": stages.fought_as(rules, job.mission),
        "months": terms.months or stages.months_of(rules, job),
        "enemy": terms.enemy or (faction if is_raid else None),
    }
    return draft_for(
        turn, company, terms.model_copy(update=settled), key, employer, set_clauses=add_terms
    )


def worth_of(offer: Contract) -> Decimal | None:
    """Unattended, pirates raid the nearest target and a government force obeys its orders."""
    deal = deal_of(offer)
    return 1 / Decimal(1 + offer.jumps) if deal and deal.force is not ForceType.MERCENARY else None


def no_rerolls(offer: Contract) -> tuple[str, str] | None:
    cause = "Campaign Operations has no rerolls (camops.bargaining)."
    fix = "With the option clause-bargaining, Negotiation adds to each clause as it is rolled."
    return (cause, fix) if deal_of(offer) else None


def withdraw_deals(turn: Turn, company: Company) -> None:
    """They could not be priced by other rules. A signed contract's pay is fixed, and stands."""
    offers = [offer for offer in turn.campaign.contracts_of(company, Stage.OFFER) if deal_of(offer)]
    for offer in offers:
        turn.report(f"{offer.id} is withdrawn: {offer.title}.", company)
    withdraw_offers(turn, company, offers)
