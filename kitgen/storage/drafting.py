"""The bytes to be saved for a record, with the GM's comments, proven to read back.

A comment is tied to a place in the data, not to a line. When a command removes that place, the
comment moves up to the nearest one that is left, labelled with what it was about.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

import yaml

from kitgen.model.campaign import CampaignState
from kitgen.model.errors import KitgenError, Location, Problem
from kitgen.model.fields import Record
from kitgen.model.messages import Command, Message
from kitgen.storage.layout import CAMPAIGN
from kitgen.storage.stamped import END_KEY, END_VALUE, SEAL_KEY, read_stamped
from kitgen.storage.yaml_file import YamlFile, indent_of, parse_yaml
from kitgen.storage.yaml_writing import as_data, in_order_of, to_yaml

_LONGEST_LABEL = 60


class Side(Enum):
    ABOVE = auto()
    BESIDE = auto()
    BELOW = auto()  # the last thing inside a record, or inside the whole file


@dataclass(frozen=True)
class Comment:
    text: str  # from its #
    at: Location
    side: Side


def comments_in(file: YamlFile, ours: Container[str]) -> list[Comment]:
    if not any("#" in row and row not in ours for row in file.rows):
        return []
    places = _places_by_row(file)
    comments = []
    for number, column in _comment_marks(file.rows):
        row = file.rows[number]
        if row in ours:
            continue
        text = row[column:].rstrip()
        before = max((n for n in places if n <= number), default=None)
        after = min((n for n in places if n > number), default=None)
        if before is not None and row[:column].strip():
            comments.append(Comment(text, places[before][0], Side.BESIDE))
        elif before is not None and (after is None or column > indent_of(file.rows[after])):
            comments.append(Comment(text, _enclosing(file, places[before][-1], column), Side.BELOW))
        else:
            comments.append(
                Comment(text, places[after][0] if after is not None else (), Side.ABOVE)
            )
    return comments


def _places_by_row(file: YamlFile) -> dict[int, list[Location]]:
    """What starts on each row, outermost first."""
    places = defaultdict(list)
    for at, line in file.lines.items():
        places[line - 1].append(at)
    return places


def _comment_marks(rows: list[str]) -> Iterator[tuple[int, int]]:
    """Row and column of each # that is not part of a value."""
    text_ends: dict[int, int] = {}
    events: Any = yaml.parse("\n".join(rows), yaml.CBaseLoader)
    for event in events:
        if type(event) is yaml.ScalarEvent:
            start: Any = event.start_mark
            end: Any = event.end_mark
            first = start.line + (event.style in ("|", ">"))  # a comment may follow the | or >
            text_ends |= {number: len(rows[number]) for number in range(first, end.line)}
            text_ends[end.line] = end.column if end.line >= first else start.column
    for number, row in enumerate(rows):
        if (column := row.find("#", text_ends.get(number, 0))) >= 0:
            yield number, column


def _enclosing(file: YamlFile, at: Location, column: int) -> Location:
    at = at[:-1]
    while at and indent_of(file.rows[file.lines[at] - 1]) >= column:
        at = at[:-1]
    return at


def with_comments(new: YamlFile, comments: list[Comment], old_data: Any) -> list[str]:
    """The new file's rows with the comments put in. `old_data` is spelt as we would write it."""
    rows = list(new.rows)
    above: dict[int, list[str]] = defaultdict(list)
    has_one_beside = set()
    for comment in comments:
        at, label = _follow(comment.at, old_data, new.data)
        text, side = comment.text, comment.side
        if label:
            # A comment that has moved before already says what it was about.
            text = text if re.match(r"# \[.*\]", text) else f"# [{label}] {text[1:].strip()}"
            side = Side.ABOVE if at else Side.BELOW
        number = new.lines.get(at, 1) - 1
        if side is Side.BESIDE and number not in has_one_beside:
            has_one_beside.add(number)
            rows[number] += "  " + re.sub(r"^#(?=\d+$)", "# ", text)  # or it reads as `Unit #2`
        elif side is Side.BELOW:
            number, indent = _end_of(new, at)
            above[number].append(" " * indent + text)
        else:
            above[number].append(" " * indent_of(rows[number]) + text)
    return [row for number, own in enumerate(rows) for row in (*above[number], own)]


