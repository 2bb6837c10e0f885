"""`contract.clauses`: the four clauses, their modifiers and their rerolls."""

import re
from collections import Counter
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.contract import Clause, Clauses, CommandRights, Contract
from kitgen.model.errors import KitgenError
from kitgen.model.people import AdminFunction, Person
from kitgen.model.wording import counted, signed
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.contracts.finding import find_offer
from kitgen.packs.atb.contracts.size import size_penalties
from kitgen.packs.atb.points import Offers
from kitgen.packs.base.roster.skills import admin_for, admin_modifier
from kitgen.packs.base.universe.factions import CLAN
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

EXCHANGE = "exchange"


def roll_clauses(turn: Turn, company: Company, offer: Contract) -> None:
    offer.clause_modifiers = _roll_modifiers(turn, company, offer)
    if offer.is_local:
        del offer.clause_modifiers[Clause.TRANSPORT]
        offer.clauses.transport = 0
    for clause in offer.clause_modifiers:
        _roll_clause(turn, offer, clause)


def _roll_modifiers(turn: Turn, company: Company, offer: Contract) -> dict[Clause, list[Modifier]]:
    rules, retainer = turn.rules, company.dealings.retainer
    others = rules.column("contract.clause-modifiers")
    fixed = [
        rules.row("contract.terms-by-mission", offer.mission),
        rules.row("contract.terms-by-employer", offer.employer.kind),
    ]
    rating = rules.row("contract.terms-by-rating", company.rating.letter)
    random = {"rating": (f"Rating {company.rating}", rating)}
    if offer.enemy.kind == CLAN:
        fixed.append(others.row(CLAN))
    elif skilled := others.get(offer.reported_enemy.skill):
        random["enemy"] = (skilled.label, skilled)
    if retainer and retainer.id == offer.employer.id:
        fixed.append(others.row("retainer"))

    modifiers: dict[Clause, list[Modifier]] = {}
    for clause in Clause:
        modifiers[clause] = [Modifier(label=r.label, value=r.integer(clause)) for r in fixed]
        if function := bargainer(rules, clause):
            modifiers[clause].append(admin_modifier(rules, company, function))
    for source, (label, row) in random.items():
        for clause in _pick_clauses(turn, f"{offer.id}.{source}", row.integer("picks")):
            modifiers[clause].append(Modifier(label=label, value=row.integer("each")))
    too_large = Counter(
        turn.roll("contract.random-clause", f"{offer.id}.size").row.choice(Clause)
        for _ in range(size_penalties(rules, company))
    )
    for clause, times in too_large.items():
        penalty = times * rules.integer("contract.special-terms", "size-penalty")
        modifiers[clause].append(Modifier(label="Over the size limit", value=penalty))
    return {clause: [m for m in found if m.value] for clause, found in modifiers.items()}


def set_clause(clauses: Clauses, clause: Clause, text: str) -> None:
    """Read a clause as it is printed: `Liaison`, `Exchange 30%`, `BLC 40%`, `45%`, `None`."""
    if clause is Clause.COMMAND:
        try:
            clauses.command = CommandRights(text)
        except ValueError:
            raise ValueError(f"Use {', '.join(CommandRights)}.") from None
        return
    kinds = {Clause.SALVAGE: ["exchange"], Clause.SUPPORT: ["straight", "blc"]}.get(clause, [])
    match = re.fullmatch(r"none|([a-z]*)[- ]*(\d{1,3}) ?%?", text.strip().lower())
    if not match or (match[1] and match[1] not in kinds) or int(match[2] or 0) > 100:
        examples = ", ".join(f"'{kind} 40'" for kind in kinds)
        raise ValueError(f"Use a percentage up to 100, or 'none'{examples and ', or '}{examples}.")
    kind, percent = match[1], int(match[2] or 0)
    if clause is Clause.SALVAGE:
        clauses.salvage, clauses.exchange = percent, kind == EXCHANGE
    elif clause is Clause.SUPPORT:
        clauses.support, clauses.battle_loss = (0, percent) if kind == "blc" else (percent, 0)
    else:
        clauses.transport = percent


def read_clause(clauses: Clauses, clause: Clause, row: Row, text: str) -> None:
    """`set_clause` for text from a table, which takes the blame for a mistake."""
    try:
        set_clause(clauses, clause, text)
    except ValueError as error:
        row.source.refuse(f"has '{row.result}' in row {row.key} of {clause}.", str(error))


def bargainer(rules: Rules, clause: Clause) -> AdminFunction | None:
    row = rules.column("company.admin-functions").get(clause)
    return row.choice(AdminFunction) if row else None


def negotiator(rules: Rules, company: Company, clause: Clause) -> Person | None:
    function = bargainer(rules, clause)
    return admin_for(rules, company, function) if function else None


def clauses_of(contract: Contract) -> list[Clause]:
    """Local work has no Transport clause."""
    return [c for c in Clause if not (contract.is_local and c is Clause.TRANSPORT)]


def follows_garrison(contract: Contract) -> bool:
    return bool(contract.parent and not contract.sequel)


