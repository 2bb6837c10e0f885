"""What must hold for any document. One that a pack registers is tested here by itself."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from html import unescape
from io import BytesIO
from typing import NamedTuple

import pytest
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from kitgen.app.printing.documents import print_document
from kitgen.app.printing.jobs import rendered
from kitgen.app.printing.reprinting import Reprinter
from kitgen.app.printing.sets import jobs_for
from kitgen.app.requests import request_for
from kitgen.app.session import open_session
from kitgen.model.battle import Part
from kitgen.model.journal import GM
from kitgen.model.units import Machine
from kitgen.packs import pack_code
from kitgen.render.html import markup
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import ENGINES, WEASYPRINT
from kitgen.storage.pack_data import pack_order, shipped_packs
from tests.app.campaigning import SECRET, TYPED, eventful
from tests.render.reading import each_engine, needs_pango, needs_plutoprint
from tests.sweeps import swept

USUAL = pack_order(["atb"])
DOCUMENTS = [
    pytest.param(() if pack in USUAL else (pack,), document.id, id=f"{pack}-{document.id}")
    for pack in swept(shipped_packs(), "base", "atb", "chaos")
    for document in pack_code(pack).documents
]
MM = 72 / 25.4
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
BINDING, EDGE, SLACK = 20, 12, 0.7  # mm. The slack is for letters that overhang.
HEAD_AND_FOOT = 6.35  # they stand outside the type area, but within what a printer reaches


class Printout(NamedTuple):
    paper: str
    is_for_players: bool
    data: bytes


class Page(NamedTuple):
    size: tuple[float, float]  # in millimetres
    text: str
    boxes: list[tuple[float, ...]]  # each run of text, from the sheet's left, right, top and bottom


def plant_secrets(session):
    """The seed and the GM's notes hold the marker already."""
    history = session.history
    for books in (session.campaign, *map(history.month, history.months())):
        for contract in books.contracts.values():
            contract.secret.notes = SECRET
        for battle in books.battles.values():
            battle.given = [Machine(name=SECRET, tons=50)]
            unit_results = battle.result.unit_results if battle.result else {}
            for key, enemy in battle.enemies.items():
                if enemy.part is Part.OPFOR and not (
                    key in unit_results and unit_results[key].state.is_out
                ):
                    enemy.name = enemy.mini = SECRET
    battles = session.campaign.battles
    unrevealed = {"id": SECRET, "name": SECRET, "number": 0, "field": None, "result": None}
    battles[SECRET] = [*battles.values()][-1].model_copy(update=unrevealed)
    for entry in history.journal():
        for line in (line for line in entry.report if line.audience == GM):
            line.text = SECRET
        for roll in (roll for roll in entry.rolls if roll.audience == GM):
            roll.result = roll.reason = SECRET


@pytest.fixture(scope="module")
def session_with(tmp_path_factory):
    @cache
    def opened(packs):
        folder = tmp_path_factory.mktemp("campaign") / "wolves"
        eventful(folder, packs)
        session = open_session(folder)
        plant_secrets(session)
        return session

    return opened


@pytest.fixture(scope="module")
def jobs_of(session_with):
    @cache
    def jobs(packs, name, audience):
        session = session_with(packs)
        document = replace(session.playbook.documents[name], in_kit=True)
        if audience == GM and not document.needs_campaign:
            return jobs(packs, name, "players")
        editions = [(document, e) for e in document.editions(request_for(session, audience))]
        if packs and audience == GM and not editions:
            pytest.skip("A campaign that only plays its battles has none of these.")
        return list(jobs_for(Reprinter(session), editions, document.formats, session.folder.path))

    return jobs


@pytest.fixture(scope="module")
def pdfs_of(jobs_of):
    @cache
    def pdfs(packs, name, engine):
        """One edition on each paper, since typesetting is slow: the players', then the GM's."""
        players, gm = (
            [job for job in jobs_of(packs, name, audience) if job.format == "pdf"]
            for audience in ("players", GM)
        )
        if engine and not gm[-1].is_typeset:
            return pdfs(packs, name, None)
        first, last = (players or gm)[0], gm[-1]
        editions, printouts = [("letter", first), ("a4", last)], []
        # Where WeasyPrint only stands in for the other, it does not set the same markup twice.
        if engine == WEASYPRINT != last.engines[0] and markup_of(first) == markup_of(last):
            editions.pop()
        for paper, job in editions:
            if printouts and name == "booklet":  # its type area is the same on both papers
                job = replace(job, view=replace(job.view, chapters=job.view.chapters[:2]))
            file = rendered(replace(job, engine=engine), PAPERS[paper])
            assert file.warnings == ()
            printouts.append(Printout(paper, not job.view.frame.gm_only, file.data))
        return printouts

    return pdfs


def markup_of(job):
    return markup(job.document.template, job.view)


def squeezed(text):
    return re.sub(r"\s", "", text).casefold()


@lru_cache(maxsize=4)  # one document's printouts
def pages_in(pdf):
    pages = []
    for page in PdfDocument(pdf):
        text, (width, height) = page.get_textpage(), page.get_size()
        boxes = [
            (left / MM, (width - right) / MM, (height - top) / MM, bottom / MM)
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects()))
        ]
        pages.append(Page((width / MM, height / MM), text.get_text_range(), boxes))
    return pages


