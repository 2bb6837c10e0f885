"""What comes next for the company, and what its players have to decide."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.messages import Message, remedies_in
from kitgen.packs.base.diary import Appointment, falling_due
from kitgen.packs.base.papers.common.roster_lines import PersonLine, person_line
from kitgen.packs.base.papers.sections import PaperSections
from kitgen.packs.base.papers.site.people import Character
from kitgen.views.site import Filed, Kit

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])")
_SIGN = "contract.sign"


class Question(NamedTuple):
    text: str
    choices: tuple[str, ...]


class Offer(NamedTuple):
    dossier: Filed
    lapses: date


class Applicant(NamedTuple):
    person: PersonLine
    brings: str
    lapses: date


class Decisions(NamedTuple):
    questions: tuple[Question, ...]
    offers: tuple[Offer, ...]
    applicants: tuple[Applicant, ...]
    learners: tuple[Character, ...]  # those whose XP would buy something


class Ahead(NamedTuple):
    briefings: tuple[Filed, ...]
    diary: tuple[Appointment, ...]


def ahead(kit: Kit, company: Company) -> Ahead:
    """A battle that is only booked is the GM's secret, and has no briefing yet."""
    request = kit.request
    due = falling_due(request.rules, request.live, company)
    known = (each for each in due if not each.is_secret and each.day >= request.live.clock.date)
    return Ahead(tuple(kit.all_of("briefing")), tuple(sorted(known, key=lambda each: each.day)))


def decisions(kit: Kit, company: Company, characters: tuple[Character, ...]) -> Decisions:
    rules, offers = kit.request.rules, tuple(_offers(kit, company))
    applicants = (
        Applicant(person_line(rules, each.person), each.unit.name if each.unit else "", each.lapses)
        for each in company.staffing.recruits.values()
    )
    learners = (each for each in characters if any(c.xp <= each.person.xp for c in each.courses))
    questions = _questions(kit, company, has_offers=bool(offers))
    return Decisions(tuple(questions), offers, tuple(applicants), tuple(learners))


def _offers(kit: Kit, company: Company) -> Iterator[Offer]:
    request = kit.request
    for offer in request.live.contracts_of(company, Stage.OFFER):
        dossier = kit.paper("dossier", offer.id)
        if dossier and PaperSections.of(request.rules).can_sign(request, offer):
            yield Offer(dossier, offer.lapses)


def _questions(kit: Kit, company: Company, *, has_offers: bool) -> Iterator[Question]:
    """Those put to this company. A battle's result is not for its players to decide."""
    campaign = kit.request.live
    for key, prompt in campaign.prompts.items():
        is_shown_already = key in campaign.battles or (has_offers and prompt.action == _SIGN)
        if prompt.company != company.id or is_shown_already:
            continue
        sentences = _SENTENCE_END.split(prompt.question)
        text = " ".join(each for each in sentences if not remedies_in(Message.stored(each)))
        choices = (purpose for purpose, each in prompt.commands.items() if each.id in kit.actions)
        if text:
            yield Question(text, tuple(choices))