def rerolls_left(rules: Rules, company: Company, offer: Contract, clause: Clause) -> int:
    if follows_garrison(offer) or clause not in clauses_of(offer):
        return 0
    if Offers.of(rules).no_rerolls(offer):
        return 0
    admin = negotiator(rules, company, clause)
    return max(0, (admin.negotiation if admin else 0) - offer.rerolls_used.get(clause, 0))


class Negotiate(Arguments):
    offer: Annotated[str, Positional()]
    clause: Annotated[Clause, Positional()]


def negotiate(turn: Turn, company: Company, arguments: Negotiate) -> None:
    """Reroll one clause of an offer, for a point of an admin's Negotiation. The new roll stands."""
    offer, clause = find_offer(turn, company, arguments.offer), arguments.clause
    if refusal := Offers.of(turn.rules).no_rerolls(offer):
        turn.forbid(company, *refusal)
    function = bargainer(turn.rules, clause)
    used = offer.rerolls_used.get(clause, 0)
    if clause not in clauses_of(offer):
        raise KitgenError(f"{offer.id} is local work, with no Transport clause.")
    if function is None:
        turn.forbid(
            company,
            f"{clause.label} is never rerolled (contract.negotiation).",
            "Choose command, support or transport.",
        )
    elif follows_garrison(offer):
        turn.forbid(
            company, "A subcontract’s clauses follow the garrison’s (contract.subcontract)."
        )
    elif not rerolls_left(turn.rules, company, offer, clause):
        admin = negotiator(turn.rules, company, clause)
        cause = f"the company has no {function.label} admin"
        if admin:
            cause = f"{admin.name} has Negotiation {admin.negotiation}"
            cause += f", and has made {counted(used, 'reroll')}" if used else ""
        turn.forbid(company, f"{clause.label} cannot be rerolled: {cause} (contract.negotiation).")
    before = offer.clauses.label(clause)
    _roll_clause(turn, offer, clause)
    offer.rerolls_used[clause] = used + 1
    turn.report(f"{clause.label} was {before}, and is now {offer.clauses.label(clause)}.", company)
    plus = offer.clause_modifiers.get(clause, [])
    rolled = [
        f"Rolled {offer.clause_dice[clause]}",
        *(f"{m.label} {signed(m.value)}" for m in plus),
    ]
    left = counted(rerolls_left(turn.rules, company, offer, clause), "reroll")
    turn.report(f"{', '.join(rolled)}. That leaves {left} of it.", company)


def _pick_clauses(turn: Turn, subject: str, count: int) -> list[Clause]:
    picked: list[Clause] = []
    for _ in range(min(count, len(Clause))):
        row = turn.roll("contract.random-clause", subject, reroll=lambda r: r.result in picked).row
        picked.append(row.choice(Clause))
    return picked


def _roll_clause(turn: Turn, offer: Contract, clause: Clause) -> None:
    plus = offer.clause_modifiers.get(clause, [])
    rolled = turn.roll("contract.clauses", f"{offer.id}.{clause}", {"clause": clause}, plus=plus)
    offer.clause_dice[clause] = rolled.natural
    settle_clause(turn, offer, clause, rolled.row)


def settle_clause(
    turn: Turn, offer: Contract, clause: Clause, row: Row, *, keeps_share: bool = False
) -> None:
    """With `keeps_share`, an exchange whose share has been rolled is not rolled again."""
    text = row.result
    if text == EXCHANGE:
        if keeps_share and offer.clauses.exchange:
            return
        plus = offer.clause_modifiers.get(clause, [])
        row = _roll_exchange_share(turn, f"{offer.id}.{EXCHANGE}", plus)
        text = f"{EXCHANGE} {row.result}"
    read_clause(offer.clauses, clause, row, text)


def _roll_exchange_share(turn: Turn, subject: str, plus: list[Modifier]) -> Row:
    def is_no_share(row: Row) -> bool:
        return row.result in (EXCHANGE, "none")

    table, column = turn.rules.resolve("contract.clauses", {"clause": Clause.SALVAGE})
    assert table.dice
    best = column.row(table.dice.naturals[-1] + table.dice.plus + total_value(plus))
    if is_no_share(best):  # the dice cannot reach a percentage, so take the lowest
        return next((row for row in column.rows if not is_no_share(row)), best)
    facts = {"clause": Clause.SALVAGE}
    return turn.roll("contract.clauses", subject, facts, plus=plus, reroll=is_no_share).row


def one_level_below(rules: Rules, base: Clauses) -> Clauses:
    lower = Clauses(command=base.command.shifted(-1))
    for clause in (Clause.SALVAGE, Clause.SUPPORT):
        # The GM's own terms may lie between two levels, so compare rather than look up.
        for row in rules.column("contract.clauses", clause=clause).rows:
            level = lower.model_copy()
            text = f"{EXCHANGE} {base.salvage}" if row.result == EXCHANGE else row.result
            read_clause(level, clause, row, text)
            if _height(level, clause) < _height(base, clause):
                lower = level
    return lower


def _height(clauses: Clauses, clause: Clause) -> tuple[int, int]:
    if clause is Clause.SUPPORT:
        return clauses.battle_loss, clauses.support
    return (0, clauses.salvage) if clauses.exchange else (clauses.salvage, 0)
