"""Reading the files of `house/handouts/`."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from kitgen.model.effects import handout_id
from kitgen.model.errors import KitgenError, Problem, refuse_file, refuse_if_any
from kitgen.model.fields import LONGEST_NAME
from kitgen.model.names import slug, suggest
from kitgen.rules.handouts import PICTURE, PLACEHOLDER, PLACEHOLDERS, Handout, Heading
from kitgen.storage.pack_files import PackFile
from kitgen.storage.yaml_file import decode, parse_yaml, read_bytes

LONGEST_HANDOUT = 50_000
MOST_PICTURES = 20
_FENCE = re.compile(r"\s*[-–—]{3,}\s*")
_KEY = re.compile(r"\s*([A-Za-z][\w-]*)\s*:(?: +|$)(.*)")
_OUR_KEY = re.compile(r"\s*(hold|kind)\s*:", re.IGNORECASE)


def read_handouts(
    files: Iterable[PackFile], awaited: Collection[str]
) -> tuple[dict[str, Handout], list[Problem]]:
    """Those that are `awaited`, since an effect releases them, are held whatever they say."""
    handouts: dict[str, Handout] = {}
    problems: list[Problem] = []
    for file in files:
        try:
            handout = _read(file)
        except KitgenError as error:
            problems += error.problems
            # What names it is not mistaken too.
            key = handout_id(file.path.name)
            handouts.setdefault(
                key, Handout(key, Heading(hold=True), "", file.name, 1, {}, frozenset())
            )
            continue
        if handout.id in awaited and not handout.heading.hold:
            handout.heading.hold = True
        if (twin := handouts.setdefault(handout.id, handout)) is not handout:
            cause = f"The handout {handout.id} is also in {twin.file}."
            problems.append(Problem(cause, "Rename one of them.", file=file.name))
    return handouts, problems


def _read(file: PackFile) -> Handout:
    text = decode(read_bytes(file.path, file.name), file.name)
    if len(text) > LONGEST_HANDOUT:
        fix = f"Keep it to {LONGEST_HANDOUT:,} characters, or make it two."
        refuse_file(file.name, "The handout is too long.", fix)
    if len(PICTURE.findall(text)) > MOST_PICTURES:
        fix = f"Keep it to {MOST_PICTURES}, or make it two."
        refuse_file(file.name, "The handout has too many pictures.", fix)
    if not 0 < len(key := handout_id(file.path.name)) <= LONGEST_NAME:
        refuse_file(file.name, "That cannot be a handout's name.", "Use a few words or digits.")
    rows = text.splitlines()
    end = _end_of_heading(rows, file.name)
    heading = parse_yaml("\n".join(map(_as_yaml, rows[:end])).encode(), file.name)
    problems = list(_unknown_placeholders(rows, file.name))
    if heading.is_parsed and heading.data is None:
        heading = replace(heading, data={})
    read = heading.validated(Heading, problems)
    lines = {str(at[0]): line for at, line in heading.lines.items() if at}
    uses = frozenset(map(slug, PLACEHOLDER.findall(text)))
    return Handout(key, read, "\n".join(rows[end:]), file.name, end + 1, lines, uses)


def _end_of_heading(rows: list[str], name: str) -> int:
    """How many lines it takes. One that lacks a fence is refused, or its `hold` would be lost."""
    filled = [number for number, row in enumerate(rows) if row.strip()]
    end = 0
    if filled and _FENCE.fullmatch(rows[filled[0]]):
        end = next((number + 1 for number in filled[1:] if _FENCE.fullmatch(rows[number])), 0)
        if not end:
            refuse_file(name, "The heading never ends.", "Put a line of --- below it.", line=1)
    fix = "Put it at the very top of the file, between two lines of ---."
    refuse_if_any(
        Problem("This key is outside the handout's heading.", fix, file=name, line=number + 1)
        for number in filled
        if number >= end and _OUR_KEY.match(rows[number]) and (not end or rows[number].islower())
    )
    return end


def _as_yaml(row: str) -> str:
    """Each value is plain text, so a title may have a colon or start with a placeholder."""
    if _FENCE.fullmatch(row):
        return ""
    if not (entry := _KEY.fullmatch(row.rstrip())):
        return row
    key, value = entry[1].lower(), entry[2]
    if key in ("hold", "kind") or (value[:1] in "'\"" and value[:1] == value[-1:]):
        return f"{key}: {value}"
    return f"{key}: '" + value.replace("'", "''") + "'"


def _unknown_placeholders(rows: list[str], name: str) -> Iterator[Problem]:
    for number, row in enumerate(rows, start=1):
        for typed in PLACEHOLDER.findall(row):
            if slug(typed) not in PLACEHOLDERS:
                cause = f"There is no placeholder '{typed.strip()}'."
                yield Problem(cause, suggest(typed, PLACEHOLDERS), file=name, line=number)
