"""The contract dossier: one sheet to argue over, pencil on and sign."""

from dataclasses import dataclass
from datetime import date

from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import long_date, short_date
from kitgen.model.wording import cbills, counted
from kitgen.packs.atb.company.lances import describe_requirement
from kitgen.packs.atb.contracts.explaining import Reckoning, reckonings
from kitgen.packs.atb.materiel.field_workshop import workshop_for
from kitgen.packs.atb.views import dossier as back
from kitgen.packs.base.papers.dossier.annex import Annex, Strength, annex
from kitgen.packs.base.papers.dossier.pay import Profit, Working, priced, profit, working
from kitgen.packs.base.papers.dossier.route import Calendar, Route, calendar, route
from kitgen.packs.base.papers.dossier.terms import Pitch, Term, pitch, terms
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Found, Request, date_of

_DOCUMENT, _FORM = "Contract dossier", "Form C-2"
_LINE_LETTERS, _FIELD_LETTERS, _HEAD_LETTERS = 70, 17, 28
_LINES_WITH_ROUTE, _LINES_WITHOUT_ROUTE = 6, 11


@dataclass(frozen=True)
class Deal:
    id: str
    status: Stamp
    is_offer: bool
    signed: date | None
    employer: str
    enemy: str
    commander: str
    months: int
    jumps: int
    start: date
    end: date
    pitch: Pitch
    briefing: str  # the GM's Markdown, which replaces the pitch
    name_lines: int
    requirement: str
    workshop: str
    reported_enemy: Strength
    allies: Strength
    route: Route | None
    calendar: Calendar
    terms: tuple[Term, ...]
    why_settled: str
    reckonings: tuple[Reckoning, ...]
    pay: Working
    profit: Profit | None
    share_percent: int

    @property
    def lines_wanted(self) -> int:
        """Roughly how many lines the briefing takes, with those that long names wrap onto."""
        text = self.briefing or f"{self.pitch.lead} {self.pitch.rest}"
        return self.name_lines + sum(len(line) // _LINE_LETTERS + 1 for line in text.splitlines())

    @property
    def shows_route(self) -> bool:
        """The sketch gives way to words, so that the front stays one page."""
        lines = self.name_lines if self.attaches_briefing else self.lines_wanted
        return self.route is not None and lines <= _LINES_WITH_ROUTE

    @property
    def attaches_briefing(self) -> bool:
        return bool(self.briefing) and self.lines_wanted > _LINES_WITHOUT_ROUTE


@dataclass(frozen=True)
class DossierView:
    frame: Frame
    deal: Deal | None  # none on the blank form
    bargains: tuple[back.Bargain, ...]
    share_choices: tuple[int, ...]
    score: back.Score
    annex: Annex | None = None
    is_annex_alone: bool = False


def dossier_view(request: Request) -> DossierView:
    if request.blank:
        return _blank(request)
    rules, found = request.rules, request.find_contract()
    contract, company = priced(rules, found), found.company
    deal = _deal(rules, found, contract)
    frame = request.frame(
        found.books,
        company,
        document=_DOCUMENT,
        title=contract.title,
        name=f"{contract.id.removeprefix('offer-')} dossier {contract.world}",
        deck=_deck(contract),
        form=_FORM,
        stamp=deal.status,
        fields=[
            Field("Employer", contract.employer.name),
            Field("Enemy", contract.enemy.name),
            Field("Term, if signed today" if deal.is_offer else "Term", dates(contract)),
        ],
        key=Field("Net pay, C-bills", cbills(deal.pay.net)),
    )
    return DossierView(
        frame,
        deal,
        back.bargains(rules, company, contract),
        back.share_choices(rules, company),
        back.score(rules, contract),
        annex(request, contract, date_of(found.books)) if request.is_for_gm else None,
        is_annex_alone=request.is_for_gm and request.secrets_only,
    )


def dossier_subjects(request: Request) -> list[str]:
    """Every contract signed for pay, and the offers that are still on the table."""
    current = request.books().contracts
    records = (found.record for found in request.contracts())
    contracts = (c for c in records if c.pay is None or c.pay.lines)
    return [c.id for c in contracts if c.stage is not Stage.OFFER or c.id in current]


def _deck(contract: Contract) -> str:
    months = counted(contract.months, "month")
    if contract.is_local:
        return f"{contract.kind_name}: {months} of service"
    if not contract.jumps:
        return f"{months} of service, with no journey to make"
    return f"{months} of service, {counted(contract.jumps, 'jump')} from {contract.origin}"


def dates(contract: Contract) -> str:
    start, end = contract.term
    first = short_date(start) if start.year == end.year else long_date(start)
    return " – ".join(day.replace(" ", "\N{NO-BREAK SPACE}") for day in (first, long_date(end)))


def _blank(request: Request) -> DossierView:
    rules = request.rules
    frame = request.frame(
        None,
        None,
        document=_DOCUMENT,
        title="Contract",
        name="dossier",
        form=_FORM,
        fields=[Field("Employer"), Field("Enemy"), Field("Term")],
        key=Field("Net pay, C-bills"),
    )
    return DossierView(
        frame,
        None,
        back.blank_bargains(rules),
        back.share_choices(rules, None),
        back.score(rules, None),
    )


def _deal(rules: Rules, found: Found[Contract], contract: Contract) -> Deal:
    company, pay = found.company, working(contract)
    left = contract.signed or date_of(found.books)
    start, end = contract.term
    assert contract.pay
    return Deal(
        id=contract.id,
        status=_status(contract),
        is_offer=contract.stage is Stage.OFFER,
        signed=contract.signed,
        employer=contract.employer.name,
        enemy=contract.enemy.name,
        commander=ranked_name(rules, company.leader) if company.leader else "",
        months=contract.months,
        jumps=contract.jumps,
        start=start,
        end=end,
        pitch=pitch(rules, contract),
        briefing=contract.briefing.strip(),
        name_lines=max(len(contract.employer.name), len(contract.enemy.name)) // _FIELD_LETTERS
        + sum(len(name) // _HEAD_LETTERS for name in (company.name, contract.title)),
        requirement=describe_requirement(rules, contract, contract.required_lances),
        workshop=workshop_for(rules, company, contract.mission, start.year).name,
        reported_enemy=Strength.of(contract.reported_enemy),
        allies=Strength.of(contract.allies),
        route=route(rules, contract, left),
        calendar=calendar(contract, left, pay.paydays),
        terms=terms(rules, contract),
        why_settled=back.why_settled(contract),
        reckonings=reckonings(rules, contract),
        pay=pay,
        profit=None if contract.stage is Stage.ENDED else profit(rules, found, contract),
        share_percent=contract.pay.share_percent,
    )


def _status(contract: Contract) -> Stamp:
    if contract.stage is Stage.OFFER:
        return Stamp("Offer", f"Lapses {long_date(contract.lapses)}")
    if contract.verdict:
        return Stamp("Signed", f"Ended: {contract.verdict.label}")
    return Stamp("Signed", long_date(contract.signed or contract.offered))
