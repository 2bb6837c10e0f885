"""A company on contract, and battles that open at once."""

from datetime import date

from kitgen.packs.base.battles.orders import mustered
from tests.playing import Table

MONDAY = date(3025, 1, 3)
MEDIUM, HEAVY = (50, 50, 50, 50), (65, 65, 65, 65)
STANDARD = (
    "stand-up", "breakthrough", "chase", "hold-the-line", "hide-and-seek",
    "probe", "recon-raid", "extraction", "base-attack",
)  # fmt: skip
SPECIAL = (
    "officer-duel", "ace-duel", "ambush", "civilian-help",
    "allied-traitors", "prison-break", "cache-1", "cache-2",
)  # fmt: skip
BIG = ("ally-rescue", "civilian-riot", "convoy-rescue", "convoy-attack", "pirate-free-for-all")


def serving(*roles, tons=MEDIUM, today=MONDAY, terms=None, **options):
    """Lances alpha, bravo and charlie in these roles, on a contract that began today."""
    table = Table(today, cash=9_000_000, **options)
    lances = dict(zip(("alpha", "bravo", "charlie"), roles or ("fight",), strict=False))
    for key, role in lances.items():
        table.lance(key, role, tons)
    table.company.people["alpha-pilot-1"].rank = 2
    table.job = table.contract(**(terms or {}))
    for key, role in lances.items():  # signing may have rearranged them
        table.company.lances[key].role = type(table.company.lances[key].role)(role)
    table.campaign.prompts.clear()
    return table


def latest(table):
    """The last battle, with the company's units and its orders."""
    return mustered(table.rules, table.company, list(table.campaign.battles.values())[-1])


def fight(table, scenario="stand-up", **arguments):
    if scenario == "cache-1" and not table.script.get("special.cache"):
        table.dice("special.cache", 3)
    table.do("battle.add", scenario=scenario, **arguments)
    return latest(table)


def goals(listed):
    return [f"{goal.verb} {goal.count} of {goal.of} {goal.what}" for goal in listed]


def letters(units):
    """Weight classes by the rulebook's tonnages, lightest first."""
    tons = sorted(unit.tons for unit in units)
    return "".join("L" if t <= 35 else "M" if t <= 55 else "H" if t <= 75 else "A" for t in tons)


def starting(battle):
    return [unit for unit in battle.enemies.values() if unit.counts_for_victory]
