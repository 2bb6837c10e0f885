"""How Chaos Campaign's forms read on the desk."""

from kitgen.packs.base.boxes import BATTLE_FOLDS, BY_DICE, DETAILS_ONLY, WRITTEN
from kitgen.views.boxes import Box, Layout, Trial

_GOAL = "Objective", "Points"
_SCORING = "Points are such as 200, or 50 each if it scores every time. Players read it."
_TERMS = ("pay", "support", "transport", "salvage", "command")

BOXES = {
    "battle.add track": Box("Type of track", "It sets the objectives and how to win."),
    "battle.add on": Box("Date", "Leave it empty to fight today."),
    "battle.goals ours": Box("Our objectives", _SCORING, halves=_GOAL),
    "battle.goals theirs": Box("Their objectives", _SCORING, halves=_GOAL),
    "battle.goals called": Box("Type of track", "Players read it."),
    "battle.goals salvagers": Box("Who may salvage", ""),
    "battle.pick unit": Box("Units that fight", ""),
    "pilot_pay": Box("SP to each named pilot", "From the combat pay, for those who fought.", "0"),
    "company.train learn": Box("Command ability to learn", "Players read it."),
    "company.train forget": Box("In place of", ""),
    **{
        f"contract.add {name}": Box(help="", blank=BY_DICE)
        for name in (*_TERMS, "mission", "months")
    },
    "contract.add name": Box("Title", "If your book gives one."),
    "contract.add track": Box("Tracks"),
    "contract.add notes": Box("GM’s notes"),
    "contract.negotiate button": Box("Bargain"),
    "contract.oppose opposes": Box("Contract to oppose"),
    "person.train called": Box("Name of the ability", "From your book. Players read it."),
}

LAYOUTS = {
    "battle.add": Layout(("name", "track", "side", "on", *WRITTEN), BATTLE_FOLDS),
    "contract.add": Layout(
        ("name", "mission", "employer", "enemy", "world", "months", "briefing"),
        {"Terms": ("scale", *_TERMS), "Tracks": ("schedule", "track"), "More": ()},
    ),
}

TRIALS = {
    "person.train": Trial(completions=({}, {"called": "An ability"})),
    "company.restart": DETAILS_ONLY,
}
