"""What leads the players' view. It is read off their own papers, and so holds no more."""

from collections.abc import Iterator

from kitgen.app.for_desk.downloads import paper_notes
from kitgen.app.queries.status import status_parts
from kitgen.app.requests import request_for
from kitgen.app.watching import Opened
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.journal import GM
from kitgen.model.wording import true_minus
from kitgen.packs.base.diary import Appointment, falling_due
from kitgen.views.document import Document, Request
from kitgen.views.frame import Field
from kitgen.views.paper_notes import Card, Topic

_DATES_SHOWN = 5


def cards_for(opened: Opened, audience: str) -> dict[Topic, list[Card]]:
    """A company with no contract or offer gets the topic of offers, empty."""
    assert audience != GM
    request, documents = request_for(opened.session, audience), opened.session.playbook.documents
    cards: list[Card] = []
    for notes in paper_notes(opened):
        for key in (key for key in notes.leads if key in documents):
            cards += _mastheads(documents[key], notes.leads[key], request)
        cards += notes.cards(request)
    cards = [*_contracts(cards, request), *(c for c in cards if not _contract_of(c, request))]
    is_idle = bool(request.companies()) and all(card.topic is Topic.BATTLE for card in cards)
    by_topic = {topic: [card for card in cards if card.topic is topic] for topic in Topic}
    return {t: some for t, some in by_topic.items() if some or (is_idle and t is Topic.OFFER)}


def _mastheads(document: Document, topic: Topic, request: Request) -> Iterator[Card]:
    for edition in document.editions_for_tonight(request):
        frame = document.show(edition).frame
        fields = [field for field in (*frame.fields, frame.key) if field and field.value]
        card = Card(topic, frame.title, frame.deck, fields, document.id, edition.subject)
        contract = _contract_of(card, request)
        is_unsigned = topic is Topic.CONTRACT and not (contract and contract.is_running)
        yield card._replace(topic=Topic.OFFER) if is_unsigned else card


def _contract_of(card: Card, request: Request) -> Contract | None:
    return request.live.contracts.get(card.subject or "")


def _contracts(cards: list[Card], request: Request) -> Iterator[Card]:
    """One card for each, from the last pack that has a paper on it."""
    papers, own = {card.subject: card for card in cards}, [c.id for c in request.companies()]
    for contract in (each for each in request.live.contracts.values() if each.company in own):
        if not (contract.is_running or contract.id in papers):
            continue
        bare = Card(Topic.CONTRACT, contract.title, fields=[Field("Enemy", contract.enemy.name)])
        card = papers.get(contract.id, bare)
        fields = {field.label: field for field in card.fields}
        if contract.name:  # which need not say what the mission is, as the usual title does
            fields = {"Mission": Field("Mission", contract.usual_title)} | fields
        if contract.is_running and contract.has_paymaster:
            standing = status_parts(request.live.packs).contract(contract)
            fields |= {label: Field(label, true_minus(text)) for label, text in standing}
        yield card._replace(fields=list(fields.values()))


def standing_for(opened: Opened, audience: str) -> dict[str, str]:
    request = request_for(opened.session, audience)
    fields = (field for notes in paper_notes(opened) for field in notes.standing(request))
    return {field.label: field.value for field in fields}


def dates_for(opened: Opened, company: Company) -> list[Appointment]:
    due = falling_due(opened.session.rules, opened.campaign, company)
    known = (each for each in due if not each.is_secret and each.day >= opened.campaign.clock.date)
    return sorted(known, key=lambda each: each.day)[:_DATES_SHOWN]
