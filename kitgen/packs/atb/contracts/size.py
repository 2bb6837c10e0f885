"""`contract.unit-count` and `contract.size-limit`."""

from kitgen.model.company import Company
from kitgen.packs.base.money.value import in_service
from kitgen.rules.rulebook import Rules


def unit_count(rules: Rules, company: Company) -> int:
    worth = rules.column("contract.unit-count")
    return int(sum(row.number() for unit in in_service(company) if (row := worth.get(unit.kind))))


def size_limit(rules: Rules, company: Company) -> int | None:
    if not rules.is_on("size-limit"):
        return None
    row = rules.column("contract.size-limit").get(company.rating.letter)
    return row.integer() if row else None


def size_penalties(rules: Rules, company: Company) -> int:
    """How many random clauses suffer."""
    limit = size_limit(rules, company)
    if limit is None:
        return 0
    step = max(1, rules.integer("contract.special-terms", "size-step"))
    return max(0, unit_count(rules, company) - limit) // step
