"""Campaign Operations, laid over Against the Bot.

It changes what the steps for offers call, and not the steps, so a pack that switches offers off
wins whichever of the two applies first.
"""

from collections.abc import Callable

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.atb.company import travel
from kitgen.packs.atb.contracts import choosing, clauses, entering, explaining
from kitgen.packs.atb.contracts import offers as atb_offers
from kitgen.packs.atb.contracts import pay as atb_pay
from kitgen.packs.base.money import costs
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.camops import (
    career,
    choices,
    dossier,
    listings,
    offers,
    pay,
    peacetime,
    settings,
    state,
)
from kitgen.packs.pack import ListIn, Pack
from kitgen.rules.adjusting import adjust


def _no_sequel(usual: Callable[[Turn, Contract], None], turn: Turn, contract: Contract) -> None:
    if not state.deal_of(contract):
        usual(turn, contract)


def _no_subcontract(usual: Callable[[Turn, Company], None], turn: Turn, company: Company) -> None:
    if not state.deal_of(turn.campaign.running_contract(company)):
        usual(turn, company)


PACK = Pack(
    id=state.CAMOPS,
    steps=[
        Step("camops-record", Phase.FOUNDED, career.open_record, before="first-rating"),
        Step("second-part", Phase.DAY_START, career.begin_second_part),
        Step("reputation", Phase.MONTH_START, career.review_month, before="rating"),
        Step("garrison-pay", Phase.MONTH_START, peacetime.pay_garrison, before="payroll"),
        Step("closing-reputation", Phase.CONTRACT_ENDED, career.review_contract, before="admin-xp"),
    ],
    actions=[
        Action("contract.employer", choices.ChooseEmployer, choices.choose_employer),
        Action("contract.mission", choices.ChooseMission, choices.choose_mission),
        Action("contract.temperament", choices.SetTemperament, choices.set_temperament),
        Action("hall.set", settings.SetHall, settings.set_hall),
        Action("company.force", settings.SetForce, settings.set_force),
        Action("reputation.traits", settings.SetTraits, settings.set_traits),
        Action("reputation.ships", settings.SetShips, settings.set_ships),
        Action("reputation.crime", settings.Crime, settings.record_crime),
        Action("unit.engine", settings.SetEngine, settings.set_engine),
    ],
    listings=listings.LISTINGS,
    documents=ListIn("kitgen.packs.camops.views", "DOCUMENTS"),
    fills=[CampaignSystem(quote=pay.quote)],
    adjustments=[
        adjust(atb_offers.first_offers, offers.roll_offers),
        adjust(atb_offers.monthly_offers, offers.roll_offers),
        adjust(entering.draft_typed, offers.draft_typed),
        adjust(choosing.worth_of, offers.worth_of),
        adjust(clauses.rerolls_left, choices.rerolls_left),
        adjust(atb_pay.work_out_pay, pay.work_out_pay),
        adjust(travel.price_list, pay.price_list),
        adjust(costs.running_costs, peacetime.monthly_bills),
        adjust(costs.outlook, peacetime.outlook_on_garrison),
        adjust(explaining.phrases, dossier.phrases),
        adjust(explaining.reckonings, dossier.reckonings),
    ],
    around={
        "contract.negotiate": choices.negotiate,
        "subcontract": _no_subcontract,
        **dict.fromkeys(("emergency", "follow-up", "repeat-offer", "retainer"), _no_sequel),
    },
    replayed=["garrison-pay"],
    start=career.open_record,
    stop=offers.withdraw_offers,
    summary=listings.summary,
    state={
        CampaignState: state.Halls,
        Company: state.Profile,
        Contract: state.Deal,
        Person: state.Traits,
        Unit: state.Engine,
    },
)
