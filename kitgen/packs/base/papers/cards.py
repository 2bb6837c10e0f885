"""Pilot cards, to cut out and keep beside a record sheet."""

from dataclasses import dataclass

from kitgen.model.dates import month_of
from kitgen.packs.base.papers.common.engagement import Measures
from kitgen.packs.base.papers.common.roster_lines import (
    PersonLine,
    UnitLine,
    person_line,
    unit_lines,
)
from kitgen.views.frame import Frame
from kitgen.views.request import Request, date_of

_DOCUMENT = "Pilot cards"
_ON_A_SHEET = 8
_LINE = 40  # characters


@dataclass(frozen=True)
class Card:
    pilot: PersonLine
    unit: UnitLine | None
    heading: str

    @property
    def may_grow(self) -> bool:
        """Nothing is cut short, so a card with a great deal to say is taller than the rest."""
        pilot, model = self.pilot, str(self.unit.model) if self.unit else ""
        lines = (self.heading, pilot.name, pilot.callsign + pilot.job + pilot.player, model)
        return max(map(len, lines)) > _LINE or len(" · ".join(pilot.abilities)) > 2 * _LINE


@dataclass(frozen=True)
class CardsView:
    frame: Frame
    cards: tuple[Card | None, ...]  # blank ones fill the last sheet
    measures: Measures


def cards_view(request: Request) -> CardsView:
    if request.blank:
        frame = request.frame(None, None, document=_DOCUMENT, title=_DOCUMENT, name="cards")
        return CardsView(frame, (None,) * _ON_A_SHEET, Measures.of(request.rules))
    rules, books, company = request.rules, request.books(), request.find_company()
    units = unit_lines(rules, company)
    seats = {
        unit.pilot: (units[key], lance.title)
        for name, lance in company.lances.items()
        for key, unit in company.units_in(name).items()
    }
    for key, unit in company.units.items():
        seats.setdefault(unit.pilot, (units[key], ""))
    warriors = {key: person for key, person in company.people.items() if person.role.fights}
    cards = [
        _card(person_line(rules, warriors[key]), company.name, *seats.get(key, (None, "")))
        for key in dict.fromkeys([*seats, *warriors])
        if key and key in warriors
    ]
    name = f"{month_of(date_of(books))} cards"
    frame = request.frame(books, company, document=_DOCUMENT, title=_DOCUMENT, name=name)
    # Where taller cards move the page breaks, blanks could end up on a sheet of their own.
    round_number = 2 if any(card.may_grow for card in cards) else _ON_A_SHEET
    spare = -len(cards) % round_number if cards else _ON_A_SHEET
    return CardsView(frame, (*cards, *[None] * spare), Measures.of(rules))


def _card(pilot: PersonLine, company: str, unit: UnitLine | None, lance: str) -> Card:
    both = f"{lance} · {company}"
    return Card(pilot, unit, both if lance and len(both) <= _LINE else lance or company)
