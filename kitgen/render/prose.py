"""Markdown as HTML that can only be text: no raw tags, scripts, images or files."""

import re
from functools import lru_cache

from markupsafe import Markup

_TAGS = {
    "a", "blockquote", "br", "code", "em", "hr", "li", "ol", "p", "pre", "strong", "ul",
    "h1", "h2", "h3", "h4", "h5", "h6", "table", "tbody", "td", "th", "thead", "tr",
}  # fmt: skip
_LINKS = ("#", "http://", "https://", "mailto:")
_ATTRIBUTES = {"a": {"href"}, "ol": {"start"}, "td": {"align"}, "th": {"align"}}
_INNER_LINK = re.compile(r'<a href="(?P<target>#(?!!)[^"]*)"[^>]*>(?P<text>.*?)</a>')
# Markdown has no words for these, so the booklet spells them as links that start with `#!`.
_PAGE_LINK = re.compile(r'<a href="#!(?P<word>page|p)/(?P<anchor>[\w-]+)"[^>]*>(?P<text>.*?)</a>')
_MARKS = {
    r"at/([\w-]+)": r'<span id="\1"></span>',
    r"blank-(\d{1,3})": r'<span class="blank" style="width: \1mm"></span>',
    "tick": '<span class="tick"></span>',
}
_HEADING = re.compile(r"(?<=<h)[1-6](?=>)|(?<=</h)[1-6](?=>)")


@lru_cache(maxsize=1024)  # a booklet has some hundreds of passages
def markdown(text: str, top_heading: int = 3) -> Markup:
    """`# Heading` becomes level `top_heading`, so that prose stays under the page's own heads."""
    import nh3  # these libraries are slow to import, and most pages have no prose

    from kitgen.render.prose_habits import as_html

    html = nh3.clean(
        as_html(text),
        tags=_TAGS,
        attributes=_ATTRIBUTES,
        attribute_filter=_without_file_links,
    )
    return Markup(_HEADING.sub(lambda level: str(min(int(level[0]) + top_heading - 1, 6)), html))


def with_folios(html: Markup) -> Markup:
    """Each link within a book gives its page too, or its page alone, which a PDF fills in."""
    folio = r'<a href="\g<target>" data-folio=", p.&nbsp;"></a>'
    linked = _INNER_LINK.sub(rf"\g<0>{folio}", _with_marks(html))
    return Markup(
        _PAGE_LINK.sub(r'<a href="#\g<anchor>" data-page="\g<word>">\g<text></a>', linked)
    )


def without_inner_links(html: Markup) -> Markup:
    return Markup(_PAGE_LINK.sub(r"\g<text>", _INNER_LINK.sub(r"\g<text>", _with_marks(html))))


def _with_marks(html: Markup) -> str:
    text = str(html)
    for link, mark in _MARKS.items():
        text = re.sub(rf'<a href="#!{link}"[^>]*></a>', mark, text)
    return text


def _without_file_links(tag: str, attribute: str, value: str) -> str | None:
    return None if attribute == "href" and not value.startswith(_LINKS) else value
