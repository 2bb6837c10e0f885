"""How the forms that every campaign has read on the desk."""

from kitgen.views.boxes import Box, Layout, Trial

BY_DICE = "By the dice"

BOXES = {
    "for": Box("For"),
    "bv": Box("Battle value", "With a 4/5 crew."),
    "bonus_part": Box("Use a bonus part"),
    "called": Box("Name"),
    "count": Box("How many"),
    "free": Box("Free of charge"),
    "memo": Box("What for"),
    "on": Box("Date"),
    "played": Box("Played on", blank="Such as 2025-06-21"),
    "quirk": Box("Quirks", "Such as Bad Reputation."),
    "side": Box("The company is"),
    "advance auto": Box(
        "Play unattended", "kitgen decides everything, and settles battles by dice."
    ),
    "advance days": Box("Days", "Run this many days, without stopping at the month’s close."),
    "advance months": Box("Or months", "Run this many months."),
    "fit as_written": Box("Do not fit battles to the table"),
    "fit hours": Box("Hours for a battle"),
    "fit inches": Box("Table, in inches"),
    "import.table id": Box("Short name", "Other tables refer to it by this.", "From its title"),
    "import.table formula": Box("Dice", "Such as 2d6, if the file does not say."),
    "import.table replace": Box(help="Take the place of a table with the same short name."),
    "company.add name": Box("Company’s name"),
    "company.add world": Box("First world"),
    "company.add shares": Box("Shareholders’ part, in percent"),
    "ledger.add amount": Box(help="Put a minus sign before an expense."),
    "ledger.add memo": Box("What for", "Players read it."),
    "lance.add unit": Box("Units", "They move into the new lance."),
    "lance.rename name": Box("New name", ""),
    "maps.own any": Box("Use any published mapsheet", "kitgen forgets which ones you own."),
    "maps.own box": Box("Boxes and map packs", ""),
    "maps.own sheet": Box("Single mapsheets", ""),
    "person.add ability": Box("Special abilities", ""),
    "person.add injury": Box("Permanent injuries", ""),
    "person.set ability": Box("Special abilities", ""),
    "person.set injury": Box("Add a permanent injury", ""),
    "person.set brought": Box(
        "’Mech brought", "The one that they joined with, such as heavy advanced."
    ),
    "person.set drop": Box("Take away", "What you tick is removed from the record."),
    "person.train subject": Box("Training"),
    "unit.add name": Box("Model", "kitgen fills in the figures of a model that it knows."),
    "unit.add paid": Box("Price paid", "It comes out of the company’s cash.", "Nothing"),
    "unit.add weapon": Box("Weapons", "Such as LRM or melee. Some special abilities need them."),
    "unit.set weapon": Box("Weapons", "Such as LRM or melee. Some special abilities need them."),
    **{f"unit.{verb} tech": Box("Technology") for verb in ("add", "set")},
    **{f"unit.{verb} state": Box("Damage") for verb in ("add", "set")},
    **{
        f"unit.{verb} mini": Box("Miniature", "The one that stands for it.")
        for verb in ("add", "set")
    },
    **{
        f"unit.{verb} {name}": Box(help="")
        for verb in ("add-platoon", "equip")
        for name in ("movement", "weapon")
    },
    "unit.approve unit": Box("Units", "Tick none to say yes to every repair that waits."),
    "unit.assign pilot": Box(help="", blank="No change"),
    "unit.assign lance": Box(help="", blank="No change"),
    "unit.mount transport": Box(help="A squad of battle armor may ride an OmniMech."),
    "unit.sell price": Box(help="0 writes it off.", blank="Its sale value"),
    "battle.resolve salvage": Box(
        help="The wrecks to take. Tick nothing to take the best allowed."
    ),
    "against": Box("Enemy’s name", "Players read it.", "The contract’s enemy"),
    "enemies": Box(
        "Enemy force",
        "Leave this empty and kitgen rolls the enemy. Otherwise give one unit to a row: start "
        "typing a model and pick it. Whatever else you leave empty is rolled. A pilot whom you "
        "name becomes a villain, who is remembered and can come back.",
    ),
    "enemies unit": Box("Model"),
    "enemies skills": Box("Skills"),
    "enemies tons": Box("Tons, if unlisted"),
    "objectives goal": Box("Goal"),
    "objectives effects.cash": Box("Cash reward", blank="50,000"),
    "objectives effects.score": Box("Contract score", blank="1"),
    "objectives effects.xp": Box("XP"),
    "objectives effects.wounds": Box("Pilot hits (below 0 heals)"),
    "objectives effects.who": Box("Who takes the XP or hits"),
    "objectives effects.damage": Box("Damage to one unit"),
    "objectives effects.lose": Box("The company loses a"),
    "objectives effects.unit": Box("A unit joins"),
    "objectives effects.person": Box("A person joins, named"),
    "objectives effects.handout": Box("A handout is given"),
    "map": Box(
        "Map picture",
        "Choose a PNG or JPEG, or drop it on this page. kitgen keeps a copy, and prints it on the "
        "players’ briefing. Choose a terrain that suits it. Players read it.",
    ),
    "surprise": Box(
        "Keep the villain a surprise",
        "Otherwise the briefing warns of one whom the company knows.",
        "No",
    ),
    **{part: Box(help="", blank=BY_DICE) for part in ("terrain", "light", "weather")},
    **{
        f"battle.{verb} {name}": box
        for verb in ("add", "edit")
        for name, box in {
            "name": Box("Name of the battle", blank=BY_DICE),
            "briefing": Box(help="The situation. Players read it."),
            "notes": Box("GM’s notes", "Only your own sheet has them."),
            "objectives": Box(
                help="Goals besides winning, and what each brings if it is met. Players read it."
            ),
            "villain": Box(
                help="Who leads a rolled enemy: one of yours, a new name, or none. If you wrote "
                "the enemy force, name its pilot there instead.",
                blank=BY_DICE,
            ),
        }.items()
    },
    "villain.add commands": Box("Commands the enemy in", "The contract on which they lead."),
    "villain.set commands": Box("Commands the enemy in", "The contract on which they lead."),
    "returns": Box(help="“Written” keeps them to the battles that name them."),
}

