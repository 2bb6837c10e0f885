"""Our own markup read back as elements."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder

_VOID = {"br", "col", "hr", "img"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.builder.start(tag, {name: value or "" for name, value in attrs})
        if tag in _VOID:
            self.builder.end(tag)

    def handle_endtag(self, tag: str) -> None:
        self.builder.end(tag)

    def handle_data(self, data: str) -> None:
        self.builder.data(data)


def main_of(html: str) -> Element:
    reader = _Reader()
    reader.feed(html[html.index("<main") : html.rindex("</main>") + len("</main>")])
    return reader.builder.close()


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def find(element: Element, name: str) -> Element | None:
    """The first within it that has this tag or class."""
    return next((e for e in element.iter() if e.tag == name or name in classes(e)), None)


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def width_of(element: Element) -> float:
    """From a `style` that is only a width, in percent or millimetres."""
    return float(element.attrib["style"].removeprefix("width:").rstrip("%m"))
