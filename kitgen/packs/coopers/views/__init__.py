"""The documents of Coopers World."""

from kitgen.packs.coopers.views import forms, public
from kitgen.packs.coopers.views.packet import packet_view
from kitgen.packs.coopers.views.sheet import TEMPLATE
from kitgen.packs.coopers.views.umpire import umpire_view
from kitgen.views.document import Document, always

_FORM = "base/form.html"

DOCUMENTS = [
    Document("news", public.news_view, TEMPLATE, whole_campaign=True, monthly=True, tonight=always),
    Document("rosters", public.rosters_view, TEMPLATE, whole_campaign=True, tonight=always),
    Document("catalogues", public.catalogues_view, TEMPLATE, whole_campaign=True, tonight=always),
    Document(
        "debrief",
        public.debrief_view,
        TEMPLATE,
        subjects=public.fought_missions,
        whole_campaign=True,
        tonight=public.is_recent,
    ),
    Document("packet", packet_view, TEMPLATE, tonight=always),
    Document("orders", forms.orders_view, _FORM, drawer="form", has_blank=True, tonight=always),
    Document(
        "tally",
        forms.tally_view,
        _FORM,
        subjects=forms.waiting_missions,
        drawer="form",
        has_blank=True,
        tonight=always,
    ),
    Document(
        "umpire",
        umpire_view,
        TEMPLATE,
        whole_campaign=True,
        monthly=True,
        gm_copy=True,
        gm_only=True,
        tonight=always,
    ),
]
