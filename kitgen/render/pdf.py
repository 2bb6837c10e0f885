"""PDFs: flowing pages by a typesetter, and fixed sheets and books by ReportLab."""

import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from io import StringIO

from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.render.manuscript import Manuscript
from kitgen.render.paper import PAPERS, Paper, Rendered
from kitgen.views.frame import Frame, View

PLUTOPRINT, WEASYPRINT = ENGINES = ("plutoprint", "weasyprint")
_MODULES = {PLUTOPRINT: "kitgen.render.pluto.typesetting", WEASYPRINT: "kitgen.render.weasy"}
_INSTALL = {
    "darwin": "brew install pango (if it is installed already: "
    "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib)",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)",
}
_INSTALL_ON_LINUX = (
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 "
    "(outside Debian and Ubuntu, the package is 'pango')"
)


@cache
def is_usable(engine: str) -> bool:
    """PlutoPrint has no wheel for some computers, and WeasyPrint needs the system's Pango."""
    # WeasyPrint prints a banner of its own when Pango is missing.
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            import_module(engine)
        except (ImportError, OSError):
            return False
    return True


def can_typeset(engines: Sequence[str] = ENGINES) -> bool:
    """It asks about the one that loads quickly first."""
    return any(is_usable(engine) for engine in ENGINES if engine in engines)


def no_typesetter(engines: Sequence[str] = ENGINES) -> KitgenError:
    if WEASYPRINT not in engines:
        cause = "PlutoPrint is not installed. It is not made for every kind of computer."
        return KitgenError(cause, Message("Leave out {engine}."))
    cure = f"Install it once with: {_INSTALL.get(sys.platform, _INSTALL_ON_LINUX)}"
    if can_typeset():
        cause = "WeasyPrint needs the Pango library, which is not installed."
        return KitgenError(Message("{} Without {engine}, PlutoPrint is used.", cause), cure)
    cause = "On this computer PDFs need the Pango library, which is not installed."
    return KitgenError(Message("{} HTML ({format=html}) does not.", cause), cure)


def load_typesetters() -> None:
    """Each sets a few words, which loads the shared styles and the fonts too."""
    words = '<h1>a</h1><p>a <b>a</b> <i>a</i><p class="typed">a <b>a</b><footer>a</footer>'
    page = f'<!DOCTYPE html><html lang="en"><head></head><body>{words}</body></html>'
    for engine in filter(is_usable, ENGINES):
        flowing_pdf(Manuscript(page, "shared/layout.html", PAPERS["a4"]), [engine])


def flowing_pdf(manuscript: Manuscript, engines: Sequence[str] = ENGINES) -> Rendered:
    """By the first of the engines that works here."""
    engine = next(filter(is_usable, engines), None)
    if engine is None:
        raise no_typesetter(engines)
    typeset: Callable[[Manuscript], Rendered] = import_module(_MODULES[engine]).typeset
    return typeset(manuscript)


def book_pdf(html: str, frame: Frame, paper: Paper) -> Rendered:
    """Pages in columns. On folded paper they are imposed."""
    from kitgen.render.book.binding import draw_book

    return draw_book(html, frame, paper)


def drawn_pdf(drawer: str, view: View, paper: Paper) -> Rendered:
    rendered: Rendered = import_module(f"kitgen.render.{drawer}").draw(view, paper)
    return rendered
