"""What the desk says of a pirate band's papers."""

from kitgen.views.paper_notes import PaperNotes, Topic

NOTES = PaperNotes(
    purposes={
        "raid": "The month’s job, with its target and terms.",
        "hauls": "What the band took on a raid.",
        "duel": "The briefing for a single combat within the band.",
        "succession": "Who left, who fought and who leads.",
    },
    leads={"raid": Topic.CONTRACT, "duel": Topic.BATTLE},
)
