"""The handouts. Each also comes as Markdown and BBCode, for a forum."""

from functools import partial

from kitgen.packs.pbp.views.bookkeeping import bookkeeping_view, is_open
from kitgen.packs.pbp.views.character import character_view, characters, freelancers_view
from kitgen.packs.pbp.views.company import unit_sheet_view
from kitgen.packs.pbp.views.fire_plan import fire_plan_view, has_rounds
from kitgen.packs.pbp.views.mission import mission_view, missions
from kitgen.packs.pbp.views.quick_rules import quick_rules_view
from kitgen.views import document
from kitgen.views.document import Document, Need

_handout = partial(Document, template="pbp/handout.html", texts=("md", "bbcode"))

DOCUMENTS = [
    _handout("character", character_view, subjects=characters, has_blank=True),
    _handout("unit-sheet", unit_sheet_view, tonight=document.always, need=Need.REFERENCE),
    _handout("freelancers", freelancers_view, whole_campaign=True),
    _handout(
        "mission",
        mission_view,
        subjects=missions,
        need=Need.WORKSHEET,
        gm_copy=True,
        tonight=document.until_it_is_fought,
    ),
    _handout(
        "fire-plan",
        fire_plan_view,
        subjects=missions,
        has_blank=True,
        tonight=has_rounds,
        need=Need.WORKSHEET,
    ),
    _handout("bookkeeping", bookkeeping_view, tonight=is_open),
    _handout("forum-rules", quick_rules_view, needs_campaign=False),
]
