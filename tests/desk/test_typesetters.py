"""The desk's choice of typesetter."""

from io import BytesIO

from pypdf import PdfReader

from tests.render.reading import needs_pango, needs_plutoprint


@needs_pango
@needs_plutoprint
def test_the_choice_on_papers_holds_for_later_downloads(gm):
    browser = gm.client  # which keeps its cookies

    def is_tagged():
        return (
            "/MarkInfo" in PdfReader(BytesIO(browser.get("/papers/repairs.pdf").data)).root_object
        )

    assert not is_tagged()
    browser.get("/papers?engine=weasyprint")
    assert is_tagged()
    browser.get("/papers?engine=auto")
    assert not is_tagged()
