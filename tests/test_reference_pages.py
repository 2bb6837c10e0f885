import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_pages_made_from_the_code_are_current():
    made = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))["pages"]()
    stale = [path.name for path, text in made.items() if path.read_text("utf-8") != text]
    assert not stale, "run 'python docs/make_reference.py'"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
    prose = re.sub(r'<img src="(.*?)"', r"](\1)", prose)
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        found = page.parent / target if target else page
        assert found.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", found.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w-]", "", t.lower().replace(" ", "-")) for t in titles]


def test_every_page_is_within_two_clicks_of_the_readme():
    def linked_from(page):
        targets = re.findall(r"\]\((?!http)([^)#]+\.md)", page.read_text("utf-8"))
        return {(page.parent / target).resolve() for target in targets}

    near = linked_from(ROOT / "README.md")
    assert {page.resolve() for page in PAGES} <= near.union(*map(linked_from, near))


def test_the_tabs_and_buttons_that_the_manual_names_are_on_the_desk():
    """It writes them as **Tab** › **Button**."""
    sources = ("templates/**/desk/**/*.html", "kitgen/desk/*.py", "kitgen/packs/*/desk.py")
    desk = "".join(path.read_text("utf-8") for each in sources for path in ROOT.glob(each))
    manual = " ".join(word for page in PAGES for word in page.read_text("utf-8").split())
    pairs = re.findall(r"\*\*([^*]+)\*\* › (?=\*\*([^*]+)\*\*)", manual)
    names = {name for pair in pairs for name in pair}
    assert "Papers" in names
    assert not {name for name in names if not re.search(rf'[">]{re.escape(name)} ?["<]', desk)}
