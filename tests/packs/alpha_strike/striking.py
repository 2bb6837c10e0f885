"""A small Alpha Strike campaign, in memory or in a folder."""

import re
from html import unescape

from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.universe.machines import specify
from tests.cli.running import Shell
from tests.playing import Table

# Armor and structure: 6 and 6, 5 and 5, 6 and 3, 2 and 2.
LANCE = ("Marauder MAD-3R", "Wolverine WVR-6R", "Manticore Heavy Tank", "Locust LCT-1V")
ROSTER = """\
name,role,officer,skill,unit,lance
Mara Voss,MechWarrior,commander,3,Marauder MAD-3R,Alpha
Ivo Rask,MechWarrior,,4,Wolverine WVR-6R,Alpha
Noor Hale,Vehicle crew,,5,Manticore Heavy Tank,Alpha
Kenji Lund,MechWarrior,,veteran,Locust LCT-1V,Alpha
Oda Pike,Tech,,elite,,
"""
CONTRACT = (
    "contract add --employer federated-suns --enemy draconis-combine --mission relief-duty "
    "--jumps 0 --command independent --salvage 50 --support none --transport none"
)
CLASSIC_WORDS = re.compile(
    r"(?i:gunnery|piloting|mapsheet|\bhex(es)?\b|battle value|record sheet)|\bBV\b|G/P|/None"
)


def text_of(markup):
    bare = re.sub(r"(?s)<style.*?</style>|<script.*?</script>", "", markup)
    return " ".join(unescape(re.sub("<[^>]*>", " ", bare)).split())


def in_the_field(**options):
    table = Table(packs=["alpha-strike"], cash=9_000_000, fitted=True, **options)
    table.lance("alpha", tons=())
    for number, name in enumerate(LANCE, start=1):
        role = "vehicle-crew" if "Tank" in name else "mechwarrior"
        table.person(f"alpha-pilot-{number}", role, piloting=None, rank=int(number == 1))
        unit = table.company.units[
            receive_unit(table.turn, table.company, specify(table.rules, name))
        ]
        unit.pilot, unit.lance = f"alpha-pilot-{number}", "alpha"
    table.contract()
    table.advance(1)
    return table


def fight(table, scenario="stand-up", **more):
    table.do("battle.add", scenario=scenario, lance="alpha", **more)
    if not any(battle.is_waiting for battle in table.campaign.battles.values()):
        table.advance(1)
    return next(battle for battle in table.campaign.battles.values() if battle.is_waiting)


def found(parent, roster=ROSTER, flags=""):
    (parent / "roster.csv").write_text(roster)
    given = f"--seed 1 --cash 9000000 --roster '{parent / 'roster.csv'}' {flags}"
    Shell(parent)(f"new wolves --game alpha-strike {given}")
    return Shell(parent / "wolves")


def at_war(parent, battle="stand-up --enemy 'Atlas AS7-D' --enemy 'Wasp WSP-1A'"):
    kitgen = found(parent)
    kitgen(CONTRACT)
    kitgen("contract sign 3")
    kitgen(f"battle add {battle} --lance alpha")
    return kitgen


def page(kitgen, what):
    path = kitgen.folder.parent / f"{what.replace(' ', '')}.html"
    kitgen(f"print {what} --format html --out '{path}'")
    return path.read_text("utf-8")


def cards_in(markup):
    cards = markup.split('<div class="card">')[1:]
    return {text_of(card).split()[0]: card for card in cards}
