"""`nobles.crusade`: a contract for the liege, served by a detachment under AtB's own rules."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from decimal import Decimal
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.company import Company
from kitgen.model.contract import Agreed, Clauses, CommandRights, Contract, Factor, Jumps, Verdict
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.money import percent_of
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.company.travel import set_out
from kitgen.packs.atb.contracts.drafting import describe_offer, draft_offer
from kitgen.packs.atb.contracts.signing import put_in_force
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.base.money.value import in_service
from kitgen.packs.base.roster.lances import form_lances
from kitgen.packs.nobles import land, regions
from kitgen.packs.nobles.duty import liege_of
from kitgen.packs.nobles.fronts import detachment, on_crusade, only
from kitgen.packs.nobles.household import LORDS, crew_standing
from kitgen.packs.nobles.limits import muster_garrisons
from kitgen.packs.nobles.state import (
    PACK,
    Crusade,
    Standing,
    Station,
    Tenure,
    has_house,
    house_of,
    station_of,
    tenure_of,
)
from kitgen.rules.rulebook import Rules

Usual = Callable[..., None]


def least_units(rules: Rules, company: Company) -> int:
    share = rules.number("nobles.crusade", "share")
    return ceil(percent_of(Decimal(len(in_service(company))), share))


class Start(Arguments):
    unit: Annotated[list[str], Shown("UNIT"), Field(min_length=1)] = Field(
        description="A unit that goes, with its pilot."
    )
    jumps: Jumps | None = Field(default=None, description="The distance. Default: roll it.")


def start(turn: Turn, company: Company, arguments: Start) -> None:
    """On a 1st, detach units to serve the liege. The contract is rolled, and binds at once."""
    house = house_of(company)
    units = list(dict.fromkeys(map(company.find_unit, arguments.unit)))
    _check(turn, company, units)
    for key in company.lances.keys() - house.regions.keys():
        del company.lances[key]
    for key, unit in company.units.items():
        unit.lance = unit.lance if unit.lance in house.regions and key not in units else None
    send_away(company, units, [company.units[key].pilot or "" for key in units])
    _note_the_front(turn, company, now_away=True)
    crusade = house.crusade = Crusade(place=company.place.model_copy())
    with on_crusade(company) as part:
        form_lances(turn.rules, part)
        liege = liege_of(turn.rules, company, turn.today.year)
        offer = draft_offer(turn, part, OfferTerms(jumps=arguments.jumps), known=liege)
        _fix_terms(turn.rules, offer)
        crusade.contract, crusade.jumps = offer.id, offer.jumps
        turn.report(f"The liege calls a crusade. {describe_offer(offer)}", company)
        put_in_force(turn, part, offer)
    muster_garrisons(turn, company)


def _check(turn: Turn, company: Company, keys: list[str]) -> None:
    house, units = house_of(company), [company.units[key] for key in keys]
    if house.crusade:
        raise KitgenError(
            "The house has one crusade at a time (nobles.crusade).", "Advance until it is home."
        )
    if any(battle.is_waiting for battle in turn.campaign.battles_of(company)):
        raise KitgenError("Nobody leaves while a battle waits.", "Enter its result first.")
    serviceable = in_service(company)
    for unit in units:
        if not unit.pilot or not any(unit is other for other in serviceable):
            raise KitgenError(
                f"The {unit.name} has no pilot, or is out of service.", "Leave it out."
            )
    if not house.regions:
        turn.forbid(company, "A house with no land has no liege to serve (nobles.region-loss).")
    if turn.today.day != 1:
        turn.forbid(company, "A crusade starts on a 1st (nobles.crusade).", "Advance to the next.")
    if len(units) < (least := least_units(turn.rules, company)):
        turn.forbid(
            company,
            f"Of the house’s {counted(len(serviceable), 'unit')} at least {least} must go, and "
            f"this is {len(units)} (nobles.crusade).",
        )
    if not any(crew_standing(company, unit) in LORDS for unit in units):
        turn.forbid(company, "A crusade needs a knight, or the noble (nobles.crusade).")


def _note_the_front(turn: Turn, company: Company, *, now_away: bool) -> None:
    """It decides where a unit is repaired, so an amendment must know when that changed."""
    for key, unit in company.units.items():
        if tenure_of(unit).away:
            at = ["companies", company.id, "units", key, "ext", PACK]
            turn.recorder.note(at, "away", not now_away, now_away)


def send_away(company: Company, units: Sequence[str], people: Sequence[str]) -> None:
    for key in units:
        company.units[key].kept_by(PACK, Tenure).away = True
    for key in people:
        company.people[key].kept_by(PACK, Station).away = True


def _fix_terms(rules: Rules, offer: Contract) -> None:
    terms = rules.column("nobles.crusade")

    def percent(name: str) -> int:
        return terms.row(name).integer()

    offer.clauses = Clauses(
        command=terms.row("command").choice(CommandRights),
        salvage=percent("salvage"),
        support=percent("support"),
        battle_loss=percent("battle-loss"),
        transport=percent("transport"),
    )
    offer.clause_modifiers, offer.clause_dice = {}, {}
    offer.agreed = Agreed(
        factors=[Factor(label="Crusade", value=terms.row("multiplier").number())],
        overhead=percent("overhead"),
        fee=percent("fee"),
    )


def reward(turn: Turn, contract: Contract) -> None:
    """`nobles.crusade-award`."""
    company = turn.campaign.companies[contract.company]
    house = house_of(company)
    crusade, is_won = house.crusade, contract.verdict is Verdict.SUCCESS
    if not (crusade and crusade.for_land and crusade.contract == contract.id and is_won):
        return
    award = turn.roll("nobles.crusade-award", contract.id).row
    if award.result != "region":
        turn.report("The liege gives thanks, and no land.", company)
        return
    towns = sum(region.terrain == land.LIGHT_URBAN for region in house.regions.values())
    barred = [land.HEAVY_URBAN] if towns < award.integer("light-urban") else []
    turn.report("The liege rewards the crusade with land.", company)
    regions.add_region(turn, company, contract.id, regions.roll_region(turn, contract.id, barred))
    turn.answered(company, regions.ADD)


def reward_after_all(turn: Turn, company: Company, contract: Contract) -> None:
    """When an amendment changes a crusade's verdict."""
    if contract.verdict is Verdict.SUCCESS:
        reward(turn, contract)
    elif (crusade := house_of(company).crusade) and crusade.for_land:
        cause = f"{contract.title} would be no success, and the liege has rolled for its reward."
        turn.forbid(
            company,
            cause,
            Message("If you overrule, any land stands until {landhold.remove}.", spelling="short"),
        )


