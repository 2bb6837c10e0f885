"""What the pack of life paths adds to the desk."""

from kitgen.views.desk import DeskParts

DESK = DeskParts(
    titles={
        "company.officers": "Choose the founding officers",
        "person.life": "A person’s life path",
        "person.roll": "Roll a new MechWarrior",
    },
)
