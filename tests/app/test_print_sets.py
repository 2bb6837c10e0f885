"""`tonight`, a kit printed again, and plain-text editions."""

from dataclasses import replace

import pytest
from jinja2 import ChoiceLoader, DictLoader
from pypdf import PdfWriter

from kitgen.api import Campaign
from kitgen.app.printing import jobs
from kitgen.app.printing.documents import print_document
from kitgen.app.session import open_session
from kitgen.model.errors import KitgenError
from kitgen.render import plain_text
from kitgen.render.html import environment
from kitgen.render.paper import Rendered
from tests.app.campaigning import meet_the_enemy, sign
from tests.app.test_printing import LEDGER, ORDERS, PRIMER
from tests.views.books import closed, contract, live, session


@pytest.fixture
def made(monkeypatch):
    """The name of each file that is rendered. Only a form is really drawn."""
    names, render = [], jobs.rendered

    def noting(job, paper):
        names.append(job.path.name)
        return render(job, paper) if job.document.id == "form" else Rendered(b"a page")

    monkeypatch.setattr(jobs, "rendered", noting)
    monkeypatch.setattr(jobs, "can_typeset", lambda engines: True)
    return names


@pytest.fixture
def small(tmp_path):
    return session(tmp_path, [LEDGER, PRIMER], live("3025-02-09"), closed("3025-01"))


def kinds(names):
    known = ["dossier", "briefing", "form", "report", "toe", "ledger", "own", "enemy"]
    found = ((word, name) for name in map(str, names) for word in known)
    return {w + "-gm" * ("-gm." in name) for w, name in found if w in name.split(".")[0].split("-")}


def test_the_sets_follow_a_battle_from_its_eve_to_its_report(tmp_path, made):
    campaign = Campaign.create(tmp_path, seed=1, date="3025-01-25", cash=9_000_000)
    sign(campaign)
    campaign.advance(days=8, auto=True)
    battle = meet_the_enemy(campaign)

    def printed(name, **asked):
        made.clear()
        today = open_session(tmp_path)
        del today.playbook.documents["booklet"]  # slow, and the reference has the same frame
        return print_document(today, name, **asked)

    handouts = {"dossier", "toe", "briefing", "form", "own"}
    assert kinds(path.name for path in printed("tonight").paths) == handouts
    packet = printed("tonight", audience="gm").paths
    assert kinds(p.name for p in packet) == handouts | {"dossier-gm", "briefing-gm", "enemy-gm"}
    (form,) = (path for path in packet if "-form-" in path.name)
    filled = PdfWriter(clone_from=form)
    filled.update_page_form_field_values(None, {"notes": "We held the ford."})
    filled.write(form)
    saved = form.read_bytes()
    assert "filled in" in printed("tonight", audience="gm").warnings[0]

    before = {path.name for path in printed("kit").paths}
    assert {"reference.pdf", "3025-01-ledger.pdf"} <= set(made)
    campaign.do("battle.report", battle=battle, result="victory", field="held")
    printed("kit")

    assert {"report", "toe", "dossier"} <= kinds(made)
    assert not {"reference.pdf", "3025-01-ledger.pdf"} & set(made)
    assert not {name for name in before if "-report-" in name} & set(made)
    printed("tonight", audience="gm")
    assert kinds(p.name for p in form.parent.iterdir()) == {"dossier", "dossier-gm", "toe", "form"}
    assert form.read_bytes() == saved


def test_with_nothing_changed_a_kit_reads_no_view_and_writes_no_file(small, made):
    first = print_document(small, "kit")
    written = [path.stat().st_mtime_ns for path in first.paths]
    small.playbook.documents["primer"] = replace(PRIMER, view=None)

    assert print_document(small, "kit").paths == first.paths
    assert [path.stat().st_mtime_ns for path in first.paths] == written


def test_a_new_revision_alone_renders_nothing(small, made):
    print_document(small, "kit")
    made.clear()
    small.campaign.revision += 1

    assert print_document(small, "kit").unchanged == 3
    assert made == []


def test_a_lost_or_damaged_file_or_another_paper_is_rendered_again(small, made):
    january, february, *_ = print_document(small, "kit").paths
    made.clear()
    january.unlink()
    february.write_text("scribble")

    print_document(small, "kit")
    assert made == [january.name, february.name]
    assert print_document(small, "kit", paper="letter").unchanged == 0
    (january.parent / ".printed.json").write_text("[")
    assert print_document(small, "kit", paper="letter").unchanged == 0


def test_a_warning_comes_again_until_its_cause_is_gone(small, made, monkeypatch):
    monkeypatch.setattr(jobs, "rendered", lambda job, paper: Rendered(b"", ("No font.",)))
    print_document(small, "kit")

    assert "primer.pdf: No font." in print_document(small, "kit").warnings


def test_a_document_chooses_its_own_editions_for_tonight(tmp_path, made):
    shelf = [
        replace(ORDERS, tonight=lambda edition: edition.subject == "two"),
        replace(LEDGER, tonight=lambda edition: True),
        PRIMER,
    ]
    offers = {"one": contract("Vega"), "two": contract("Rigel")}
    wolves = session(tmp_path, shelf, live("3025-02-09", contracts=offers), closed("3025-01"))

    print_document(wolves, "tonight")
    assert made == ["3025-01-01-orders-rigel.pdf", "3025-02-ledger.pdf"]
    with pytest.raises(KitgenError, match="Leave out --month"):
        print_document(wolves, "tonight", month="3025-01")


def test_sets_that_share_a_folder_leave_each_others_files_alone(small, made, tmp_path):
    small.playbook.documents["ledger"] = replace(LEDGER, tonight=lambda edition: True)
    kit = print_document(small, "kit", out=tmp_path)
    print_document(small, "tonight", out=tmp_path, format="html")
    print_document(small, "tonight", out=tmp_path)

    assert (tmp_path / "3025-02-ledger.html").exists()
    assert print_document(small, "kit", out=tmp_path).unchanged == len(kit.paths) - 1


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        ("md", "**Go** \\[b\\]R&D \\*7\\* \\<i\\>\n"),
        ("bbcode", "[b]Go[/b] [\u200bb]R&D *7* <i>\n"),
    ],
)
def test_a_text_edition_has_its_own_template_and_keeps_names_as_text(
    tmp_path, monkeypatch, format, expected
):
    templates = {
        "shared/layout.md": "**{{ frame.title }}** {{ frame.company }}\n",
        "shared/layout.bbcode": "[b]{{ frame.title }}[/b] {{ frame.company }}\n",
    }
    loader = ChoiceLoader([DictLoader(templates), environment().loader])
    monkeypatch.setattr(plain_text._environment(format), "loader", loader)
    campaign = live("3025-02-09", contracts={"one": contract("Vega")})
    campaign.companies["wolves"].name = "[b]R&D *7* <i>"
    wolves = session(tmp_path, [replace(ORDERS, texts=("md", "bbcode")), LEDGER], campaign)

    handout, _ = print_document(wolves, "kit", format=format).paths

    assert handout.name == f"3025-01-01-orders-vega.{format}"
    assert handout.read_text("utf-8") == expected
    with pytest.raises(KitgenError, match="Only these do: orders"):
        print_document(wolves, "ledger", format=format)
