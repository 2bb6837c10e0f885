"""What the desk says of the papers that every campaign has."""

from kitgen.views.paper_notes import PaperNotes, Topic

NOTES = PaperNotes(
    purposes={
        "booklet": "The rules that this campaign plays by, with every table.",
        "reference": "The rules and tables that you need most, to keep on the table.",
        "tables": "The tables that you wrote yourself, ready to roll on.",
        "ledger": "What the company earned and spent in one month.",
        "archive": "A backup. The whole campaign can be restored from this one PDF.",
        "dossier": "One contract’s terms and pay, for the players to argue over and sign.",
        "handout": "A letter, bulletin or other prop that has been given to the players.",
        "toe": "The table of organisation and equipment: every lance, unit and person.",
        "cards": "A card for each pilot, to cut out and keep by the record sheet.",
        "briefing": "The map, the forces and the goals of a battle that is about to be played.",
        "form": "Fill it in during a battle, and enter the result from it afterwards.",
        "enemy-orders": "For a player who runs the enemy in a battle.",
        "report": "How a battle went, with its losses and salvage.",
        "repairs": "What is damaged, what mending it costs and when it will be ready.",
        "slip": "What changed when a battle’s result was corrected.",
        "yearbook": "A year of the company’s story, its battles and its accounts.",
    },
    leads={"dossier": Topic.CONTRACT, "briefing": Topic.BATTLE},
)
