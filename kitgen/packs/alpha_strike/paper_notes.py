"""What the desk says of Alpha Strike's papers."""

from kitgen.views.paper_notes import PaperNotes

NOTES = PaperNotes(
    purposes={
        "unit-cards": "A card for each unit in a battle, to cut out and mark damage on.",
        "company-cards": "A card for each of the company’s units.",
    },
)
