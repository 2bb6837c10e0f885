"""A view as Markdown or BBCode, to paste into a forum or a chat."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import PurePosixPath

from jinja2 import Environment
from markupsafe import Markup

from kitgen.render.html import environment
from kitgen.views.frame import View

_MARKDOWN_MARKS = re.compile(r"[\\`*_~|#<>\[\]]|&(?=#?\w+;)")
_AS_TEXT: dict[str, Callable[[str], str]] = {
    "md": lambda text: _MARKDOWN_MARKS.sub(r"\\\g<0>", text),
    # Forums share no escape, but none reads a tag that starts with an invisible space.
    "bbcode": lambda text: text.replace("[", "[\N{ZERO WIDTH SPACE}"),
}


def plain_text(template: str, view: View, format: str) -> str:
    """From the template beside the page's own, with the format as its extension."""
    name = str(PurePosixPath(template).with_suffix(f".{format}"))
    return _environment(format).get_template(name).render(view=view, frame=view.frame)


@cache
def _environment(format: str) -> Environment:
    def as_text(value: object) -> Markup:
        return value if isinstance(value, Markup) else Markup(_AS_TEXT[format](str(value)))

    overlay = environment().overlay(finalize=as_text, bytecode_cache=None)
    overlay.keep_trailing_newline = True
    return overlay
