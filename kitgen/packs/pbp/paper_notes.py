"""What the desk says of the handouts for a forum."""

from kitgen.views.paper_notes import PaperNotes

NOTES = PaperNotes(
    purposes={
        "character": "One player’s character sheet.",
        "unit-sheet": "The company’s members, with their posts and stock.",
        "freelancers": "Characters of no company, who may be drafted for one mission.",
        "mission": "A battle’s briefing for the forum, with the support that was bought.",
        "fire-plan": "Where a side’s artillery is to fall in a mission.",
        "bookkeeping": "A checklist of what to settle between contracts.",
        "forum-rules": "What play by post changes on the map.",
    },
)
