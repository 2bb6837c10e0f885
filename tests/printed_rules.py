"""What the booklet prints for each rule, found in its web page and not in the chapters' source."""

import re
from dataclasses import replace
from datetime import date

from bs4 import BeautifulSoup

from kitgen.model.names import slug
from kitgen.packs.base.papers.booklet.view import booklet_view
from kitgen.render.html import markup
from kitgen.resources import DATA
from kitgen.views.request import Request
from tests.render.reading import words_in
from tests.views import books

PACKS = sorted(folder.parent.name for folder in DATA.glob("*/text"))
MARKER = re.compile(r"\[\[rule ([^\]]*)\]\]")
_DYE = re.compile(r"⟦([^⟧]*)⟧")
_TABLE = re.compile(r"<table.*?</table>", re.DOTALL)
_FEWEST_WORDS = 2  # beyond a term in bold, and beyond references
# The table with that id states the whole rule. Every other rule needs prose.
TABLE_ALONE = """
    pbp.bombardment-damage pbp.infantry-damage pbp.sideslip pbp.vtol
""".split()  # noqa: SIM905


def marked_in(pack):
    text = "\n".join(path.read_text("utf-8") for path in (DATA / pack / "text").glob("*.md"))
    return set(" ".join(MARKER.findall(text)).split())


def with_text(rules, edit):
    """The same rules, with each chapter's source put through `edit`."""
    chapters = [replace(each, markdown=edit(each.markdown)) for each in rules.load_chapters()]
    return replace(rules, load_chapters=lambda: chapters)


def page_of(rules, year=3025):
    """With its appendices, and each marker dyed so that it shows where it lands."""
    dyed = with_text(rules, lambda text: MARKER.sub(r"⟦\1⟧", text))
    request = Request(dyed, books.live(date(year, 1, 1)), None, "players", subject="everything")
    return markup("base/booklet.html", booklet_view(request))


def pages_of(rules):
    """The usual book, and one of the Clans' years with every optional rule switched on."""
    optional = [name for name, spec in rules.option_specs.items() if spec.default == "off"]
    yield page_of(rules)
    yield page_of(rules.with_options(dict.fromkeys(optional, "on")), 3060)


def prose_by_rule(page):
    """For each marked rule, the words that are printed before its marker, on the same line."""
    found = {}
    marked = _TABLE.sub(lambda table: table[0] * ("⟦" in table[0]), page)  # parsing is slow
    for dye in BeautifulSoup(marked, "html.parser").find_all(string=_DYE):
        passage = BeautifulSoup(str(dye.find_parent(["p", "li", "td"]) or ""), "html.parser")
        for aside in passage.find_all(["strong", "a"]):
            aside.decompose()
        for line in passage.get_text().split("\n"):
            words = re.findall(r"[^\W\d]{2,}", _DYE.sub("", line))
            if len(words) >= _FEWEST_WORDS:
                found |= dict.fromkeys(" ".join(_DYE.findall(line)).split(), " ".join(words))
    return found


def printed_tables(page, rules, ids):
    """Those whose title is on the page, and whose words on when to use them are too."""
    text = slug(words_in(page)) if ids else ""
    specs = {id: rules.table(id).spec for id in ids}
    return {
        id for id, spec in specs.items() if slug(spec.title) in text and slug(spec.when) in text
    }
