"""What Campaign Operations adds to the desk."""

from kitgen.model.messages import Command
from kitgen.views.desk import DeskParts, Nothing, Tab

DESK = DeskParts(
    tabs=[Tab("reputation", "Reputation", ("reputation", "hall"), before="toe")],
    titles={
        "company.force": "Say what kind of force this is",
        "company.peacetime": "Peacetime costs",
        "contract.employer": ("Choose an offer’s employer", "Employer"),
        "contract.mission": ("Take an offer’s other mission", "Other mission"),
        "contract.temperament": "Set an employer’s temperament",
        "hall.list": "Hiring halls",
        "hall.set": "Class a hiring hall",
        "reputation.crime": "Record or pardon a crime",
        "reputation.ships": "Enter ships’ berths and crews",
        "reputation.show": "Reputation",
        "reputation.traits": "Enter the commander’s traits",
        "unit.engine": ("Set a unit’s engine", "Engine"),
    },
    groups={"hall": "Hiring halls"},
    when_empty={"hall.list": Nothing("No hiring hall is open.", Command("hall.set"))},
)
