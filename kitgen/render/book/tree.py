"""Our own markup read back as elements."""

import re
from xml.etree.ElementTree import Element, fromstring

_VOID = re.compile(r"<((?:br|col|hr|img)\b[^>]*)>")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def main_of(html: str) -> Element:
    """As XML, whose parser is ten times as quick. All text in it has been escaped."""
    main = html[html.index("<main") : html.rindex("</main>") + len("</main>")]
    return fromstring(_NOT_XML.sub(" ", _VOID.sub(r"<\1/>", main).replace("&nbsp;", "&#160;")))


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
