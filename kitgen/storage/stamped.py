"""Reading the files that kitgen writes: the campaign, a closed month, a journal entry.

Each is stamped with a format and a revision, and closes with a marker that shows it to be whole.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from kitgen.model.campaign import Books
from kitgen.model.errors import refuse_file
from kitgen.model.fields import Record
from kitgen.model.integrity import integrity_problems
from kitgen.storage.migrations import migrated
from kitgen.storage.yaml_file import YamlFile

END_KEY, END_VALUE = "end", "of file"
SEAL_KEY = "seal"  # in a journal entry, for storage alone
_END = re.compile(rf"[\"']?{END_KEY}[\"']? *:")
_REVISION = re.compile(rb"^revision: *(\d{1,9})\b", re.MULTILINE)

RecordT = TypeVar("RecordT", bound=Record)


def read_stamped(
    file: YamlFile,
    model: type[RecordT],
    remedy: Callable[[], str] = lambda: "Restore it from your own backup.",
) -> RecordT:
    """The record, or a refusal with every problem. `remedy` is for a file that was cut short."""
    is_mapping = isinstance(file.data, dict)
    data = migrated(file) if is_mapping else {}
    if END_KEY not in data and (is_mapping or not any(map(_END.match, file.rows))):
        cause = f"The file is incomplete: its last line, '{END_KEY}: {END_VALUE}', is missing."
        fix = f"{remedy()} If only that line was deleted, type it again."
        last_line = max(len(file.rows) - (not file.rows[-1]), 1)
        refuse_file(file.name, cause, fix, line=last_line)
    data.pop(END_KEY, None)
    if not issubclass(model, Books):
        data.pop(SEAL_KEY, None)
    references = list(integrity_problems(data)) if issubclass(model, Books) else []
    return (replace(file, data=data) if is_mapping else file).validated(model, references)


def stamp_of(content: bytes) -> int | None:
    """A file's revision, even if the rest of it is broken."""
    stamp = _REVISION.search(content)
    return int(stamp[1]) if stamp else None
