"""A battle's papers, in the order that the table uses them."""

from kitgen.packs.atb.views.battle_parts import fought_battles, waiting_battles
from kitgen.packs.atb.views.briefing import briefing_view
from kitgen.packs.atb.views.enemy_orders import battles_with_a_players_enemy, enemy_orders_view
from kitgen.packs.atb.views.form import form_view
from kitgen.packs.atb.views.report import report_view
from kitgen.views.document import Document, Need
from kitgen.views.tonight import until_it_is_fought

DOCUMENTS = [
    Document(
        "briefing",
        briefing_view,
        "atb/briefing.html",
        subjects=waiting_battles,
        gm_copy=True,
        tonight=until_it_is_fought,
        need=Need.BATTLE,
    ),
    Document(
        "form",
        form_view,
        "atb/form.html",
        subjects=waiting_battles,
        has_blank=True,
        drawer="form",
        tonight=until_it_is_fought,
        need=Need.BATTLE,
    ),
    Document(
        "enemy-orders",
        enemy_orders_view,
        "atb/briefing.html",
        subjects=battles_with_a_players_enemy,
        gm_copy=True,
        gm_only=True,
        tonight=until_it_is_fought,
        need=Need.BATTLE,
    ),
    Document("report", report_view, "atb/report.html", subjects=fought_battles, gm_copy=True),
]
