"""What the desk says of the Keep's papers."""

from kitgen.views.paper_notes import PaperNotes

NOTES = PaperNotes(
    purposes={
        "table-card": "The Keep’s rules for a battle, to keep on the table.",
        "heat-track": "A track on which to count heat during a battle.",
        "loadout": "Write down the ammunition that each unit takes into a battle.",
        "salvage-form": "List the equipment in destroyed locations after a battle.",
        "stores": "What the company holds, what it weighs and what it costs.",
    },
)
