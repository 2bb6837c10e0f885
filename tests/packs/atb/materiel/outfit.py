"""The company of the worked examples, and event effects entered by hand."""

from kitgen.model.contract import Effect
from kitgen.views.request import Request
from tests.playing import PLAYBOOK, Table

_SKILLS = ["3/4", "4/4", "3/3", "6/6", "2/3", "7/8", "4/5", "4/5", "6/7", "4/5", "4/5", "4/5"]
_TONS = [70, 50, None, 25, 80, None, 55, 30, 45, 65, 20, 40]


def example_company(**settings):
    table = Table(**settings)
    for number, (skills, tons) in enumerate(zip(_SKILLS, _TONS, strict=True), start=1):
        gunnery, piloting = skills.split("/")
        table.person(f"w{number}", gunnery=gunnery, piloting=piloting, rank=int(number <= 4))
        if tons:
            tech = "advanced" if number == 4 else "introductory"
            table.unit(f"m{number}", tons=tons, price=3_600_000, pilot=f"w{number}", tech=tech)
    table.company.commander = "w1"
    table.company.leader.leadership = table.company.leader.strategy = 1
    for number in range(10):
        table.person(f"tech{number}", "tech")
    table.person("doc", "doctor")
    table.person("clerk", "admin")
    return table


def with_mechs(count, **settings):
    table = Table(**settings)
    for number in range(count):
        table.unit(f"m{number}")
    return table


def affect(contract, upshot, value=0, until=None):
    contract.secret.effects.append(Effect(on=upshot, value=value, label="Event", until=until))


def listed(table, listing, subject=None):
    request = Request(table.rules, table.campaign, None, "gm", subject=subject)
    return PLAYBOOK.listings[listing].view(request)
