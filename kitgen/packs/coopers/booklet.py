"""What Coopers World's chapters work out, rather than quote."""

from kitgen.model.wording import listed, signed, true_minus
from kitgen.model.working import total_value
from kitgen.packs.base.game import Game
from kitgen.packs.coopers import reputation
from kitgen.packs.coopers.applications import gap_of, haggling_modifiers, offered
from kitgen.packs.coopers.founding import LETTER
from kitgen.packs.coopers.state import Victim, cr, in_credits, whole
from kitgen.rules.figures import Figures, Listing
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

# The mission of the examples.
_VALUATION, _ASK, _HONOUR, _NOTORIETY, _DICE = 8000, 8800, 45, 1, 4


def figures(rules: Rules, year: int) -> Figures:
    machines = [_machine(rules, row) for row in rules.column("coopers.machines").rows]
    headings = ("Machine", "Tons", Game.of(rules).strength_name, "Cr", "Sold by")
    standing = rules.row("parts.level-by-rating", LETTER.letter)
    pace = rules.row("repair.location", standing.integer("workshop")).text("days")
    level = standing.integer("parts") + rules.integer("parts.level-by-year", year)
    level += rules.integer("company.admin-modifier", "none")
    return {
        "machines": Listing("The first catalogues, vehicles", headings, machines),
        "pace": pace,
        "parts-level": max(0, level),
    }


def example(rules: Rules, year: int) -> Figures:
    gap = gap_of(rules, _VALUATION, _ASK)
    modifiers = haggling_modifiers(rules, _VALUATION, gap, _HONOUR, _NOTORIETY)
    total = _DICE + total_value(modifiers)
    answer = rules.row("coopers.negotiation", total)
    honour = [
        reputation.mission_honour(rules, _VALUATION, 1),
        reputation.objective_honour(rules, _VALUATION, 1),
        reputation.kill_honour(rules, {Victim.AFV: 2, Victim.VETERAN_AFV: 1}, {}),
    ]
    earned = total_value(honour)
    shame = total_value(reputation.notoriety_lines(rules, {"civilians": 1}))
    points = [(line.label, line.working, str(line.value)) for line in honour]
    return {
        "valuation": cr(_VALUATION),
        "ask": cr(_ASK),
        "gap": cr(gap),
        "honour": _HONOUR,
        "notoriety": _NOTORIETY,
        "dice": _DICE,
        "modifiers": listed(f"{true_minus(signed(m.value))} ({m.label})" for m in modifiers),
        "answer": f"{true_minus(total)}: {answer.label}",
        "fee": cr(offered(answer, _VALUATION, gap)[0]),
        "honour-lines": Listing("", ("Line", "Working", "Honour"), points),
        "shame": shame,
        "honour-after": max(0, _HONOUR + earned - shame),
        "notoriety-after": _NOTORIETY + shame,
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
        f"{Game.of(rules).strength(design):,}" if design else "–",
        f"{price:,}",
        row.text("sellers"),
    )
