"""Stage 4: the four clauses, their modifiers and `camops.bargaining`."""

from kitgen.engine.turn import Turn
from kitgen.model.contract import Clause, Contract
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.contracts.clauses import read_clause, settle_clause
from kitgen.packs.camops.employers import class_row
from kitgen.packs.camops.halls import CHECK, Footing, fixed_for
from kitgen.packs.camops.missions import mission_row
from kitgen.packs.camops.state import Deal, Job, Temper
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_CLAUSES = "camops.clauses"
_EMPLOYERS = "camops.terms-by-employer"


def special_rows(rules: Rules, job: Job) -> list[Row]:
    applies = {"high-risk": bool(job.then), "covert": job.covert}
    return [rules.row("camops.terms-special", key) for key, is_so in applies.items() if is_so]


def employer_rows(rules: Rules, employer_class: str, tempers: list[Temper]) -> list[Row]:
    keys = [class_row(rules, employer_class).text("terms"), *tempers]
    return [rules.row(_EMPLOYERS, key) for key in keys]


def set_clauses(turn: Turn, offer: Contract, deal: Deal, footing: Footing) -> None:
    """Dice that the offer already has are read again, and not rolled again."""
    rules = turn.rules
    for clause in Clause:
        fixed = fixed_for(rules, deal.force, clause)
        if fixed.result != "roll":
            read_clause(offer.clauses, clause, fixed, fixed.result)
            continue
        if clause not in offer.clause_dice and rules.is_on("clause-bargaining"):
            deal.bargains[clause] = _bargain(turn, f"{offer.id}.{clause}", footing)
        plus = offer.clause_modifiers[clause] = _modifiers(rules, deal, clause, offer.offered.year)
        if clause in offer.clause_dice:
            _read(turn, offer, clause)
        else:
            rolled = turn.roll(_CLAUSES, f"{offer.id}.{clause}", {"clause": clause}, plus=plus)
            offer.clause_dice[clause] = rolled.natural
            settle_clause(turn, offer, clause, rolled.row)


def reread_clauses(turn: Turn, offer: Contract, deal: Deal) -> None:
    """The modifiers have changed. A clause that the GM typed has no dice, and stands."""
    for clause in offer.clause_dice:
        offer.clause_modifiers[clause] = _modifiers(turn.rules, deal, clause, offer.offered.year)
        _read(turn, offer, clause)


def _read(turn: Turn, offer: Contract, clause: Clause) -> None:
    total = offer.clause_dice[clause] + total_value(offer.clause_modifiers[clause])
    row = turn.rules.row(_CLAUSES, total, clause=clause)
    settle_clause(turn, offer, clause, row, keeps_share=True)


def _modifiers(rules: Rules, deal: Deal, clause: Clause, year: int) -> list[Modifier]:
    rows = [
        mission_row(rules, deal.job.mission),
        *special_rows(rules, deal.job),
        *employer_rows(rules, deal.employer_class, deal.tempers),
    ]
    first, last = (rules.integer("camops.lean-years", end) for end in ("first", "last"))
    if not first <= year <= last:
        rows.append(rules.row(_EMPLOYERS, "era"))
    standing = rules.row("camops.terms-by-reputation", deal.reputation)
    modifiers = [
        *(Modifier(label=row.label, value=row.integer(clause)) for row in rows),
        Modifier(label="Reputation", value=standing.integer(clause)),
        *filter(None, [deal.bargains.get(clause)]),
    ]
    return [modifier for modifier in modifiers if modifier.value]


def _bargain(turn: Turn, subject: str, footing: Footing) -> Modifier:
    rules, rule = turn.rules, "camops.bargaining"
    opponent = Modifier(label="Negotiation", value=rules.integer(CHECK, "opponent"))
    ours = turn.throw(rule, f"{subject}-company", "2d6", plus=[footing.skill])
    theirs = turn.throw(rule, f"{subject}-employer", "2d6", plus=[opponent])
    value = int((ours - theirs) / rules.number(CHECK, "share"))  # towards zero
    return Modifier(label="Bargaining", value=value, working=f"{ours} against {theirs}")
