"""The story so far: every battle, contract, letter and loss, by month."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import NamedTuple

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.packs.base.papers.common.accounts import battles_in
from kitgen.packs.base.papers.yearbook import Action, action, contracts_in, timeline
from kitgen.views.request import date_of
from kitgen.views.site import Kit


class Passage(NamedTuple):
    day: date
    kind: str
    text: str
    path: str = ""  # of the paper that says more
    is_major: bool = False
    battle: Action | None = None
    is_handout: bool = False


def story(kit: Kit, company: Company, months: list[Books]) -> tuple[Passage, ...]:
    """Oldest first, as `months` are."""
    years = (list(year) for _, year in groupby(months, lambda books: date_of(books).year))
    passages = [passage for year in years for passage in _year(kit, company, year, months)]
    passages += [
        Passage(each.frame.day, each.frame.document, each.frame.title, each.path, is_handout=True)
        for each in kit.all_of("handout")
        if each.frame.day and each.subject in company.handouts
    ]
    return tuple(sorted(passages, key=lambda passage: passage.day))


def _year(kit: Kit, company: Company, year: list[Books], months: list[Books]) -> Iterator[Passage]:
    number = date_of(year[0]).year
    battles = {b.id: b for b in battles_in(months, company.id) if b.date.year == number}
    contracts = contracts_in(year, company.id)
    for event in timeline(year, company, contracts, list(battles.values())):
        passage = Passage(event.day, event.kind, event.text, is_major=event.is_major)
        kind, _, key = event.anchor.partition(".")
        if kind == "battle":
            told = action(replace(kit.request, company=company.id), months, battles[key])
            yield passage._replace(path=kit.path("report", key), battle=told)
        else:
            yield passage._replace(path=kit.path("dossier", key) if kind == "contract" else "")
