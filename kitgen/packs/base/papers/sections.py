"""What a campaign system adds to the papers of base. Each paper is whole without any of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from kitgen.model.battle import Battle
from kitgen.model.contract import Contract
from kitgen.model.messages import Command
from kitgen.model.people import Person
from kitgen.rules.slots import Slot
from kitgen.views.form import Question
from kitgen.views.frame import Field
from kitgen.views.request import Found, Request

if TYPE_CHECKING:
    from kitgen.packs.base.papers.briefing.diagram import Diagram
    from kitgen.packs.base.papers.common.engagement import Engagement
    from kitgen.packs.base.papers.dossier.pay import Profit


@dataclass(frozen=True)
class Roll:
    """One of the rolls behind an offer, for the GM's annex to its dossier."""

    day: date
    table: str
    about: str
    dice: str
    natural: int
    modifier: int
    total: int
    result: str
    remark: str


class Section(NamedTuple):
    """Markup of the system's own. The macro is given `facts` and its first heading's number."""

    template: str
    macro: str
    facts: object = None
    headings: int = 1


class Term(NamedTuple):
    """A clause of a contract. On the blank form it has only its name."""

    clause: str
    label: str = ""
    meaning: str = ""
    step: int = 0  # higher is better
    steps: int = 0  # none for a clause that does not apply


class Pitch(NamedTuple):
    lead: str  # the opening words, set in small capitals
    rest: str


class LanceOnCall(NamedTuple):
    id: str
    name: str
    needs: int
    turn: int


class Page(NamedTuple):
    name: str
    command: Command  # which prints it


class LanceDuty(NamedTuple):
    """A lance as the system would field it today."""

    role: str = ""
    officer: Person | None = None
    fit_tons: int | None = None
    weight: str = ""
    problem: str = ""  # why it cannot be fielded


class Wage(NamedTuple):
    assistants: int
    salary: Decimal


class ToeSections(NamedTuple):
    """The blank form has room for each that is not None."""

    wages: Mapping[str, Wage] | None = None  # by person
    duties: Mapping[str, LanceDuty] | None = None  # by lance
    last: Section | None = None


class DossierSections(NamedTuple):
    pitch: Pitch | None = None  # for when the GM has written no briefing
    duties: Section | None = None  # under the briefing
    journey: Sequence[date] = ()  # the day of each jump, and then of the landing
    clauses: Sequence[Term] = ()
    profit: "Profit | None" = None
    pay_factors: Sequence[str] = ()  # the labels on the blank form
    pay_lines: Sequence[str] = ("", "", "")
    back: Section | None = None  # above the riders and signatures
    rider_lines: int = 2
    secrets: Section | None = None  # at the head of the GM's annex
    rolls: Sequence[Roll] = ()


class BattleSections(NamedTuple):
    stake: Field | None = None  # the briefing's key figure
    # The conditions that the scenario fixes, by label, if players may roll the others again.
    fixed: Sequence[str] | None = None
    command: Section | None = None  # under the conditions
    breach_points: int | None = None  # what losing an attached unit costs
    on_call: Sequence[LanceOnCall] = ()  # lances that may still try to join
    call_dice: str = ""
    commands: Sequence[tuple[str, Command]] = ()  # what players may try before set-up, and how
    score: Section | None = None  # beside the report's remarks


class DamageBoxes(NamedTuple):
    """What the after-action form asks of each unit."""

    state: Question
    own: Sequence[Question]  # of the company's side, before its kills
    line: Question  # to write on, under those
    aside: str
    reminder: str


@dataclass(frozen=True)
class PaperSections(Slot):
    """For a blank form, `request.blank` is set and there is no company or contract."""

    toe: Callable[[Request], ToeSections] = lambda _: ToeSections()
    # Is given the contract as `as_signed` returned it.
    dossier: Callable[[Request, Found[Contract] | None], DossierSections] = lambda *_: (
        DossierSections()
    )
    battle: Callable[["Engagement"], BattleSections] = lambda _: BattleSections()
    repairs: Callable[[Request], Section | None] = lambda _: None  # after the jobs
    # For a game with other ground or other damage than Classic's. The first is as `draw_map`.
    diagram: Callable[..., "Diagram"] | None = None
    damage_boxes: DamageBoxes | None = None
    # A copy of an offer with the dates and pay that signing on the books' day would fix.
    as_signed: Callable[[Request, Found[Contract]], Contract] | None = None
    # Whether tonight's papers show an offer.
    can_sign: Callable[[Request, Contract], bool] = lambda *_: True
    # Its own pages that an amendment on that day has made stale.
    stale_pages: Callable[[Battle, date], Iterable[Page]] = lambda *_: ()


def sections_of(fight: "Engagement") -> BattleSections:
    return PaperSections.of(fight.rules).battle(fight)
