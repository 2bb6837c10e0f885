"""The list of freelancers."""

from kitgen.packs.pbp.guests import is_ready
from kitgen.packs.pbp.ratings import (
    own_ratings,
    rating_label,
)
from kitgen.packs.pbp.state import Pool, read
from kitgen.packs.pbp.views.character import skills
from kitgen.packs.pbp.views.handout import Column, Handout, Section, cells
from kitgen.views.frame import Field
from kitgen.views.request import Request


def freelancers_view(request: Request) -> Handout:
    rules, books = request.rules, request.books()
    hands = read(books, Pool).freelancers.values()
    ready = [is_ready(rules, hand.person, hand.unit) for hand in hands]
    frame = request.frame(
        books,
        None if len(books.companies) > 1 else books.find_company(None),
        document="Freelancer list",
        title="For hire",
        name="freelancers",
        deck="Characters of no company, whom a CO may draft for one mission",
        form="Form F-3",
        fields=[Field("On the list", str(len(hands)))],
        key=Field("Ready to fight", str(sum(ready))),
    )
    rows = [
        (
            hand.person.name,
            hand.person.player,
            skills(hand.person),
            f"{hand.unit.name}, {hand.unit.tons} t" if hand.unit else "On foot",
            ", ".join(
                f"{rating_label(rules, rating)} {value}"
                for rating, value in own_ratings(rules, hand.person).items()
                if value
            ),
            "Yes" if is_fit else "No",
        )
        for hand, is_fit in zip(hands, ready, strict=True)
    ]
    columns = (
        Column("Name", 32),
        Column("Player", 22),
        Column("G/P", 10),
        Column("’Mech", 44),
        Column("Ratings"),
        Column("Ready", 13),
    )
    note = "Agree any fee with the CO. A freelancer does not count as one of the company’s members."
    return Handout(frame, (Section("Freelancers", columns, cells(rows), note=note, spare_rows=6),))
