"""Border Patrol: a whole campaign system, which stands on base alone."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action
from kitgen.model.arguments import Arguments
from kitgen.model.battle import Battle
from kitgen.model.contract import Contract, Pay
from kitgen.model.dates import add_months
from kitgen.model.working import MoneyLine
from kitgen.packs.base import calendar
from kitgen.packs.base.battles.accounts import post_for
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.universe.machines import specify
from kitgen.packs.pack import Pack

RAIDERS = ("Wasp WSP-1A", "Stinger STG-3R", "Hunchback HBK-4G", "Griffin GRF-1N")


def salary(rules, _person):
    return rules.number("patrol.money", "salary")


def bills(rules, company):
    payroll = sum(salary(rules, person) for person in company.people.values())
    return [MoneyLine(label="Salaries", amount=payroll)]


def book_patrol(turn, company):
    lance, job = next(iter(company.lances), None), turn.campaign.running_contract(company)
    if lance:
        key = f"battle-{turn.today}"
        turn.campaign.battles[key] = Battle(
            id=key,
            company=company.id,
            contract=job.id if job else "",
            date=turn.today,
            scenario="patrol",
            attacking=True,
            lance=lance,
            lance_name=company.lances[lance].title,
            enemy="Raiders",
            given=[specify(turn.rules, name) for name in RAIDERS],
        )


def pay_bounty(turn, battle):
    if battle.result.victory:
        post_for(turn, battle, turn.rules.number("patrol.money", "bounty"), "bonuses", "Bounty")


def take_job(turn, company, _):
    """Guard this world for three months, for half of the salvage."""
    force, world = {"skill": "green", "quality": "D"}, company.place.world
    turn.campaign.contracts["border"] = Contract(
        id="border",
        company=company.id,
        stage="active",
        mission="border-watch",
        employer={"id": "duke", "name": "The Duke", "kind": "noble", "units": "general"},
        enemy={"id": "raiders", "name": "Raiders", "kind": "pirates", "units": "general"},
        allies=force,
        reported_enemy=force,
        clauses={"command": "independent", "salvage": 50},
        pay=Pay(monthly_base=0, factors=[], lines=[], fee=MoneyLine(label="Fee", amount=0)),
        origin=world,
        world=world,
        jumps=0,
        months=3,
        end=add_months(turn.today, 3),
        **dict.fromkeys(("offered", "lapses", "signed", "start"), turn.today),
    )
    turn.report("The company guards the border.", company)


PACK = Pack(
    id="patrol",
    steps=[
        calendar.REPAIRS_FINISH,
        calendar.HEALING,
        calendar.PAYROLL,
        Step("patrol", Phase.WEEK_START, book_patrol),
        calendar.BATTLES,
        calendar.REPAIRS,
        Step("bounty", Phase.BATTLE_REPORTED, pay_bounty, before="keepsake"),
    ],
    actions=[Action("job.take", Arguments, take_job)],
    fills=[CampaignSystem(salary=salary, running_costs=bills)],
)
