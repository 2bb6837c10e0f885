"""What the desk says of the paper of Campaign Operations."""

from kitgen.views.paper_notes import PaperNotes

NOTES = PaperNotes(
    purposes={
        "reputation": "The company’s reputation, and how it is worked out.",
    },
)
