import os
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from kitgen.app.printing.documents import print_document
from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers import DOCUMENTS
from kitgen.views.document import Document
from tests.render.reading import needs_typesetter
from tests.views.books import RIVALS, SEED, closed, contract, entry, live, session


def orders_view(request):
    found = request.find_contract()
    name = f"{found.record.offered} orders {found.record.world}"
    deck = found.record.secret.notes if request.is_for_gm else ""
    frame = request.frame(
        found.books, found.company, document="Orders", title="Go", name=name, deck=deck
    )
    return SimpleNamespace(frame=frame)


def primer_view(request):
    frame = request.frame(None, None, document="Primer", title="Rules", name="primer")
    return SimpleNamespace(frame=frame)


def contract_ids(request):
    return [found.record.id for found in request.contracts()]


ORDERS = Document("orders", orders_view, "shared/layout.html", contract_ids, gm_copy=True)
PRIMER = Document("primer", primer_view, "shared/layout.html", needs_campaign=False)
LEDGER = next(document for document in DOCUMENTS if document.id == "ledger")
SHELF = [LEDGER, ORDERS, PRIMER]
OFFERS = {"one": contract("Vega", secret={"notes": "betrayal"}), "two": contract("Vega")}


@pytest.fixture
def wolves(tmp_path):
    campaign = live("3025-02-09", [entry("3025-02-02", "5")], contracts=OFFERS)
    return session(tmp_path, SHELF, campaign, closed("3025-01"))


def names(printed):
    return sorted(path.name for path in printed.paths)


def linked(index):
    return {index.parent / path for path in re.findall(r'href="([^"]+)"', index.read_text("utf-8"))}


def test_the_players_and_the_gms_copies_are_separate_files(wolves, tmp_path):
    (handout,) = print_document(wolves, "orders", "one", format="html").paths
    (secret,) = print_document(wolves, "ORD", "one", format="html", audience="GM").paths

    assert handout == tmp_path / "output/players/3025-01-01-orders-vega.html"
    assert secret == tmp_path / "output/gm/3025-01-01-orders-vega-gm.html"
    assert "betrayal" in secret.read_text("utf-8")
    assert "betrayal" not in handout.read_text("utf-8")


def test_a_monthly_document_takes_its_month_as_its_id(wolves):
    printed = print_document(wolves, "ledger", "3025/1", format="html")
    assert names(printed) == ["3025-01-ledger.html"]


def test_out_is_the_file_unless_it_is_a_folder_already(wolves, tmp_path):
    file = tmp_path / "new/books.html"

    assert print_document(wolves, "ledger", format="html", out=file).paths == [file]
    print_document(wolves, "ledger", format="html", out=file.parent)
    assert sorted(p.name for p in file.parent.iterdir()) == ["3025-02-ledger.html", "books.html"]


def test_without_a_campaign_only_blanks_and_rules_print(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    nowhere = session(None, SHELF, None)

    printed = print_document(nowhere, "kit", format="html", blank=True)
    assert names(printed) == ["blank-ledger.html", "index.html", "primer.html"]
    assert {path.parent for path in printed.paths} == {Path("output/players")}
    for document in ("ledger", "orders", "kit"):
        with pytest.raises(KitgenError, match="no campaign"):
            print_document(nowhere, document, format="html")


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"document": "legder"}, "Did you mean 'ledger'"),
        ({"document": "ledger", "month": "3025-13"}, "not a month"),
        ({"document": "ledger", "audience": "pirates"}, "no audience 'pirates'"),
        ({"document": "ledger", "out": Path("campaign.yaml")}, "part of a campaign"),
        ({"document": "orders", "blank": True}, "no blank form"),
        ({"document": "primer", "subject": "one"}, "takes no id"),
    ],
)
def test_a_mistake_is_refused_and_writes_nothing(wolves, tmp_path, monkeypatch, asked, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(KitgenError, match=message):
        print_document(wolves, format="html", **asked)
    assert not list(tmp_path.iterdir())


def test_a_place_that_cannot_be_written_is_named(wolves, tmp_path):
    (tmp_path / "taken").write_text("")
    with pytest.raises(KitgenError, match="taken"):
        print_document(wolves, "kit", format="html", out=tmp_path / "taken")


def test_the_players_kit_has_every_month_and_subject_and_no_secret(wolves):
    before, steps = wolves.campaign.model_copy(deep=True), []
    print_document(wolves, "kit", format="html", audience="gm")
    printed = print_document(wolves, "kit", format="html", on_progress=lambda *s: steps.append(s))

    assert names(printed) == [
        "3025-01-01-orders-vega-2.html",
        "3025-01-01-orders-vega.html",
        "3025-01-ledger.html",
        "3025-02-ledger.html",
        "index.html",
        "primer.html",
    ]
    assert linked(printed.paths[-1]) == set(printed.paths[:-1])
    for path in printed.paths:
        assert not re.search(f"betrayal|{SEED}|-gm\\.|GM only", path.read_text("utf-8"))
    assert steps == [(done, 5) for done in range(1, 6)]
    assert wolves.campaign == before


def test_with_rivals_a_kit_holds_only_its_audiences_papers(tmp_path):
    rivals = session(tmp_path, [LEDGER, PRIMER], live("3025-02-09", companies=RIVALS))

    def kit(audience):
        return print_document(rivals, "kit", format="html", audience=audience)

    assert names(kit("players")) == ["index.html", "primer.html"]
    assert "--for COMPANY" in kit("players").warnings[0]
    assert names(kit("Red Hawks")) == ["3025-02-ledger-hawks.html", "index.html", "primer.html"]
    assert names(kit("gm"))[:2] == ["3025-02-ledger-hawks.html", "3025-02-ledger-wolves.html"]


@needs_typesetter
def test_other_processes_print_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    months = [closed(f"3025-0{number}") for number in range(1, 9)]
    long = session(tmp_path, [LEDGER], live("3025-09-01"), *months)

    kit = print_document(long, "kit", parallel=True)
    (again,) = print_document(long, "ledger", month="3025-06", out=tmp_path / "again.pdf").paths

    assert kit.warnings == []
    assert again.read_bytes() == kit.paths[5].read_bytes()