def _end_of(file: YamlFile, at: Location) -> tuple[int, int]:
    """The row after a record, and the indent of what is inside it."""
    if not at:
        return len(file.rows) - 1, 0
    own = file.lines[at]
    following = min(n for place, n in file.lines.items() if n > own and place[: len(at)] != at)
    inside = [n for place, n in file.lines.items() if place[:-1] == at and n > own]
    indent = indent_of(file.rows[inside[0] - 1]) if inside else indent_of(file.rows[own - 1]) + 2
    return following - 1, indent


def _follow(at: Location, old: Any, new: Any) -> tuple[Location, str]:
    """Where a place is now. If it has gone, the nearest place left, and a label for the rest."""
    found: list[str | int] = []
    for depth, step in enumerate(at):
        now = _same_step(step, old, new)
        if now is None:
            return tuple(found), _label(at[depth:], old)
        found.append(now)
        old, new = _child(old, step), new[now]
    return tuple(found), ""


def _same_step(step: str | int, old: Any, new: Any) -> str | int | None:
    if isinstance(step, str):
        return step if isinstance(new, dict) and step in new else None
    if not isinstance(new, list):
        return None
    was, now = _child(old, step), _child(new, step)
    has_grown = isinstance(was, dict) and isinstance(now, dict) and was.items() <= now.items()
    if was == now or has_grown:
        return step if step < len(new) else None
    return new.index(was) if was in new else None


def _child(data: Any, step: str | int) -> Any:
    if isinstance(data, list) and isinstance(step, int):
        return data[step] if step < len(data) else None
    return data.get(step) if isinstance(data, dict) else None


def _label(steps: Location, data: Any) -> str:
    words = []
    for step in steps:
        data = _child(data, step)
        if isinstance(step, str):
            words.append(step)
        elif isinstance(data, dict):
            telling = (data[key] for key in ("date", "memo", "name", "label") if key in data)
            words.append(" ".join(map(str, telling)) or str(step + 1))
        else:
            words.append(str(data))
    return ", ".join(" ".join(word.split())[:_LONGEST_LABEL] for word in words)


HEADER = (
    "# A kitgen campaign. It holds the GM's secrets, so keep it from the players.",
    Message(
        "# Edit it between commands, then run {}. Your own comments are kept.", Command("check")
    ),
)
_END = {END_KEY: END_VALUE}


def draft(record: Record, name: str) -> bytes:
    data = _standard(record, name)
    return _proven(to_yaml(data), data, name)


def draft_entry(entry: Record, seal: Record, name: str) -> bytes:
    data = _standard(entry, name)
    head = {key: data.pop(key) for key in list(data)[: list(data).index("until") + 1]}
    data = head | {SEAL_KEY: as_data(seal)} | data
    return _proven(to_yaml(data), data, name)


def draft_campaign(campaign: CampaignState, old: YamlFile | None = None) -> bytes:
    """With the comments and the order of keys that the GM gave the `old` file."""
    data = _standard(campaign, CAMPAIGN)
    if old is None:
        text = to_yaml(data)
    else:
        before = as_data(read_stamped(old, CampaignState)) | _END
        data = in_order_of(old.data, before, data)
        data[END_KEY] = data.pop(END_KEY)  # last, whatever the GM has added below it
        text = to_yaml(data)
        if comments := comments_in(old, HEADER):
            text = "\n".join(with_comments(parse_yaml(text.encode(), CAMPAIGN), comments, before))
    return _proven("\n".join([*HEADER, text]), data, CAMPAIGN)


def _standard(record: Record, name: str) -> dict[str, Any]:
    """The record as it will be after reading, so that equal states give equal files.

    Rules change records without validation, and must not save what could not be opened again.
    """
    unwritten = YamlFile(name, [], as_data(record) | _END)
    try:
        data: dict[str, Any] = as_data(read_stamped(unwritten, type(record)))
    except KitgenError as error:
        cause = f"This would leave mistakes in {name}, so nothing was changed."
        problems = (replace(problem, file="", line=None, at=()) for problem in error.problems)
        raise KitgenError([Problem(cause), *problems]) from None
    return data | _END


def _proven(text: str, data: dict[str, Any], name: str) -> bytes:
    content = text.encode()
    file = parse_yaml(content, name)
    if file.problems or file.data != data:
        cause = f"{name} would not read back as it was written, so nothing was changed."
        raise KitgenError([Problem(cause, "This is a fault in kitgen."), *file.problems])
    return content
