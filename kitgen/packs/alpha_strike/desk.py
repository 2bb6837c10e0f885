"""What Alpha Strike changes on the desk."""

from kitgen.views.desk import DeskParts

DESK = DeskParts(
    titles={"print.unit-cards": "Cards for a battle", "print.company-cards": "The company’s cards"},
    unused_tables=("evening.record-sheets", "map.alike", "map.published"),
)
