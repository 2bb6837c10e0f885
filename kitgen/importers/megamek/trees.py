"""MekHQ's XML and YAML as one kind of tree, since it has kept the same facts in both."""

import io
import re
from collections.abc import Container, Iterator
from xml.etree.ElementTree import Element, ParseError

import yaml
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from kitgen.importers.megamek.files import File, UnreadableError

_DEEPEST = 12
_TAG = re.compile(rb"<!--.*?(?:-->|\Z)|\"[^\"]*\"|<([A-Za-z]\w*)", re.DOTALL)
_TOO_DEEP = "It is nested too deeply."


class Tree(dict[str, list["Tree | str"]]):
    """Keys are in lower case, and each may repeat."""

    def trees(self, key: str) -> list["Tree"]:
        return [value for value in self.get(key, ()) if isinstance(value, Tree)]

    def texts(self, key: str) -> list[str]:
        """Any value may come wrapped with its source."""
        found = []
        for value in self.get(key, ()):
            found += value.texts("value") if isinstance(value, Tree) else [value]
        return found

    def text(self, key: str) -> str:
        return next(iter(self.texts(key)), "")

    def words(self, key: str) -> list[str]:
        return " ".join(self.texts(key)).replace(",", " ").split()

    def add(self, key: str, value: "Tree | str") -> None:
        self.setdefault(key.lower(), []).append(value)


def xml_records(file: File, roots: Container[str]) -> Iterator[tuple[str, Tree]]:
    """The tag and tree of each child of the root. A file with another root gives none."""
    depth, content = 0, file.read()
    try:
        for event, element in iterparse(io.BytesIO(content), ("start", "end")):
            depth += 1 if event == "start" else -1
            if event == "start" and depth == 1 and element.tag.lower() not in roots:
                return
            if depth > _DEEPEST:
                raise UnreadableError(_TOO_DEEP)
            if event == "end" and depth == 1:
                yield element.tag.lower(), _tree(element)
                element.clear()
    except DefusedXmlException:
        # MekHQ's file of abilities defines entities. The parser stops before it finds the root.
        tags = (found[1] for found in _TAG.finditer(content) if found[1])
        if next(tags, b"").decode().lower() in roots:
            raise UnreadableError("It defines XML entities, which kitgen does not read.") from None
    except ParseError as error:
        raise UnreadableError("It is cut short, or is not XML.", error.position[0]) from None
    except (LookupError, ValueError):
        raise UnreadableError("It names an encoding that cannot be read.", 1) from None


def _tree(element: Element) -> Tree:
    tree = Tree({key.lower(): [value] for key, value in element.attrib.items()})
    if text := (element.text or "").strip():
        tree.add("value", text)
    for child in element:
        tree.add(
            child.tag, _tree(child) if len(child) or child.attrib else (child.text or "").strip()
        )
    return tree


def yaml_record(file: File) -> Tree:
    """From events, so that aliases are never expanded and nesting has a limit."""
    top = Tree()
    try:
        events = yaml.parse(file.text(), Loader=yaml.CBaseLoader)
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                _add(top, "", event, events, _DEEPEST)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = _TOO_DEEP if "nesting depth" in str(error) else "It is not sound YAML."
        raise UnreadableError(cause, mark and mark.line + 1) from None
    return next(iter(top.trees("")), top)


def _add(to: Tree, key: str, event: yaml.Event, rest: Iterator[yaml.Event], depth: int) -> None:
    if isinstance(event, yaml.ScalarEvent):
        to.add(key, event.value.strip())
    elif not depth:
        raise UnreadableError(_TOO_DEEP)
    elif isinstance(event, yaml.SequenceStartEvent):
        while not isinstance(item := next(rest), yaml.SequenceEndEvent):
            _add(to, key, item, rest, depth - 1)
    elif isinstance(event, yaml.MappingStartEvent):
        to.add(key, tree := Tree())
        while not isinstance(name := next(rest), yaml.MappingEndEvent):
            if not isinstance(name, yaml.ScalarEvent):
                raise UnreadableError("It has a key that is not text.")
            _add(tree, name.value, next(rest), rest, depth - 1)