BATTLE_FOLDS = {
    "Ground, weather and map": ("terrain", "light", "weather", "map"),
    "The enemy’s name, a villain and your notes": ("against", "villain", "surprise", "notes"),
}
WRITTEN = ("briefing", "objectives", "enemies")
_PERSON = ("name", "role", "gunnery", "piloting", "skill", "callsign", "player")
_PERSON_FOLDS = {"Special abilities and injuries": ("ability", "injury", "drop"), "More": ()}
_UNIT_FOLDS = {
    "Its figures": ("kind", "tons", "bv", "price", "walk", "jump", "tech", "ammo", "suits"),
    "More": (),
}

LAYOUTS = {
    "battle.edit": Layout(("battle", "name", *WRITTEN), BATTLE_FOLDS),
    "person.add": Layout((*_PERSON, "free"), _PERSON_FOLDS),
    "person.set": Layout(("person", *_PERSON, "xp", "hits", "notes"), _PERSON_FOLDS),
    "unit.add": Layout(("name", "paid"), _UNIT_FOLDS),
    "unit.set": Layout(
        ("unit", "name", "state", "detail", "mini", "mothballed", "notes"), _UNIT_FOLDS
    ),
    "ship.add": Layout(("design", "name"), {"The figures of a class that is not listed": ()}),
    "villain.add": Layout(("name", "unit", "skills", "reputation")),
    "villain.set": Layout(("villain", "name", "unit", "skills", "fate", "damage", "reputation")),
    "maps.own": Layout(("box", "any"), {"Single mapsheets": ()}),
}

DETAILS_ONLY = Trial(has_odds=False)

TRIALS = {
    **dict.fromkeys(("battle.report", "battle.amend", "battle.edit"), DETAILS_ONLY),
    **dict.fromkeys(("battle.add", "contract.add", "contract.sign"), DETAILS_ONLY),
    "adventure.start": DETAILS_ONLY,
    "battle.resolve": Trial(untried=("salvage",)),
    "maps.own": Trial(completions=({}, {"any": True}), untried=("box", "sheet")),
    "person.train": Trial(completions=({}, {"weapon": "PPC"})),
    "villain.add": Trial(untried=("abilities",)),
    "person.add": Trial(untried=("ability",)),
}