def text_in(pdf):
    return "\n".join(page.text for page in pages_in(pdf))


def amounts_in(pdf):
    return set(re.findall(r"\d[\d,]*\.\d\d|\d+(?:,\d{3})+", text_in(pdf)))


def words_lost(pdf, other):
    kept = squeezed(text_in(other)) + "broughtcarriedforward"  # which depend on where pages end
    return [word for word in re.findall("[a-z]{4,}", text_in(pdf)) if word not in kept]


def bookmarks_in(pdf):
    return [(mark.level, squeezed(mark.get_title())) for mark in PdfDocument(pdf).get_toc()]


def everything_in(pdf):
    """The text of its pages, and every object: metadata, bookmarks, fields, tags, attachments."""
    texts = [text_in(pdf)]
    reader = PdfReader(BytesIO(pdf))
    for number in range(1, reader.trailer["/Size"]):
        found = reader.get_object(number)
        texts.append(repr(found))
        if isinstance(found, dict) and found.get("/Type") in ("/EmbeddedFile", "/Metadata"):
            texts.append(found.get_data().decode(errors="replace"))
    return squeezed("".join(texts))


# The scope keeps a document's tests together, so that only one process typesets it.
@pytest.mark.parametrize(("packs", "name"), DOCUMENTS, scope="class")
class TestEveryDocument:
    def test_no_page_for_players_holds_a_secret(self, jobs_of, packs, name):
        jobs = [*jobs_of(packs, name, "players"), *jobs_of(packs, name, GM)]
        assert not any(job.view.frame.gm_only for job in jobs_of(packs, name, "players"))
        for job in jobs:
            # A PDF is made from the same view, and so are its attachments.
            if not job.view.frame.gm_only:
                assert SECRET not in f"{job.path.name} {job.view!r}".lower()

    def test_what_people_typed_stays_text(self, jobs_of, packs, name):
        for job in (job for job in jobs_of(packs, name, GM) if job.format == "pdf"):
            html = markup_of(job)
            assert not re.search("<u>|<em>7|&amp;lt;|R&D", html)
            assert not job.view.frame.company or TYPED in unescape(html)
            assert re.fullmatch(r"[\w-]+\.pdf", job.path.name)

    @each_engine
    def test_no_pdf_for_players_holds_a_secret(self, pdfs_of, packs, name, engine):
        printout = pdfs_of(packs, name, engine)[0]
        found = everything_in(printout.data)
        assert squeezed("Рысь") in found
        assert not printout.is_for_players or SECRET not in found

    @each_engine
    def test_pages_are_their_papers_size_with_text_inside_the_margins(
        self, pdfs_of, packs, name, engine
    ):
        for paper, _, data in pdfs_of(packs, name, engine):
            for number, page in enumerate(pages_in(data), start=1):
                assert page.size == pytest.approx(SIZES[paper], abs=0.1)
                left, right, top, bottom = map(min, zip(*page.boxes, strict=True))
                inner, outer = (left, right) if number % 2 else (right, left)
                assert inner > BINDING - SLACK, (paper, number)
                assert outer > EDGE - SLACK, (paper, number)
                assert min(top, bottom) > HEAD_AND_FOOT, (paper, number)

    @needs_plutoprint
    @needs_pango
    def test_both_typesetters_print_the_same_words_sums_and_bookmarks(self, pdfs_of, packs, name):
        for ours, theirs in zip(*(pdfs_of(packs, name, e) for e in ENGINES), strict=False):
            assert amounts_in(ours.data) == amounts_in(theirs.data)
            assert words_lost(ours.data, theirs.data) == words_lost(theirs.data, ours.data) == []
            assert bookmarks_in(ours.data) == bookmarks_in(theirs.data)

    @each_engine
    def test_every_letter_can_be_searched_for(self, pdfs_of, packs, name, engine):
        for printout in pdfs_of(packs, name, engine):
            assert not re.search("[\ufffd\U000f0000-\U000fffff]", text_in(printout.data))

    @each_engine
    def test_no_page_is_blank(self, pdfs_of, packs, name, engine):
        for paper, _, data in pdfs_of(packs, name, engine):
            sheet = PAPERS[paper]
            for number, page in enumerate(pages_in(data), start=1):
                body = (top > sheet.top and bottom > sheet.bottom for *_, top, bottom in page.boxes)
                assert any(body), (paper, number)


@each_engine
def test_the_search_finds_the_marker_in_a_gms_pdf(pdfs_of, engine):
    assert SECRET in everything_in(pdfs_of((), "briefing", engine)[1].data)


@pytest.mark.parametrize("audience", ["players", GM])
def test_tonights_files_hold_secrets_only_under_a_gms_name(session_with, audience):
    *files, index = print_document(
        session_with(()), "tonight", audience=audience, format="html"
    ).paths
    telling = {
        p.name for p in index.parent.iterdir() if SECRET in f"{p.name}{p.read_text('utf-8')}"
    }

    assert {path.suffix for path in files} == {".html", ".mul"}
    assert all(re.search(r"-gm\.\w+$", name) for name in telling)
    assert bool(telling) == (audience == GM)
