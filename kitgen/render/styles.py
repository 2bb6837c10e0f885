"""Which style sheets belong to a template."""

import re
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
