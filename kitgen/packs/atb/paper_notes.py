"""What the desk says of the papers of Against the Bot."""

from kitgen.views.paper_notes import PaperNotes

NOTES = PaperNotes(
    purposes={
        "offers": "The offers side by side, to help the players choose one.",
        "month": "One month’s calendar, with the company’s standing and what falls due.",
        "statement": "A contract’s score, pay, profit and losses.",
    },
)
