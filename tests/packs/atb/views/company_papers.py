"""A company to print, and its papers."""

import re
from decimal import Decimal
from types import SimpleNamespace

from kitgen.views.request import Request
from tests.playing import PLAYBOOK, Table
from tests.render.reading import markup_of, page_texts, pdf_of, words_in

AMOUNT = r"−?[\d,]+\.\d\d"
MARKUP = "<b>R&D</b> *x* {{7*7}}"
LONG_NAME = "Александра Константиновна Воскресенская-Долгорукова"
TERMS = {
    "employer": "federated-suns", "mission": "objective-raid", "enemy": "draconis-combine",
    "world": "Kervil", "jumps": 4, "command": "house", "salvage": "50", "support": "none",
    "transport": "45", "enemy_skill": "green", "enemy_quality": "F",
}  # fmt: skip


def company(lances=("alpha", "bravo", "charlie"), **settings):
    """Lances of four 50-ton 'Mechs, each priced at 4,000,000 and so worth 2,000,000."""
    table = Table(cash=1_000_000, **settings)
    for lance in lances:
        table.lance(lance)
    return table


def offer(table, **terms):
    table.do("contract.add", **(TERMS | terms))
    return list(table.campaign.contracts.values())[-1]


def request(table, audience="players", **asked):
    entry = SimpleNamespace(rolls=table.turn.rolls, until=table.turn.today)
    history = SimpleNamespace(months=list, journal=lambda newest_first: iter([entry]))
    return Request(table.rules, table.campaign, history, audience, **asked)


def html_of(name, table, **asked):
    return markup_of(PLAYBOOK.documents[name], request(table, **asked))


def text_of(name, table, **asked):
    return words_in(html_of(name, table, **asked))


def pages_of(name, table, paper="a4", **asked):
    return page_texts(pdf_of(PLAYBOOK.documents[name], request(table, **asked), paper))


def amounts(text):
    return [Decimal(a.replace(",", "").replace("−", "-")) for a in re.findall(AMOUNT, text)]


def between(text, first, last):
    return text.partition(first)[2].partition(last)[0]
