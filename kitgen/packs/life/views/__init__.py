"""The papers of a company whose warriors have life paths."""

from kitgen.packs.life.views.service_records import (
    founders_view,
    if_any_founders,
    if_any_lives,
    is_first_day,
    records_view,
)
from kitgen.packs.life.views.table_page import table_page
from kitgen.views.document import Document

DOCUMENTS = [
    Document(
        "service-record",
        records_view,
        "life/service_record.html",
        subjects=if_any_lives,
        tonight=is_first_day,
    ),
    Document(
        "founders",
        founders_view,
        "life/founders.html",
        subjects=if_any_founders,
        tonight=lambda request: request.find_company().founded == request.live.clock.date,
    ),
    Document("life-paths", table_page, "life/life_paths.html", needs_campaign=False),
]
