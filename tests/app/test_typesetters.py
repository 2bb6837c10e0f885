"""Which typesetter sets a paper, and what happens on a computer that lacks one."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from kitgen.app.printing.documents import print_demo_kit, print_document
from kitgen.model.errors import KitgenError
from kitgen.packs import pack_code
from kitgen.render.paper import Rendered
from kitgen.render.pdf import is_usable
from kitgen.storage.pack_data import shipped_packs
from tests.app.test_printing import PRIMER, SHELF, linked
from tests.render.reading import each_engine, needs_pango, needs_plutoprint
from tests.views.books import closed, entry, live, session

FAILURES = {
    "weasyprint": "print('BANNER'); raise OSError('no libpango')",
    "plutoprint": "raise ModuleNotFoundError('plutoprint')",
}


@pytest.fixture
def wolves(tmp_path):
    january = closed("3025-01", [entry("3025-01-02", "5")])
    return session(tmp_path, SHELF, live("3025-02-09"), january)


@pytest.fixture
def without(monkeypatch, tmp_path_factory):
    """Makes a library fail to load, as the real one does on a computer that cannot run it."""

    def lacking(*engines):
        folder = tmp_path_factory.mktemp("modules")
        for engine in engines:
            (folder / f"{engine}.py").write_text(FAILURES[engine])
            monkeypatch.delitem(sys.modules, engine, raising=False)
        monkeypatch.syspath_prepend(folder)
        is_usable.cache_clear()

    yield lacking
    is_usable.cache_clear()


def printed(wolves, document, **asked):
    result = print_document(wolves, document, **asked)
    assert result.warnings == []
    return PdfReader(result.paths[0])


def is_tagged(pdf):
    return "/MarkInfo" in pdf.root_object


def test_the_records_are_the_papers_that_are_kept():
    documents = [d for pack in shipped_packs() for d in pack_code(pack).documents]
    assert {d.id for d in documents if d.is_kept} == {"ledger", "statement", "yearbook", "archive"}


@needs_pango
@needs_plutoprint
@pytest.mark.parametrize(
    ("document", "engine", "has_tags"),
    [
        ("ledger", None, True),
        ("primer", None, False),
        ("ledger", "plutoprint", False),
        ("primer", "WeasyPrint", True),
    ],
)
def test_a_kept_paper_is_tagged_unless_an_engine_is_named(wolves, document, engine, has_tags):
    assert is_tagged(printed(wolves, document, engine=engine)) == has_tags


@needs_pango
@needs_plutoprint
def test_naming_an_engine_prints_a_set_again(wolves):
    print_document(wolves, "kit")
    *files, _ = print_document(wolves, "kit", engine="weasyprint").paths

    assert [is_tagged(PdfReader(file)) for file in files] == [True] * 3


@each_engine
def test_a_closed_month_reprints_byte_for_byte_at_another_time(wolves, engine):
    first, again = (printed(wolves, "ledger", month="3025-01", engine=engine) for _ in range(2))

    assert first.stream.getvalue() == again.stream.getvalue()
    assert (first.metadata.creation_date, first.metadata.modification_date) == (None, None)


@needs_plutoprint
def test_without_pango_the_ledger_still_carries_its_csv(wolves, without, capsys):
    without("weasyprint")
    pdf = printed(wolves, "ledger", month="3025-01")

    assert pdf.attachments["3025-01-ledger.csv"][0].splitlines()[1].startswith(b"3025-01-02,1,")
    assert capsys.readouterr() == ("", "")


@needs_pango
def test_without_plutoprint_weasyprint_sets_the_working_papers(wolves, without):
    without("plutoprint")
    assert is_tagged(printed(wolves, "primer"))


@pytest.mark.parametrize(
    ("lacking", "engine", "message"),
    [
        (["weasyprint", "plutoprint"], None, r"(?s)Pango.*Install it once with: "),
        (["weasyprint"], "weasyprint", r"(?s)Pango.*Install it once with: "),
        (["plutoprint"], "plutoprint", "Leave out --engine"),
        ([], "word", "no engine 'word'"),
    ],
)
def test_a_missing_typesetter_is_refused_with_the_cure(
    wolves, tmp_path, without, lacking, engine, message
):
    without(*lacking)
    with pytest.raises(KitgenError, match=message):
        print_document(wolves, "kit", engine=engine)

    assert not list(tmp_path.iterdir())


def test_with_neither_the_demo_is_web_pages_and_drawn_forms(wolves, tmp_path, without, monkeypatch):
    without("weasyprint", "plutoprint")
    drawer = SimpleNamespace(draw=lambda view, paper: Rendered(view.frame.title.encode()))
    monkeypatch.setitem(sys.modules, "kitgen.render.sketch", drawer)
    wolves.playbook.documents["primer"] = replace(PRIMER, drawer="sketch")

    demo = print_demo_kit(wolves)

    assert [path.read_bytes() for path in demo.paths if path.suffix == ".pdf"] == [b"Rules"]
    assert "Pango" in demo.warnings[0]
    assert linked(tmp_path / "index.html") == set(demo.paths[:-1])
    assert {path.parent.name for path in demo.paths[:-1]} == {"players"}
