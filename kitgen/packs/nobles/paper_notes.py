"""What the desk says of a noble house's papers."""

from kitgen.views.paper_notes import PaperNotes, Topic

NOTES = PaperNotes(
    purposes={
        "landhold": "The house’s regions, and what they pay and cost.",
        "household": "The noble and the people of the household.",
        "taxes": "What the land paid in one month, and what it cost to keep.",
        "facilities": "What can be built, with its price and upkeep.",
        "defence": "What defends a region in the battle that is about to be played.",
        "crusade": "The terms and the score of a crusade.",
        "noble-tables": "Every table of the landhold.",
    },
    leads={"crusade": Topic.CONTRACT},
)
