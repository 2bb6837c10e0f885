"""The desk's choice of typesetter."""

from io import BytesIO

from pypdf import PdfReader

from tests.render.reading import needs_pango, needs_plutoprint


@needs_pango
@needs_plutoprint
def test_the_choice_on_papers_holds_for_later_downloads(gm):
    def is_tagged():
        return "/MarkInfo" in PdfReader(BytesIO(gm.get("/papers/repairs.pdf").data)).root_object

    assert not is_tagged()
    gm.get("/papers?engine=weasyprint")
    assert is_tagged()
    gm.get("/papers?engine=auto")
    assert not is_tagged()
