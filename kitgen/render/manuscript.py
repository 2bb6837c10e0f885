"""What a typesetter is given: markup, its style sheets, and the only files that it may read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from kitgen.model.theme import USUAL_THEME, Theme
from kitgen.render.fonts import linked_fonts
from kitgen.render.paper import BINDING, Paper
from kitgen.resources import TEMPLATES
from kitgen.views.attachment import Attachment

SHARED = TEMPLATES / "shared"
_EXTENDS = re.compile(r"""{%-? *extends +["'](.+?)["']""")


def own_styles(template: str) -> list[Path]:
    """The style sheets named after the templates that it extends, and after itself."""
    parent = _EXTENDS.search((TEMPLATES / template).read_text(encoding="utf-8"))
    sheet = (TEMPLATES / template).with_suffix(".css")
    inherited = own_styles(parent[1]) if parent else []
    return [*inherited, sheet] if sheet.is_file() else inherited


def theme_styles(theme: Theme) -> str:
    """What follows all of our own."""
    settings = "".join(f"{name}: {value}; " for name, value in theme.variables)
    return f":root {{ {settings}}}\n{theme.css}" if settings else theme.css


def with_constants_filled(css: str, theme: Theme = USUAL_THEME) -> str:
    """The variables of `page.css`'s `:root` are constants, but for the accent, which pages set."""
    usual = _constants()
    constants = usual | {name: value for name, value in theme.variables if name in usual}

    def filled(use: re.Match[str]) -> str:
        return with_constants_filled(constants[use[1]], theme) if use[1] in constants else use[0]

    return re.sub(r"var\((--[\w-]+)\)", filled, css)


@cache
def _constants() -> dict[str, str]:
    root = (SHARED / "page.css").read_text(encoding="utf-8").partition(":root {")[2]
    return dict(re.findall(r"(--(?!accent)[\w-]+): *([^;]+);", root.partition("}")[0]))


BASE_URL = f"{TEMPLATES.as_uri()}/"
BOXED = (
    "No font here has {}, so the PDF shows a box instead. Install a font that does "
    "(Noto covers most scripts), or print with {format=html}."
)
LEFT_OUT = "{} is left out. A paper can use only the files in the campaign's house/ folder."


@dataclass(frozen=True)
class Manuscript:
    """It holds markup and no view, so that it can be sent to another process."""

    html: str
    template: str
    paper: Paper
    attachments: Sequence[Attachment] = ()
    house: Path | None = None
    theme: Theme = USUAL_THEME

    @property
    def styles(self) -> list[str]:
        paper = self.paper
        sheets = [SHARED / "page.css", SHARED / "pdf.css", *own_styles(self.template)]
        margins = (
            f"@page {{ size: {paper.name}; "
            f"margin: {paper.top}mm {paper.outer}mm {paper.bottom}mm {BINDING}mm; }}"
            f"@page :left {{ margin-left: {paper.outer}mm; margin-right: {BINDING}mm; }}"
        )
        texts = [*(sheet.read_text("utf-8") for sheet in sheets), theme_styles(self.theme)]
        # WeasyPrint would work each variable out again for every element, in a tenth of its time.
        filled = (with_constants_filled(css, self.theme) for css in texts)
        return [linked_fonts(self.theme), margins, *filled]


def allowed_file(url: str, house: Path | None) -> Path | None:
    """The file, if it is one of our assets or in `house/`, once every link has been followed."""
    parts = urlsplit(url)
    for folder in filter(None, (TEMPLATES, house)):
        start = urlsplit(folder.absolute().as_uri())
        inside, path = f"{unquote(start.path)}/", unquote(parts.path)
        if parts[:2] == start[:2] and path.startswith(inside) and path.isprintable():
            file = (folder / path.removeprefix(inside)).resolve()
            if file.is_relative_to(folder.resolve()) and file.is_file():
                return file
    return None
