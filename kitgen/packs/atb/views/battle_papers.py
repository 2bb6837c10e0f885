"""A battle's papers, in the order that the table uses them."""

from kitgen.views.document import Document, Need, importing_later
from kitgen.views.tonight import until_it_is_fought

_later = importing_later("kitgen.packs.base.papers")

DOCUMENTS = [
    Document(
        "briefing",
        _later("briefing:briefing_view"),
        "atb/briefing.html",
        subjects=_later("battle_parts:waiting_battles"),
        gm_copy=True,
        tonight=until_it_is_fought,
        need=Need.BATTLE,
    ),
    Document(
        "form",
        _later("form:form_view"),
        "atb/form.html",
        subjects=_later("battle_parts:waiting_battles"),
        has_blank=True,
        drawer="form",
        tonight=until_it_is_fought,
        need=Need.BATTLE,
    ),
    Document(
        "enemy-orders",
        _later("enemy_orders:enemy_orders_view"),
        "atb/briefing.html",
        subjects=_later("enemy_orders:battles_with_a_players_enemy"),
        gm_copy=True,
        gm_only=True,
        tonight=until_it_is_fought,
        need=Need.BATTLE,
    ),
    Document(
        "report",
        _later("report:report_view"),
        "atb/report.html",
        subjects=_later("battle_parts:fought_battles"),
        gm_copy=True,
    ),
]
