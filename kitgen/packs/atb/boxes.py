"""How Against the Bot's forms read on the desk."""

from kitgen.packs.base.boxes import BATTLE_FOLDS, BY_DICE, WRITTEN
from kitgen.views.boxes import Box, Layout, Trial

_ROLLED = ("mission", "months", "world", "jumps", "command")
_FORCES = ("enemy_skill", "enemy_quality", "ally_skill", "ally_quality")
_SO_FAR = ("victories", "defeats", "score", "morale", "salvage_taken", "salvage_left")

BOXES = {
    "advance": Box("Advance, in percent", "Of the net pay."),
    "signing_bonus": Box("Signing bonus, in percent", "Of the gross pay."),
    "listing": Box("Unit for sale"),
    "battle.add scenario": Box(help="It sets the map’s edges and how to win.", blank=BY_DICE),
    "battle.add lance": Box(help="Who fights.", blank="The first one deployed"),
    "battle.add side": Box("The company is", "", "Attacking"),
    "battle.add on": Box("Date", "In the campaign. Leave it empty to print the papers now."),
    "battle.add unit": Box("Unit on a special mission", "For a special mission only.", "By lot"),
    "battle.add contract": Box("Counts for", "", "The main contract, if any"),
    "battle.cache answer": Box(help=""),
    "battle.choose play": Box("Play on the table", ""),
    "battle.choose resolve": Box("Leave to the dice", ""),
    "battle.pick unit": Box("Units that go", "Tick none to send the best that are fit."),
    **{f"contract.add {name}": Box(help="", blank=BY_DICE) for name in (*_ROLLED, *_FORCES)},
    "contract.add employer": Box(blank=BY_DICE),
    "contract.add enemy": Box(blank=BY_DICE),
    "contract.add command": Box("Command rights", "", BY_DICE),
    "contract.add jumps": Box("Jumps away", blank="From the star map"),
    "contract.add salvage": Box(help="A percentage, none, or such as exchange 30.", blank=BY_DICE),
    "contract.add support": Box(
        help="Such as straight 80, or blc 40 for battle loss compensation.", blank=BY_DICE
    ),
    "contract.add transport": Box("Transport, in percent", "", BY_DICE),
    "contract.add lapses": Box("Open until"),
    "contract.add notes": Box("GM’s notes"),
    "contract.add only_own_battles": Box("I will write its battles"),
    "contract.add started": Box("Started on", "Give this first: the rest of these need it."),
    "contract.add victories": Box("Victories so far", ""),
    "contract.add defeats": Box("Defeats so far", ""),
    "contract.add score": Box("Other points of score", "Besides those from battles."),
    "contract.add morale": Box("Enemy’s morale", ""),
    "contract.add salvage_taken": Box("Salvage that the company took", "Its value."),
    "contract.add salvage_left": Box("Salvage that the employer took", "Its value."),
    "contract.sign shares": Box("Shareholders’ part, in percent", ""),
    "market.buy quirk": Box("Quirks", "Tick those that the model has."),
    "market.sell unit": Box("Units", "Several make a lot."),
    "person.free refuse": Box("Give them nothing", "Every Clan warrior leaves."),
    "person.retain bonus": Box("Pay a bonus first to", "It makes them likelier to stay."),
    "person.settle unit": Box("Pay with", "“None” pays cash.", "Whatever costs least"),
    "ship.support off": Box("Return it to ordinary duty", ""),
    "unit.refit into": Box("New model", "One that is not listed keeps the old figures."),
}

LAYOUTS = {
    "battle.add": Layout(
        ("name", "scenario", "lance", "side", "on", *WRITTEN), BATTLE_FOLDS | {"More": ()}
    ),
    "contract.add": Layout(
        ("employer", "mission", "enemy", "world", "months", "briefing"),
        {
            "Clauses and pay": (
                *("command", "salvage", "support", "transport"),
                *("monthly_base", "multiplier", "advance", "signing_bonus"),
            ),
            "The enemy’s and the allies’ forces": _FORCES,
            "A contract that is already under way": ("started", *_SO_FAR),
            "More": (),
        },
    ),
    "contract.sign": Layout(("offer",), {"Change the terms first": ()}),
    "market.buy": Layout(("listing",), {"Quirks that change the price": ()}),
    "market.order": Layout(("part", "price", "count", "tons", "name")),
    "unit.refit": Layout(("unit", "into", "change", "tech")),
}

TRIALS = {
    "market.buy": Trial(untried=("quirk",)),
    "person.free": Trial(completions=({}, {"refuse": True})),
    "person.settle": Trial(completions=({}, {"unit": "none"})),
}
