"""Flowing pages through WeasyPrint. Importing this loads Pango, so go through `pdf`."""

import gc
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize
from xml.etree.ElementTree import SubElement

import weasyprint
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from kitgen.render.attachments import UNDATED, Embedded, embedded
from kitgen.render.fonts import warnings_about
from kitgen.render.manuscript import (
    BASE_URL,
    BOXED,
    LEFT_OUT,
    Manuscript,
    allowed_file,
)
from kitgen.render.paper import Rendered

_SVG = "{http://www.w3.org/2000/svg}"
# The page is the same without that library, and without the styles for a narrow screen.
_HARMLESS = re.compile(r"HarfBuzz-Subset|media type\W+(got ')?screen\b")


class AssetFetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, house: Path | None) -> None:
        super().__init__(allowed_protocols={"file", "data"})
        self.house = house

    def fetch(self, url: str, headers: dict[str, str] | None = None) -> object:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        if file := allowed_file(url, self.house):
            return super().fetch(file.as_uri(), headers)
        raise ValueError(LEFT_OUT.format(url))


def typeset(manuscript: Manuscript) -> Rendered:
    """Tagged always, and PDF/A-3 when it has attachments."""
    house, attachments = manuscript.house, manuscript.attachments
    look = manuscript.theme.fingerprint
    with _collector_off(), _logged() as records:
        page = HTML(string=manuscript.html, base_url=BASE_URL, url_fetcher=AssetFetcher(house))
        _describe_pictures(page)
        data = page.write_pdf(
            stylesheets=[_parsed(css, house, look) for css in manuscript.styles],
            font_config=_fonts(look),
            pdf_tags=True,
            pdf_variant="pdf/a-3a" if attachments else None,
            attachments=[_attached(embedded(attachment)) for attachment in attachments],
        )
    return Rendered(data, _warnings(records))


def _describe_pictures(page: HTML) -> None:
    """WeasyPrint takes a picture's description from its <title>, where browsers use a label."""
    for picture in page.etree_element.iter(f"{_SVG}svg"):
        if label := picture.get("aria-label"):
            SubElement(picture, f"{_SVG}title").text = label


def _attached(file: Embedded) -> weasyprint.Attachment:
    return weasyprint.Attachment(
        file_obj=BytesIO(file.content),
        name=file.name,
        description=file.description,
        relationship=file.relationship,
        created=UNDATED,
        modified=UNDATED,
    )


@cache
def _fonts(look: str) -> FontConfiguration:
    """One for each look, since themes give the same names to different fonts."""
    return FontConfiguration()


@cache
def _parsed(css: str, house: Path | None, look: str) -> CSS:
    return CSS(string=css, font_config=_fonts(look), url_fetcher=AssetFetcher(house))


def _warnings(records: list[logging.LogRecord]) -> tuple[str, ...]:
    missing, others = [], []
    for record in records:
        message = record.getMessage()
        if message.startswith(".notdef") and isinstance(record.args, tuple):
            missing.append(str(record.args[0]))
        elif not _HARMLESS.search(message):
            others.append(message.rpartition("ValueError: ")[2])  # a refusal, in our own words
    return (*warnings_about(missing, BOXED), *dict.fromkeys(others))


@contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    handler = BufferingHandler(maxsize)
    handler.setLevel(logging.WARNING)
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


@contextmanager
def _collector_off() -> Iterator[None]:
    """Layout makes many objects and frees few, so collecting during it only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.collect(0)  # all that the render made is still in the youngest generation
        if was_on:
            gc.enable()