def head_home(turn: Turn, company: Company) -> None:
    crusade = house_of(company).crusade
    if crusade is None or crusade.journey or turn.campaign.running_contract(company):
        return
    if crusade.place.world != company.place.world and detachment(company).commander:
        with on_crusade(company) as part:
            set_out(turn, part, company.place.model_copy(), crusade.jumps, None)
    if not crusade.journey:
        back = listed(unit.name for unit in detachment(company).units.values())
        _note_the_front(turn, company, now_away=False)
        disband(company)
        news = f"The crusade is home. In the reserve: {back}."
        turn.report(news if back else "The crusade is over, and no unit comes home.", company)


def disband(company: Company, *, keep_lances: bool = False) -> None:
    house = house_of(company)
    house.crusade = None
    for unit in company.units.values():
        if tenure_of(unit).away:
            unit.kept_by(PACK, Tenure).away = False
    for person in company.people.values():
        if station_of(person).away:
            person.kept_by(PACK, Station).away = False
    for key in () if keep_lances else company.lances.keys() - house.regions.keys():
        for unit in company.units_in(key).values():
            unit.lance = None
        del company.lances[key]


def abroad(usual: Usual, turn: Turn, company: Company) -> None:
    """A step that concerns the detachment alone."""
    if house_of(company).crusade:
        with on_crusade(company) as part:
            usual(turn, part)


def by_the_detachment(usual: Usual, turn: Turn, company: Company, arguments: object) -> None:
    with on_crusade(company) as part:
        usual(turn, part, arguments)


def keep_the_duty(_turn: Turn, _company: Company, contract: Contract, _ruling: object) -> bool:
    if contract.standing:
        raise KitgenError("The defence of the landhold never ends (nobles.garrison).")
    return False


def arranging(company: Company) -> AbstractContextManager[Company]:
    return on_crusade(company) if has_house(company) else nullcontext(company)


def all_but_knights(company: Company) -> Company:
    """Nobody is moved into a knight's 'Mech, and no civilian out of their own."""
    owned = {key for key, unit in company.units.items() if tenure_of(unit).owner in company.people}
    fixed = {tenure_of(company.units[key]).owner for key in owned}
    fixed |= {k for k, p in company.people.items() if station_of(p).standing is Standing.CIVILIAN}
    free = {key for key, u in company.units.items() if key not in owned and u.pilot not in fixed}
    return only(company, free, company.people.keys() - fixed, company.lances)


def refuse_contracts(_usual: Usual, _turn: Turn, _company: Company, _order: object) -> None:
    raise KitgenError(
        "A noble house takes no contracts but its liege’s (nobles.crusade).",
        Message("Use {crusade.start}."),
    )


def refuse_travel(_usual: Usual, _turn: Turn, _company: Company, _order: object) -> None:
    raise KitgenError(
        "A noble house stays on its land (nobles.garrison).", "Only a crusade leaves it."
    )
