"""What the pack for pirates adds to the desk."""

from kitgen.views.desk import DeskParts, Tab

DESK = DeskParts(
    tabs=[Tab("job", "Piracy", ("job", "duel"), before="offers", listings=("job.show",))],
    homes=dict.fromkeys(("company.go-rogue", "company.amnesty", "company.succession"), "job"),
    workings=dict.fromkeys(("Pirates", "Hunted", "Loot"), "job"),
    titles={
        "battle.decline": ("Walk away from a cache", "Walk away"),
        "battle.escape": ("Lose a DropShip and run", "Escape"),
        "company.amnesty": "Answer an offer of pardon",
        "company.go-rogue": "Turn pirate",
        "company.succession": "Name a successor",
        "duel.amend": "Correct a duel’s result",
        "duel.report": "Enter a duel’s result",
        "duel.resolve": "Settle a duel by dice",
        "job.accept": "Take the job",
        "job.confuse": "Use Enemy Confusion",
        "job.decline": "Let the job go",
        "job.show": "This month’s job",
        "print.duel": "Duel briefing",
        "print.raid": "Raid sheet",
    },
    templates={"offers": "pirates/desk/offers.html"},
    groups={"duel": "Duels"},
)
