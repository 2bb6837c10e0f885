"""`coopers.setup`: a Captain with two budgets, and switching the pack on in mid-campaign."""

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company, Ownership, Place, Rating
from kitgen.model.contract import Stage as ContractStage
from kitgen.model.dates import add_months
from kitgen.model.effects import Trigger
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message, drop
from kitgen.model.roster import Founding
from kitgen.model.wording import listed
from kitgen.packs.base.house.triggers import fire
from kitgen.packs.base.roster.enlisting import found_from_roster
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.coopers.state import (
    Category,
    Grade,
    Stage,
    cr,
    post,
    publish,
    standing_of,
    world_of,
)
from kitgen.packs.coopers.suppliers import open_for_business
from kitgen.packs.coopers.troops import enlist

ARRIVE, OPEN = "company.arrive", "supplier.order"
LETTER = Rating.C  # for the kept rules that read one; it carries no modifier
NOTE = (
    "Name the first player’s company, and add its rivals afterwards. "
    "Each begins with a Captain and a budget to spend, unless you give it a roster."
)
_WORLD, _CAPTAIN = "Coopers World", 3
_SET_UP, _ARRIVED = "set-up", "arrival"


def _join_the_world(turn: Turn, company: Company) -> None:
    world = world_of(turn.campaign)
    world.ends = world.ends or add_months(turn.today, turn.rules.integer("coopers.setup", "months"))
    company.rating = LETTER
    open_for_business(turn)


def found(turn: Turn, company: Company, founding: Founding) -> None:
    company.ownership, company.share_percent = Ownership.WAGES, 0
    _join_the_world(turn, company)
    if founding.roster:
        company.place = Place(world=_WORLD)
        found_from_roster(turn, company, founding)
        return
    if (founding.techs, founding.doctors, founding.admins) != (None, None, None):
        cause = "Under Coopers World a company hires its own staff."
        raise KitgenError(cause, drop("techs", "doctors", "admins"))
    name = roll_name(turn, company, f"{company.id}.captain")
    company.commander = enlist(turn.rules, company, name, Category.COMMAND, Grade.VETERAN, 0)
    company.people[company.commander].rank = _CAPTAIN
    standing_of(company).stage = Stage.DEPARTURE
    budget = turn.rules.integer("coopers.setup", "departure")
    post(turn, company, budget, "capital", "Budget before departure")
    turn.report(f"Captain {name} has {cr(budget)} to spend before departure.", company)
    answers = {
        "Add a rival": Command("company.add", "NAME"),
        "Roll troops for hire": Command("wire.draw"),
        "Print a company’s papers": Command("print", "tonight", audience="COMPANY"),
        "Read its order form": Command("orders.enter", source="FILE"),
        "Open any sealed bids": Command("wire.resolve"),
        "When all have shopped": Command("company.arrive"),
    }
    turn.ask(_SET_UP, None, ARRIVE, "The companies are fitting out for departure.", answers=answers)


def at_stage(turn: Turn, stage: Stage) -> list[Company]:
    return [each for each in turn.campaign.companies.values() if standing_of(each).stage is stage]


def arrive(turn: Turn, _: Company, __: Arguments) -> None:
    """Bring the companies that are fitting out to Coopers World, with their second budget."""
    travellers, world = at_stage(turn, Stage.DEPARTURE), world_of(turn.campaign)
    if not travellers and _SET_UP not in turn.campaign.prompts:
        raise KitgenError("Every company has arrived.")
    pool = {key for key, troop in world.wire.items() if troop.home}
    if any(pool & standing_of(each).bids.keys() for each in turn.campaign.companies.values()):
        cause = "Bids for the home system’s troops are still open."
        raise KitgenError(cause, Message("Settle them with {wire.resolve}."))
    world.wire = {key: troop for key, troop in world.wire.items() if key not in pool}
    budget = turn.rules.integer("coopers.setup", "arrival")
    for company in travellers:
        standing_of(company).stage, company.place = Stage.ARRIVAL, Place(world=_WORLD)
        post(turn, company, budget, "capital", "Budget on arrival")
        turn.report(f"A further {cr(budget)} is there to spend.", company)
        fire(Trigger.ARRIVAL, turn, company)
    if travellers:
        publish(turn, f"Arrived on {_WORLD}: {listed(each.name for each in travellers)}.")
    turn.campaign.prompts.pop(_SET_UP, None)
    answers = {
        "Buy at a discount": Command("supplier.order", "cmc", item="ITEM", company="COMPANY"),
        "Hire from the army": Command("troop.hire", "CATEGORY", company="COMPANY"),
        "Or read an order form": Command("orders.enter", source="FILE"),
    }
    question = "The CMC’s discount lasts until the calendar moves."
    turn.ask(_ARRIVED, None, OPEN, question, optional=True, answers=answers)


def open_the_campaign(turn: Turn, company: Company) -> None:
    if standing_of(company).stage is Stage.ARRIVAL:
        standing_of(company).stage = Stage.OPERATING
        fire(Trigger.CONTRACT_START, turn, company)


def start(turn: Turn, company: Company) -> None:
    """The company keeps what it has, and serves out any contract. Its offers and markets close."""
    _join_the_world(turn, company)
    for offer in turn.campaign.contracts_of(company, ContractStage.OFFER):
        del turn.campaign.contracts[offer.id]
    company.holdings.market, company.staffing.recruits = {}, {}
    company.staffing.next_round = None
    for action in ("contract.sign", "person.hire", "person.retain"):
        turn.answered(company, action)
