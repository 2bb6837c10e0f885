"""Chaos Campaign's papers. They take the places of base's, under the same ids."""

from dataclasses import replace

from kitgen.packs.base.papers import DOCUMENTS as USUAL
from kitgen.views.document import Document, importing_later

_later, _usual = importing_later(__package__), {document.id: document for document in USUAL}


def _ours(key: str, view: str, template: str = "chaos/paper.html") -> Document:
    return replace(_usual[key], view=_later(view), template=template, replaces=True)


DOCUMENTS = [
    _ours("dossier", "dossier:dossier_view"),
    _ours("ledger", "ledger:ledger_view"),
    _ours("toe", "roster:toe_view"),
    _ours("cards", "roster:cards_view"),
    _ours("briefing", "track:briefing_view"),
    replace(_ours("form", "form:form_view", "base/form.html"), tonight=_later("form:is_wanted")),
    _ours("report", "track:report_view"),
]
