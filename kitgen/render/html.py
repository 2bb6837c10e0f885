"""A view through its template, as bare markup or as a web page that stands alone."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cache, partial

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from kitgen.model import dates, wording
from kitgen.model.colours import USUAL_ACCENT
from kitgen.model.money import C_BILLS, Currency
from kitgen.model.theme import INK_SAVER
from kitgen.render.fonts import TEXT, embedded_fonts
from kitgen.render.manuscript import SHARED, own_styles, theme_styles
from kitgen.render.narrow_tables import with_labelled_cells
from kitgen.render.paper import Paper
from kitgen.render.prose import markdown, with_folios, without_inner_links
from kitgen.resources import TEMPLATES
from kitgen.views.frame import Frame, View
from kitgen.views.index import Link

# CSS variables do not reach an SVG's shapes, so templates paint those as the standard theme would.
_PAINTED = re.compile(r'(fill|stroke|font-family)="([^"<>]+)"(?=[^<>]*>)')
_PAINTS = {"#000": "--ink", "#484848": "--soft", "#999": "--line", "#f1f1f1": "--tint"}
_PAINTS["#ddd"] = "--shade"
# A page holds all that it shows, so a browser is told to fetch nothing and to run nothing.
_SEALED = (
    '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
    "style-src 'unsafe-inline'; img-src data:; font-src data:\">\n"
)


def markup(template: str, view: View) -> str:
    """The document without its styles, which a PDF and a web page each add in their own way."""
    html = (
        environment(view.frame.currency).get_template(template).render(view=view, frame=view.frame)
    )
    paints = _paints(view.frame)
    return _PAINTED.sub(lambda old: f'{old[1]}="{paints.get(old[2], old[2])}"', html)


def _paints(frame: Frame) -> dict[str, str]:
    variables = dict(frame.theme.variables)
    paints = {old: variables[name] for old, name in _PAINTS.items() if name in variables}
    if frame.theme.name == INK_SAVER:
        paints |= {
            "#222": "#888",
            "#666": "#aaa",
            "#999": "#bbb",
            "#ccc": "#e4e4e4",
            "#ddd": "#eee",
        }
    fonts = {old.family: f"{new.family}, {TEXT.family}" for old, new in frame.theme.swaps}
    return paints | fonts | {USUAL_ACCENT: frame.accent}


def web_page(template: str, view: View, paper: Paper, menu: Sequence[Link] = ()) -> str:
    html = with_labelled_cells(markup(template, view))
    if menu:
        links = environment().get_template("shared/menu.html")
        shown = links.render(menu=menu, here=f"{view.frame.stem}.html")
        html = html.replace("<body>", f"<body>\n{shown}", 1)
    sheets = [
        SHARED / "page.css",
        SHARED / "browser.css",
        *own_styles(template),
        SHARED / "phone.css",
    ]
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    size = f"@page {{ size: {paper.name}; }}\n"
    css += size + theme_styles(view.frame.theme)
    style = f"{_SEALED}<style>\n{css}{embedded_fonts(html + css, view.frame.theme)}</style>\n"
    return html.replace("</head>", f"{style}</head>", 1)


def cbills(amount: Decimal, currency: Currency = C_BILLS) -> str:
    return wording.true_minus(currency.figure(amount))


def signed_cbills(amount: Decimal, currency: Currency = C_BILLS) -> str:
    return "+" * (amount > 0) + cbills(amount, currency)


def signed(number: int) -> str:
    return wording.true_minus(wording.signed(number))


def points(polygon: Iterable[tuple[float, float]]) -> str:
    """For an SVG `points` attribute."""
    return " ".join(f"{x:g},{y:g}" for x, y in polygon)


def png_url(picture: bytes) -> str:
    return f"data:image/png;base64,{b64encode(picture).decode()}"


class _Compiled(FileSystemBytecodeCache):
    """Templates as last compiled, in the user's own temporary folder. A page can do without."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


@cache
def _compiled() -> _Compiled | None:
    """Found once, since an errand then moves its temporary folder."""
    with suppress(OSError, RuntimeError):
        return _Compiled(pattern="kitgen-%s.cache")
    return None


@cache
def environment(currency: Currency = C_BILLS) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        bytecode_cache=_compiled(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filters = (
        signed, points, png_url, markdown, with_folios, without_inner_links,
        wording.plain, wording.counted, wording.listed, wording.true_minus,
        dates.short_date, dates.long_date, dates.weekday, dates.month_name,
    )  # fmt: skip
    jinja.filters.update({function.__name__: function for function in filters})
    for figure in (cbills, signed_cbills):
        jinja.filters[figure.__name__] = partial(figure, currency=currency)
    jinja.globals["currency"] = currency  # for macros, which see no frame
    return jinja
