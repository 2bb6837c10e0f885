"""What Coopers World's chapters work out, rather than quote."""

from kitgen.packs.coopers.founding import LETTER
from kitgen.packs.coopers.state import in_credits, whole
from kitgen.rules.figures import Figures, Listing
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


def figures(rules: Rules, year: int) -> Figures:
    machines = [_machine(rules, row) for row in rules.column("coopers.machines").rows]
    headings = ("Machine", "Tons", "BV", "Cr", "Sold by")
    standing = rules.row("parts.level-by-rating", LETTER.letter)
    pace = rules.row("repair.location", standing.integer("workshop")).text("days")
    level = standing.integer("parts") + rules.integer("parts.level-by-year", year)
    level += rules.integer("company.admin-modifier", "none")
    return {
        "machines": Listing("The first catalogues, vehicles", headings, machines),
        "pace": pace,
        "parts-level": max(0, level),
    }


def _machine(rules: Rules, row: Row) -> tuple[str, ...]:
    design = rules.catalogue.get(row.label)
    listed_price = max(1, whole(in_credits(rules, design.price))) if design else 0
    price, tons = (
        row.integer("price", listed_price),
        row.integer("tons", design.tons if design else 0),
    )
    return (
        row.label,
        str(tons),
        f"{design.bv:,}" if design else "–",
        f"{price:,}",
        row.text("sellers"),
    )
