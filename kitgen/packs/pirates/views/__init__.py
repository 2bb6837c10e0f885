"""The papers of a pirate band."""

from kitgen.packs.pirates.views.duel import duel_view, waiting_duels
from kitgen.packs.pirates.views.hauls import haul_subjects, hauls_view
from kitgen.packs.pirates.views.raid import is_current, raid_subjects, raid_view
from kitgen.packs.pirates.views.succession import succession_subjects, succession_view
from kitgen.views import document
from kitgen.views.document import Document, Need

DOCUMENTS = [
    Document("raid", raid_view, "pirates/raid.html", subjects=raid_subjects, tonight=is_current),
    Document(
        "hauls",
        hauls_view,
        "pirates/hauls.html",
        subjects=haul_subjects,
        has_blank=True,
        tonight=document.until_it_closes,
    ),
    Document(
        "duel",
        duel_view,
        "pirates/duel.html",
        subjects=waiting_duels,
        need=Need.BATTLE,
        tonight=document.always,
    ),
    Document(
        "succession",
        succession_view,
        "pirates/succession.html",
        subjects=succession_subjects,
        monthly=True,
        tonight=document.always,
    ),
]
