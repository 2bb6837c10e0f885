"""What the desk says of the papers of life paths."""

from kitgen.views.paper_notes import PaperNotes

NOTES = PaperNotes(
    purposes={
        "service-record": "Each warrior’s life before joining the company.",
        "founders": "The founders as they stood on the day that they signed the charter.",
        "life-paths": "The tables for rolling a warrior’s past, step by step.",
    },
)
