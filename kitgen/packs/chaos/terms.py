"""The five terms of a contract: what each step is worth, and the types of contract."""

from decimal import Decimal
from typing import NamedTuple

from kitgen.model.contract import Clauses, CommandRights, Contract
from kitgen.model.errors import KitgenError
from kitgen.model.names import slug
from kitgen.model.wording import listed
from kitgen.packs.chaos.state import Term, deal_of
from kitgen.rules.rulebook import Rules, per_rules
from kitgen.rules.tables import Row

STRAIGHT, BATTLE, EXCHANGE = "straight", "battle", "exchange"


class Rung(NamedTuple):
    """A live step. `Straight 60` is of the kind `straight`, and `110` of none."""

    kind: str
    percent: int
    label: str


def steps_table(rules: Rules) -> str:
    return "chaos.steps-hinterlands" if rules.option("book") == "hinterlands" else "chaos.steps"


@per_rules
def rungs(rules: Rules, term: Term) -> dict[int, Rung]:
    found = {}
    for step, row in enumerate(rules.column(steps_table(rules)).rows, start=1):
        words = row.text(term, "").replace("%", "").split()
        if not slug(" ".join(words)):
            continue
        percent = int(words.pop()) if words[-1].isdecimal() else None
        kind = slug(" ".join(words))
        if term is Term.COMMAND:
            row.choice(CommandRights, term)
        label = " ".join([*words, *[f"{percent}%"] * (percent is not None)])
        if kind == EXCHANGE and percent is None:
            percent = rules.integer("chaos.salvage", EXCHANGE)
        found[step] = Rung(kind, percent or 0, label)
    if not found:
        rules.table(steps_table(rules)).source.refuse(f"has no step for {term}.", "Give it one.")
    return found


def live_step(rules: Rules, term: Term, step: int) -> int:
    """Where a rolled step lands."""
    live = rungs(rules, term)
    if step not in live and (moved := rules.column("chaos.dead-steps").get(f"{term}-{step}")):
        step = moved.integer()
    return min(live, key=lambda each: abs(each - step))


def rung_at(rules: Rules, term: Term, step: int) -> Rung:
    return rungs(rules, term)[live_step(rules, term, step)]


def agreed(rules: Rules, contract: Contract, term: Term) -> Rung:
    return rung_at(rules, term, deal_of(contract).agreed.get(term, 1))


def typed_step(rules: Rules, term: Term, typed: str) -> int:
    """From `110%`, `straight 60`, `liaison` or `step 8`."""
    live, wanted = rungs(rules, term), slug(typed)
    for step, rung in live.items():
        is_nothing = wanted in ("none", "0") and not rung.percent and term is not Term.COMMAND
        if is_nothing or wanted in (slug(rung.label), f"step-{step}"):
            return step
    allowed = listed((rung.label for rung in live.values()), "or")
    raise KitgenError(f"{term.label} has no step '{typed}'.", f"Give {allowed}.")


def clauses_of(rules: Rules, steps: dict[Term, int]) -> Clauses:
    """The same terms, as the rest of kitgen reads a contract."""
    at = {term: rung_at(rules, term, steps[term]) for term in Term}
    support, is_battle = at[Term.SUPPORT].percent, at[Term.SUPPORT].kind == BATTLE
    return Clauses(
        command=CommandRights(at[Term.COMMAND].kind),
        salvage=at[Term.SALVAGE].percent,
        exchange=at[Term.SALVAGE].kind == EXCHANGE,
        support=100 if is_battle else support,
        battle_loss=support if is_battle else 0,
        transport=at[Term.TRANSPORT].percent,
    )


def variant_of(rules: Rules, contract: Contract | None) -> Row | None:
    return rules.column("chaos.variants").get(contract.mission) if contract else None


def variant_figure(rules: Rules, contract: Contract | None, name: str, usual: int = 0) -> Decimal:
    variant = variant_of(rules, contract)
    return variant.number(name, usual) if variant else Decimal(usual)


def is_simulated(rules: Rules, contract: Contract | None) -> bool:
    variant = variant_of(rules, contract)
    return variant is not None and variant.flag("simulated")


def type_of(rules: Rules, mission: str) -> str:
    """A Pirate Hunt is an Expedition."""
    variant = rules.column("chaos.variants").get(mission)
    return variant.text("type") if variant else mission


def missions(rules: Rules) -> dict[str, str]:
    tables = map(rules.column, ("chaos.missions", "chaos.variants"))
    return {row.key: row.label for table in tables for row in table.rows}
