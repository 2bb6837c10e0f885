"""PlutoPrint itself. Importing this fails where it has no wheel, so go through `pdf`."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path

import plutoprint
from pypdf import PdfReader

from kitgen.model.errors import KitgenError
from kitgen.render.manuscript import BASE_URL, SHARED, Manuscript, allowed_file
from kitgen.render.paper import BINDING
from kitgen.render.pluto.blocks import FOOT
from kitgen.render.pluto.corrections import Place, Places

MOST_PAGES = 5000
# PlutoPrint cuts off whatever overhangs the page area, so that is this much wider on each side.
_OVERHANG = 3
_SLACK = 0.5  # mm, for rounding
_KINDS = {".css": "text/css", ".svg": "image/svg+xml"}  # it knows other files by their content
_FACTS = (plutoprint.PDF_METADATA_TITLE, plutoprint.PDF_METADATA_AUTHOR)


class _Fetcher(plutoprint.ResourceFetcher):
    def __init__(self, house: Path | None) -> None:
        self.house = house
        self.refused: list[str] = []

    def fetch_url(self, url: str) -> plutoprint.ResourceData:
        if file := allowed_file(url, self.house):
            return _resource(
                file.read_bytes() or b" ", _KINDS.get(file.suffix, "application/octet-stream")
            )
        self.refused.append(url)
        return _resource(b" ", "text/plain")


@lru_cache(maxsize=16)
def _resource(content: bytes, kind: str) -> plutoprint.ResourceData:
    """In PlutoPrint's own memory. It frees fonts after Python has ended, and crashes on ours."""
    url = f"data:{kind};base64,{b64encode(content).decode()}"
    return plutoprint.default_resource_fetcher.fetch_url(url)


class Layout:
    """One manuscript's styles, and whichever markup was last loaded."""

    def __init__(self, manuscript: Manuscript) -> None:
        self.paper = paper = manuscript.paper
        widened = (
            f"@page {{ --overhang: {_OVERHANG}mm; margin-left: {BINDING - _OVERHANG}mm; "
            f"margin-right: {paper.outer - _OVERHANG}mm; }} html {{ padding: 0 {_OVERHANG}mm; }}"
        )
        own = (SHARED / "pluto.css").read_text("utf-8")
        self.css = "\n".join([*manuscript.styles, own, widened])
        self._fetcher = _Fetcher(manuscript.house)
        self._book = plutoprint.Book()

    @property
    def refused(self) -> list[str]:
        return list(dict.fromkeys(self._fetcher.refused))

    def load(self, html: str, more_css: str) -> None:
        self._book.clear_content()  # or two layouts would be in memory at once
        self._book = self._laid_out(html, more_css)
        if not 0 < self._book.get_page_count() <= MOST_PAGES:
            raise KitgenError(
                f"The paper does not fit on {MOST_PAGES:,} pages.",
                "Look in house/theme.css for a margin or a size of type that is far too large.",
            )

    def places(self) -> Places:
        """Of each element that something links to."""
        pdf, paper, mm = self.pdf(has_ink=False), self.paper, plutoprint.UNITS_MM
        found = {
            name: Place(
                pdf.get_destination_page_number(spot) or 0,
                paper.height - paper.top - float(spot.top or 0) / mm,
            )
            for name, spot in pdf.named_destinations.items()
        }
        # An element that runs over pages is measured from the top of its last one.
        height = found[FOOT].down + plutoprint.UNITS_PX / mm
        for name, (page, down) in found.items():
            back = max(ceil(-(down + _SLACK) / height), 0)
            found[name] = Place(page - back, down + back * height)
        return found

    def pdf(self, *, has_ink: bool = True, margin_rules: str = "") -> PdfReader:
        """Margins are filled from a book of empty pages, which spares a second layout."""
        book, data = self._book, BytesIO()
        empty = '<div class="new-page" style="height: 1mm"></div>' * book.get_page_count()
        layers = [book, self._laid_out(bare(empty), margin_rules)] if margin_rules else [book]
        with plutoprint.PDFCanvas.create_for_stream(data, book.get_page_size_at(0)) as canvas:
            for fact in _FACTS:
                canvas.set_metadata(fact, book.get_metadata(fact) or "")
            if not has_ink:
                canvas.clip_rect(0, 0, 0, 0)
            for page in range(book.get_page_count()):
                canvas.save_state()
                if page % 2:  # it gives every page the margins of the first
                    canvas.translate((self.paper.outer - BINDING) * plutoprint.UNITS_MM, 0)
                canvas.scale(plutoprint.UNITS_PX, plutoprint.UNITS_PX)
                for layer in layers:
                    layer.render_page(canvas, page)
                canvas.restore_state()
                canvas.show_page()
        return PdfReader(data)

    def _laid_out(self, html: str, more_css: str) -> plutoprint.Book:
        book = plutoprint.Book()
        book.custom_resource_fetcher = self._fetcher
        # As its `user_style`, the sheet would overrule the elements' own `style` attributes.
        styled = html.replace("</head>", f"<style>{self.css}{more_css}</style></head>", 1)
        book.load_html(styled, base_url=BASE_URL)
        return book


def bare(body: str) -> str:
    return f"<!DOCTYPE html><head></head><body>{body}</body>"
