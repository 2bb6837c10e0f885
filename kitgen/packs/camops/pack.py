"""Campaign Operations, laid over Against the Bot."""

from importlib import import_module

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.atb.points import Contracts, Offers
from kitgen.packs.base.points import Upkeep
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.camops import (
    career,
    choices,
    listings,
    offers,
    pay,
    peacetime,
    settings,
    state,
    views,
)
from kitgen.packs.pack import ListIn, Pack
from kitgen.rules.figures import Figures
from kitgen.rules.formulas import Formulas
from kitgen.rules.rulebook import Rules


def _examples(rules: Rules, year: int) -> Figures:
    """Only printing the booklet pays for the import."""
    found: Figures = import_module(f"{__package__}.booklet").figures(PACK, rules, year)
    return found


def _powers(rules: Rules, year: int) -> Figures:
    found: Figures = import_module(f"{__package__}.booklet").powers(rules, year)
    return found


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
    formulas=Formulas(figures={"camops": _examples, "powers": _powers}),
    fills=[
        CampaignSystem(quote=pay.quote, running_costs=peacetime.monthly_bills),
        Offers(
            roll=offers.roll_offers,
            draft_typed=offers.draft_typed,
            no_rerolls=offers.no_rerolls,
            worth=offers.worth_of,
            dead_ends=(lambda _, contract: state.deal_of(contract) is not None,),
        ),
        Contracts(
            pay=pay.work_out_pay,
            transport_rate="camops",  # the fare is paid at the rate at which it is refunded
            briefing=views.briefing,
            working=views.working,
        ),
        Upkeep(outlook=(peacetime.expect_garrison_pay,)),
    ],
    replayed=["garrison-pay"],
    start=career.open_record,
    stop=offers.withdraw_deals,
    summary=listings.summary,
    state={
        CampaignState: state.Halls,
        Company: state.Profile,
        Contract: state.Deal,
        Person: state.Traits,
        Unit: state.Engine,
    },
)
