"""What a typesetter is given: markup, styles, and the only files that it may read."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from kitgen.render.fonts import linked_fonts
from kitgen.render.paper import BINDING, Paper
from kitgen.render.styles import SHARED, own_styles
from kitgen.resources import TEMPLATES
from kitgen.views.attachment import Attachment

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

    @property
    def styles(self) -> list[str]:
        paper = self.paper
        sheets = [SHARED / "page.css", SHARED / "pdf.css", *own_styles(self.template)]
        margins = (
            f"@page {{ size: {paper.name}; "
            f"margin: {paper.top}mm {paper.outer}mm {paper.bottom}mm {BINDING}mm; }}"
            f"@page :left {{ margin-left: {paper.outer}mm; margin-right: {BINDING}mm; }}"
        )
        return [linked_fonts(), margins, *(sheet.read_text("utf-8") for sheet in sheets)]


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
