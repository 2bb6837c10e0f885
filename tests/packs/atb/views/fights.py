"""Battles in memory, and their papers."""

from datetime import date
from io import BytesIO

from pypdf import PdfReader

from kitgen.model.battle import Battle
from kitgen.model.units import Weight
from kitgen.packs.base.battles.opening import open_battles
from kitgen.packs.base.papers import DOCUMENTS
from kitgen.render.html import markup
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import drawn_pdf
from kitgen.views.document import Request
from tests.playing import Table

BRIEFING, FORM, ENEMY_ORDERS, REPORT = map(
    {document.id: document for document in DOCUMENTS}.get,
    ("briefing", "form", "enemy-orders", "report"),
)
BATTLE = "battle-3025-01-01-alpha"
SCENARIOS = (
    "stand-up", "breakthrough", "chase", "hold-the-line", "hide-and-seek",
    "probe", "recon-raid", "extraction", "base-attack",
)  # fmt: skip


def company(seed="1", **terms):
    """Alpha Lance, of four 50-tonners, on a contract that starts today."""
    table = Table(date(3025, 1, 1), seed=seed, cash=5_000_000)
    table.lance("alpha")
    table.contract(**terms)
    return table


def meet(table, scenario="stand-up", attacking=True):
    """Alpha Lance meets the enemy today."""
    lance = table.company.lances["alpha"]
    lance.committed = table.turn.today
    table.campaign.battles[BATTLE] = Battle(
        id=BATTLE,
        company="wolves",
        contract=list(table.campaign.contracts)[-1],
        date=table.turn.today,
        scenario=scenario,
        attacking=attacking,
        lance="alpha",
        lance_name=lance.title,
        lance_role=lance.role,
        lance_weight=Weight.MEDIUM,
    )
    open_battles(table.turn, table.company)
    return table


def request(table, audience="players", **asked):
    return Request(table.rules, table.campaign, None, audience, **asked)


def html_of(document, table, audience="players"):
    return markup(document.template, document.show(request(table, audience)))


def form_bytes(table, paper="a4", **asked):
    return drawn_pdf(FORM.drawer, FORM.show(request(table, **asked)), PAPERS[paper]).data


def form_pdf(table, paper="a4", **asked):
    return PdfReader(BytesIO(form_bytes(table, paper, **asked)))
