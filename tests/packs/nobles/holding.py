"""Small noble houses, with the land that a test names."""

from datetime import date

from kitgen.engine.steps import Phase
from kitgen.model.roster import Founding
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.nobles import switching
from kitgen.packs.nobles.limits import review
from kitgen.packs.nobles.state import house_of
from tests.playing import Table

NO_BATTLE, NO_RECRUIT, REINFORCEMENTS = 50, 7, 18


def founded(*terrain_rolls, dice=None, packs=(), founding=None, **options):
    table = Table(packs=["nobles", *packs], **options)
    table.company.founded = table.turn.today
    for rule, totals in (dice or {}).items():
        table.dice(rule, *totals)
    table.dice("nobles.terrain", *terrain_rolls)
    CampaignSystem.of(table.rules).found(table.turn, table.company, founding or Founding())
    table.turn.announce(Phase.FOUNDED, table.company)
    return table


def house(today=date(3025, 2, 1), cash=0, **land):
    """`house(farm="flatlands basic-base")`: each region's terrain, then its facilities.

    `noble`, `ann` and `bob` are in the reserve, in `noble-mech`, `ann-mech` and `bob-mech`.
    """
    table = Table(today, cash=cash, packs=["nobles"])
    for key in ("noble", "ann", "bob"):
        rider(table, key, rank=1)
    table.company.commander = "noble"
    table.dice("nobles.terrain", 7).dice("nobles.enemy", 3)
    switching.start(table.turn, table.company)
    table.house, table.duty = house_of(table.company), table.campaign.standing_duty(table.company)
    (granted,) = table.house.regions
    table.do("landhold.remove", region=granted)
    for name, words in (land or {"farm": "flatlands basic-base"}).items():
        terrain, *facilities = words.split()
        table.do("landhold.add", terrain=terrain, name=name.title())
        table.house.regions[name].facilities = facilities
    review(table.turn, table.company)
    return table


def rider(table, key, role="mechwarrior", unit=None, **facts):
    table.person(key, role, **facts)
    return table.unit(f"{key}-mech", pilot=key, **(unit or {}))


def station(table, region, *people):
    table.do("landhold.garrison", region=region, unit=[f"{key}-mech" for key in people])


def quiet(table, months=1):
    """The next months bring no battle, recruit or change of morale, and a harmless event."""
    table.dice("battle.type", *[NO_BATTLE] * months * len(house_of(table.company).regions))
    table.dice("recruit.type", *[NO_RECRUIT] * months).dice("morale.roll", *[7] * months)
    return table.dice("event.roll", *[REINFORCEMENTS] * months)


def step(table, step_id):
    next(each for each in table.playbook.steps if each.id == step_id).run(table.turn, table.company)


def latest(table):
    return mustered(table.rules, table.company, list(table.campaign.battles.values())[-1])


def attacked(table, region, scenario="stand-up"):
    table.do("battle.add", scenario=scenario, lance=region, side="defending")
    return latest(table)
