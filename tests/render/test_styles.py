"""The constants of page.css, which are filled in before WeasyPrint reads a style sheet."""

import re

from kitgen.render.manuscript import with_constants_filled
from kitgen.resources import TEMPLATES


def test_constants_are_filled_in_and_what_a_page_sets_is_left():
    css = "border: var(--hair); color: var(--accent); width: calc(9pt * var(--scale))"

    assert with_constants_filled(css) == css.replace("var(--hair)", "0.5pt solid #999")


def test_no_paper_gives_a_constant_another_value():
    shared = [TEMPLATES / name for name in ("desk", "fonts", "themes", "shared/page.css")]
    papers = [p for p in TEMPLATES.rglob("*.*") if not any(map(p.is_relative_to, shared))]
    names = {name for p in papers for name in re.findall(r"(--[\w-]+) *:", p.read_text("utf-8"))}
    uses = " ".join(f"var({name})" for name in names)

    assert "--accent" in names
    assert with_constants_filled(uses) == uses
