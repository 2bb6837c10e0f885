"""Which style sheets belong to a template, and the values that they share."""

import re
from functools import cache
from pathlib import Path

from kitgen.resources import TEMPLATES

SHARED = TEMPLATES / "shared"
_EXTENDS = re.compile(r"""{%-? *extends +["'](.+?)["']""")


def own_styles(template: str) -> list[Path]:
    """The style sheets named after the templates that it extends, and after itself."""
    parent = _EXTENDS.search((TEMPLATES / template).read_text(encoding="utf-8"))
    sheet = (TEMPLATES / template).with_suffix(".css")
    inherited = own_styles(parent[1]) if parent else []
    return [*inherited, sheet] if sheet.is_file() else inherited


def with_constants_filled(css: str) -> str:
    """The variables of `page.css`'s `:root` are constants, but for the accent, which pages set."""
    constants = _constants()
    return re.sub(
        r"var\((--[\w-]+)\)",
        lambda use: with_constants_filled(constants[use[1]]) if use[1] in constants else use[0],
        css,
    )


@cache
def _constants() -> dict[str, str]:
    root = (SHARED / "page.css").read_text(encoding="utf-8").partition(":root {")[2]
    return dict(re.findall(r"(--(?!accent)[\w-]+): *([^;]+);", root.partition("}")[0]))
