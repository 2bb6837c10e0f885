"""The contract dossier: one sheet to argue over, pencil on and sign, and the GM's annex."""

import re
from dataclasses import dataclass, replace
from datetime import date

from kitgen.model.contract import Contract, Force, Stage
from kitgen.model.dates import add_months, long_date, short_date
from kitgen.model.journal import Origin, RollRecord
from kitgen.model.names import title
from kitgen.model.people import Level
from kitgen.model.wording import cbills, counted
from kitgen.packs.base.papers import villains
from kitgen.packs.base.papers.dossier.pay import Working, working
from kitgen.packs.base.papers.dossier.route import Calendar, Route, calendar, route
from kitgen.packs.base.papers.sections import DossierSections, PaperSections, Pitch, Roll
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.base.universe.factions import party, years_of
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Found, Request, date_of


@dataclass(frozen=True)
class Strength:
    skill: str
    pips: int
    quality: str

    @classmethod
    def of(cls, force: Force) -> "Strength":
        quality = f"{force.quality}, primitive" if force.primitive else force.quality.value
        return cls(force.skill.label, force.skill.step - Level.ULTRA_GREEN.step, quality)


def rolls_behind(
    request: Request, found: Found[Contract], tables: tuple[str, ...], first: str
) -> list[Roll]:
    """A contract's rolls on tables whose ids start so, back to the one for `ID.first`."""
    contract = found.record
    its_key = re.compile(rf"([^/]+)/([^/]+)/{re.escape(contract.id)}(?![\w-])\.?([a-z.-]*)")
    packs = tuple(f"{pack}." for pack in contract.ext)  # which had a hand in the offer
    signed_on = str(contract.signed or contract.lapses)
    rolls: list[Roll] = []
    for entry in request.history.journal(newest_first=True) if request.history else ():
        own = [(roll, key) for roll in entry.rolls if (key := its_key.match(roll.key))]
        rolls[:0] = (
            _roll(request, roll, *key.groups())
            for roll, key in own
            if key[2].startswith(tables) or (key[2].startswith(packs) and key[1] <= signed_on)
        )
        made_here = any(f"{contract.id}.{first}" in roll.key for roll, _ in own)
        if made_here or entry.until < contract.offered:
            break
    return [roll for roll in rolls if roll.day <= date_of(found.books)]


def _result(rules: Rules, result: str, year: int) -> str:
    if rules.column("faction.list").get(result) and years_of(rules, result):
        return party(rules, result, year).name
    return title(result) if result.islower() else result


def _roll(request: Request, roll: RollRecord, day: str, rule: str, about: str) -> Roll:
    table = request.rules.tables.get(rule)
    remark = "" if roll.origin is Origin.SEED else roll.origin.label
    return Roll(
        day=date.fromisoformat(day),
        table=table.spec.title if table else title(rule.rpartition(".")[2]),
        about=re.sub(r"[.-]+", " ", about).strip(),
        dice=roll.dice,
        natural=roll.natural,
        modifier=roll.total - roll.natural,
        total=roll.total,
        result=_result(request.rules, roll.result, int(day[:4])),
        remark=": ".join(filter(None, [remark, roll.reason])),
    )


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
    reported_enemy: Strength
    allies: Strength
    route: Route | None
    calendar: Calendar
    pay: Working | None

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
    sections: DossierSections
    has_annex: bool = False
    true_enemy: Strength | None = None  # for the annex, as are the notes
    notes: str = ""
    is_annex_alone: bool = False
    foes: tuple[villains.Profile, ...] = ()
    foes_in_truth: tuple[villains.Secrets, ...] = ()


def dossier_view(request: Request) -> DossierView:
    if request.blank:
        return _blank(request)
    rules, found = request.rules, priced(request, request.find_contract())
    contract, company = found.record, found.company
    sections = PaperSections.of(rules).dossier(request, found)
    deal = _deal(rules, found, sections)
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
        key=Field("Net pay, C-bills", cbills(deal.pay.net)) if deal.pay else None,
    )
    foes = villains.for_the_dossier(rules, company, contract)
    if not request.is_for_gm:
        return DossierView(frame, deal, sections._replace(secrets=None, rolls=()), foes=foes)
    enemy, notes = Strength.of(contract.true_enemy), contract.secret.notes
    truth = villains.for_the_annex(rules, company, contract, date_of(found.books))
    return DossierView(frame, deal, sections, True, enemy, notes, request.secrets_only, foes, truth)


def priced(request: Request, found: Found[Contract]) -> Found[Contract]:
    """An offer has no pay or dates of its own, so it is shown as if signed on the books' day."""
    offer, today = found.record, date_of(found.books)
    if offer.stage is not Stage.OFFER:
        return found
    if as_signed := PaperSections.of(request.rules).as_signed:
        return replace(found, record=as_signed(request, found))
    start = offer.start or today
    term = {"start": start, "end": add_months(start, offer.months)}
    return replace(found, record=offer.model_copy(update=term))


def is_running_or_can_be_signed(request: Request) -> bool:
    contract = request.live.contracts.get(request.subject or "")
    if contract is not None and contract.stage is Stage.OFFER:
        return PaperSections.of(request.rules).can_sign(request, contract)
    return contract is not None and contract.is_running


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
    if contract.name:
        return f"{contract.usual_title}, for {months}"
    if not contract.jumps:
        return f"{months} of service, with no journey to make"
    return f"{months} of service, {counted(contract.jumps, 'jump')} from {contract.origin}"


def dates(contract: Contract) -> str:
    start, end = contract.term
    first = short_date(start) if start.year == end.year else long_date(start)
    return " – ".join(day.replace(" ", "\N{NO-BREAK SPACE}") for day in (first, long_date(end)))


def _blank(request: Request) -> DossierView:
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
    return DossierView(frame, None, PaperSections.of(request.rules).dossier(request, None))


def _deal(rules: Rules, found: Found[Contract], sections: DossierSections) -> Deal:
    company, contract = found.company, found.record
    pay = working(contract.pay) if contract.pay else None
    left = contract.signed or date_of(found.books)
    start, end = contract.term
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
        pitch=sections.pitch or Pitch(contract.title, f"{contract.for_whom}."),
        briefing=contract.briefing.strip(),
        name_lines=max(len(contract.employer.name), len(contract.enemy.name)) // _FIELD_LETTERS
        + sum(len(name) // _HEAD_LETTERS for name in (company.name, contract.title)),
        reported_enemy=Strength.of(contract.reported_enemy),
        allies=Strength.of(contract.allies),
        route=route(rules, contract, left, sections.journey),
        calendar=calendar(contract, left, pay.paydays if pay else ()),
        pay=pay,
    )


def _status(contract: Contract) -> Stamp:
    if contract.stage is Stage.OFFER:
        return Stamp("Offer", f"Lapses {long_date(contract.lapses)}")
    if contract.verdict:
        return Stamp("Signed", f"Ended: {contract.verdict.label}")
    return Stamp("Signed", long_date(contract.signed or contract.offered))
