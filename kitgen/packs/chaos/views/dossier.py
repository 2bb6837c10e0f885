"""The contract dossier: its terms on the ladder of steps, its money and its schedule."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import MONTH_NAMES, add_months, long_date, short_date
from kitgen.model.wording import counted, plain
from kitgen.packs.base.game import Game
from kitgen.packs.chaos import contracts, forces, terms
from kitgen.packs.chaos.aftermath import combat_pay
from kitgen.packs.chaos.bargaining import raises_from
from kitgen.packs.chaos.offers import opposing
from kitgen.packs.chaos.reputation import reputation_of
from kitgen.packs.chaos.state import Term, deal_of
from kitgen.packs.chaos.upkeep import maintenance_at
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Found, Request, date_of

_DOCUMENT, _FORM = "Contract dossier", "Form C-1"
_MONTHS_IN_A_ROW = 6


class TermLine(NamedTuple):
    name: str
    label: str = ""
    meaning: str = ""


class StepCell(NamedTuple):
    label: str
    is_offered: bool = False
    is_agreed: bool = False


class MonthCell(NamedTuple):
    name: str
    lines: tuple[str, ...] = ()


@dataclass(frozen=True)
class DossierView:
    frame: Frame
    terms: tuple[TermLine, ...]
    steps: tuple[tuple[StepCell, ...], ...]  # until it is signed
    months: tuple[MonthCell, ...]
    money: tuple[tuple[str, int | None], ...]
    bargaining: str = ""
    briefing: str = ""
    remarks: tuple[str, ...] = ()
    forecast: tuple[tuple[str, str], ...] = ()
    notes: str = ""  # the GM's
    page: str = "dossier"


def dossier_view(request: Request) -> DossierView:
    rules = request.rules
    if request.blank:
        frame = request.frame(
            None, None, document=_DOCUMENT, title="Contract", name="dossier", form=_FORM,
            fields=[Field(label) for label in ("Employer", "Enemy", "World")], key=Field("Scale"),
        )  # fmt: skip
        months = tuple(MonthCell(f"Month {n + 1}") for n in range(_MONTHS_IN_A_ROW))
        money = tuple((label, None) for label in ("Base pay, a month", "Maintenance", "Transport"))
        blank = tuple(TermLine(term.label) for term in Term)
        return DossierView(frame, blank, _steps(rules, None), months, money)
    found = request.find_contract()
    contract, deal = found.record, deal_of(found.record)
    is_offer, forecast = contract.stage is Stage.OFFER, request.forecasts().get(contract.id)
    return DossierView(
        frame=_frame(request, found),
        terms=tuple(
            TermLine(t.label, terms.agreed(rules, contract, t).label, _meaning(rules, contract, t))
            for t in Term
        ),
        steps=_steps(rules, contract) if is_offer else (),
        months=_months(request, contract),
        money=_money(rules, contract),
        bargaining=_bargaining(request, found, deal.scale) if is_offer else "",
        briefing=contract.briefing,
        remarks=_remarks(rules, found),
        forecast=tuple(forecast.figures[:4]) if forecast and is_offer else (),
        notes=contract.secret.notes if request.is_for_gm else "",
    )


def _frame(request: Request, found: Found[Contract]) -> Frame:
    contract = found.record
    stamp = Stamp("Offer", f"until {short_date(contract.lapses)}")
    when = counted(contract.months, "month")
    if contract.stage is not Stage.OFFER:
        word = {"breached": "Broken"}.get(contract.verdict or "") or (contract.verdict or "signed")
        stamp, when = Stamp(word.capitalize()), " to ".join(map(long_date, contract.term))
    kind = terms.missions(request.rules).get(contract.mission, contract.mission_name)
    return request.frame(
        found.books,
        found.company,
        document=_DOCUMENT,
        title=contract.title,
        name=f"{contract.offered} dossier {contract.id.rpartition('-')[2]} {contract.world}",
        deck=f"{kind}, {when}",
        form=_FORM,
        stamp=stamp,
        fields=[Field("Employer", contract.employer.name), Field("Enemy", contract.enemy.name)],
        key=Field("Scale", str(deal_of(contract).scale)),
    )


def _meaning(rules: Rules, contract: Contract, term: Term) -> str:
    clauses, percent = contract.clauses, terms.agreed(rules, contract, term).percent
    if term is Term.PAY:
        return f"Base pay is {contracts.base_pay(rules, contract):,} SP a month."
    if term is Term.TRANSPORT:
        return "The employer pays {1:,} SP of the {0:,} SP fare.".format(
            *contracts.transport(rules, contract)
        )
    if term is Term.COMMAND:
        table = rules.table("chaos.command")
        plus = sum(each.value for each in table.modifiers({"rights": clauses.command}))
        return f"Before each track, roll {table.dice}{f' + {plus}' * bool(plus)} for complications."
    if term is Term.SUPPORT:
        share = {100: "all", 0: "no"}.get(clauses.support, f"{clauses.support}% of")
        lost = f", and {percent}% of the sale price of a unit that is lost" * bool(
            clauses.battle_loss
        )
        return f"The employer pays for {share} repairs, rearming and healing{lost}."
    if not percent:
        return "The employer takes every wreck."
    may_keep = not clauses.exchange and percent >= rules.integer("chaos.salvage", "keep")
    keeping = "may keep it by paying that price" if may_keep else "may not keep it"
    return f"You earn {percent}% of a wreck’s sale price, and {keeping}."


def _steps(rules: Rules, contract: Contract | None) -> tuple[tuple[StepCell, ...], ...]:
    deal = deal_of(contract) if contract else None
    return tuple(
        tuple(
            StepCell(
                rung.label if (rung := terms.rungs(rules, term).get(step)) else "–",
                deal is not None and deal.offered.get(term) == step,
                deal is not None and deal.agreed.get(term) == step,
            )
            for term in Term
        )
        for step in range(1, len(rules.column(terms.steps_table(rules)).rows) + 1)
    )


def _bargaining(request: Request, found: Found[Contract], scale: int) -> str:
    rules = request.rules
    reputation = reputation_of(rules, found.company, date_of(found.books))
    given, trades, most = (
        rules.integer("chaos.negotiate", k) for k in ("given", "trades", "one-term")
    )
    return (
        f"Reputation {reputation} at Scale {scale} buys "
        f"{counted(raises_from(rules, reputation, scale), 'step')}, and is not used up. "
        f"Lowering a term {given} steps buys one more, {trades} times at most. "
        f"No term may rise more than {counted(most * scale, 'step')}, or end on a dash."
    )


def _months(request: Request, contract: Contract) -> tuple[MonthCell, ...]:
    """A track's type is the GM's to know until it is fought."""
    deal, results = deal_of(contract), {line.date: line.event for line in contract.score_lines}
    cells = []
    for number, tracks in enumerate(map(int, deal.schedule)):
        if not (contract.pay and contract.pay.schedule[number:]):
            cells.append(
                MonthCell(f"Month {number + 1}", (counted(tracks, "track"),) * bool(tracks))
            )
            continue
        first, lines = contract.pay.schedule[number].due, []
        for plan in (plan for plan in deal.plans if first <= plan.date < add_months(first, 1)):
            name = request.rules.row("chaos.tracks", plan.kind).label
            what = name if plan.opened or request.is_for_gm else "A track"
            result = f", {results[plan.date]}" if plan.date in results else ""
            lines.append(f"{short_date(plan.date)}: {what}{result}")
        cells.append(MonthCell(MONTH_NAMES[first.month - 1], tuple(lines)))
    return tuple(cells)


def _money(rules: Rules, contract: Contract) -> tuple[tuple[str, int | None], ...]:
    scale, (fare, cover) = deal_of(contract).scale, contracts.transport(rules, contract)
    months = counted(contract.months, "month")
    fixed = {
        f"Base pay, {months}": contract.months * contracts.base_pay(rules, contract),
        f"Maintenance, {months}": -contract.months * maintenance_at(rules, scale),
        "Transport": cover - fare,
    }
    tiers = {"every": "All objectives met", "win": "A win", "other": "Any other result"}
    pay = {words: combat_pay(rules, contract, scale, t) for t, words in tiers.items()}
    return (*fixed.items(), ("Before any track", sum(fixed.values())), *pay.items())


def _remarks(rules: Rules, found: Found[Contract]) -> tuple[str, ...]:
    contract, deal = found.record, deal_of(found.record)
    limits, name = forces.limits_at(rules, deal.scale), Game.of(rules).strength_name
    remarks = [
        f"Each side may field {limits.units} units worth {limits.points:,} {name}, "
        f"with {limits.support} Battlefield Support Points."
    ]
    if rival := opposing(found.books, contract):
        remarks.append(
            f"The other side’s contract went to {found.books.companies[rival.company].name}."
        )
    if running := terms.variant_figure(rules, contract, "running"):
        remarks.append(f"It ends when either side wins {running} tracks running.")
    if later := terms.variant_figure(rules, contract, "held-back"):
        costs = plain(terms.variant_figure(rules, contract, "costs", 1))
        remarks.append(
            f"Repairs, rearming and healing cost × {costs}. "
            f"Support is held back, and paid × {plain(later)} at the end."
        )
    if terms.is_simulated(rules, contract):
        remarks.append("Damage is simulated, and clears after each track.")
    return tuple(remarks)
