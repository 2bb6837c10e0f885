"""A MegaMek or MekHQ file as a tree, with every element's name in small letters."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers import expat

from kitgen.model.errors import refuse_file
from kitgen.model.fields import LONGEST_NAME
from kitgen.model.messages import Command, Message
from kitgen.user_files import MEGABYTE, read_within

NEWEST_VERSION = (0, 51)
_GZIP = b"\x1f\x8b"
_MOST_PACKED = 200  # times its own size; a real save unpacks to about twelve
_CUT_SHORT = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_PARTIAL_CHAR,
        expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}
_KINDS = {
    "campaign": Message("a MekHQ save, which {import.mekhq} reads"),
    "unit": Message("a MegaMek unit list, which {import.force} reads"),
    "entity": Message("a MegaMek unit list, which {import.force} reads"),
    "record": Message(
        "a MegaMek battle record, which {} reads", Command("battle.report", source=True)
    ),
}
_FRESH_COPY = "Get a whole copy, or save it again."


@contextmanager
def naming(path: Path, what: str) -> Iterator[None]:
    """Refuse the file, by the part of it that holds an unreadable value."""
    try:
        yield
    except ValueError as error:
        refuse_file(
            path, f"{what} cannot be read. {error}", "Correct it in the file, or save it again."
        )


def read_xml(
    path: Path,
    what: str,
    roots: tuple[str, ...],
    most_megabytes: int,
    mend: Callable[[bytes], bytes] = bytes,
) -> Element:
    """`what` names the kind of file that is wanted, and `roots` are its outermost elements."""
    content = mend(_content(path, what, most_megabytes).lstrip(b" \t\r\n"))
    found = _root_name(path, content)
    if found not in roots:
        actual = Message(" It is {}.", _KINDS[found]) if found in _KINDS else ""
        cause = f"This is not {what}." + actual if content else "The file is empty."
        refuse_file(path, cause, f"Give {what}, as the program saved it.")
    try:
        root = fromstring(content)
    except ParseError as error:
        _refuse_broken(path, error.code, error.position[0])
    for element in root.iter():
        element.tag = element.tag.lower()
    return root


def _content(path: Path, what: str, most_megabytes: int) -> bytes:
    content = read_within(path, most_megabytes, f"Check that it is {what}.")
    if not content.startswith(_GZIP):
        return content
    most = min(most_megabytes * MEGABYTE, len(content) * _MOST_PACKED + MEGABYTE)
    try:
        content = gzip.GzipFile(fileobj=BytesIO(content)).read(most + 1)
    except EOFError:
        refuse_file(path, "The file is cut short.", _FRESH_COPY)
    except (OSError, zlib.error):
        refuse_file(path, "The file is damaged, and cannot be unpacked.", _FRESH_COPY)
    if len(content) > most:
        cause = f"The file unpacks to over {most // MEGABYTE} MB, too large for {what} this size."
        refuse_file(path, cause, "Check where it came from.")
    return content


class _RootFoundError(Exception):
    """Stops the parser, with the root's name."""


def _root_name(path: Path, content: bytes) -> str:
    """Reads no further than the root, which is as far as entities can be declared."""

    def on_doctype(*_: object) -> None:
        cause = "The file has a DOCTYPE, which can declare XML entities. MegaMek never writes one."
        refuse_file(path, cause, "Remove it, or save the file again.", parser.CurrentLineNumber)

    def on_element(name: str, _: object) -> None:
        raise _RootFoundError(name.lower())

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = on_doctype, on_element
    try:
        with suppress(LookupError, ValueError):  # an encoding that does not exist
            parser.Parse(content, True)
    except _RootFoundError as found:
        return str(found)
    except expat.ExpatError as error:
        if b"<?xml" in content[:40].replace(b"\0", b""):
            _refuse_broken(path, error.code, error.lineno)
    return ""


def _refuse_broken(path: Path, code: int, line: int) -> NoReturn:
    if code in _CUT_SHORT:
        refuse_file(path, "The file is cut short.", _FRESH_COPY, line)
    cause = (
        f"The XML is damaged, or is not in the encoding that it states ({expat.ErrorString(code)})."
    )
    refuse_file(
        path, cause, "Mend that line and save the file as UTF-8, or get a fresh copy.", line
    )


def is_newer(version: str) -> bool:
    """Than kitgen knows. Development builds put 1337 in place of the first 0."""
    numbers = re.match(r"(\d{1,9})\.(\d{1,9})", re.sub(r"^1337\.", "0.", version.strip()))
    return numbers is not None and (int(numbers[1]), int(numbers[2])) > NEWEST_VERSION


def printable(text: str) -> str:
    return (text if text.isprintable() else re.sub("[\x7f-\x9f\r]", "", text)).strip()


def as_name(text: str) -> str:
    return " ".join(printable(text).split())[:LONGEST_NAME].strip()


def attributes(element: Element | None) -> dict[str, str]:
    pairs = () if element is None else element.items()
    return {name.lower(): value.strip() for name, value in pairs}


def flag(given: dict[str, str], *names: str) -> bool:
    return any(given.get(name, "").lower() == "true" for name in names)


def text_of(element: Element, *paths: str) -> str:
    """At the first of these paths that has any. Old saves write `null` for none."""
    for path in paths:
        if (text := (element.findtext(path) or "").strip()) and text != "null":
            return printable(text)
    return ""


def is_true(element: Element, *paths: str) -> bool:
    return text_of(element, *paths).lower() == "true"


def whole(text: str, default: int = 0) -> int:
    if not text:
        return default
    if text.isdecimal() and len(text) < 12:
        return int(text)
    if not re.fullmatch(r"[-+]?\d{1,12}(\.\d+)?", text.strip()):
        raise ValueError(f"'{text[:40]}' is not a number.")
    return int(float(text))


def number_of(element: Element, *paths: str, default: int = 0) -> int:
    return whole(text_of(element, *paths), default)
