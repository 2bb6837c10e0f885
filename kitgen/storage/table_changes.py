"""A pack's `changes/`: small edits to the tables of whichever other packs are on.

Each entry has a table's id, in which `*` stands for any letters, and the parts that differ. Under
`without` it lists the rows, columns and values to take out.
"""

from collections.abc import Container, Iterable
from fnmatch import fnmatchcase
from typing import Any

from kitgen.storage.pack_files import PackFile

_WITHOUT = "without"


def changed(table_id: str, written: Any, files: Iterable[PackFile]) -> Any:
    for file in files:
        for pattern, change in file.entries.items():
            if fnmatchcase(table_id, pattern):
                edits = {key: value for key, value in change.items() if key != _WITHOUT}
                written = _merged(_without(written, change.get(_WITHOUT, ())), edits)
    return written


def _without(written: Any, names: Container[str]) -> Any:
    if not isinstance(written, dict):
        return written
    return {key: _without(value, names) for key, value in written.items() if key not in names}


def _merged(written: Any, edits: Any) -> Any:
    if not (isinstance(written, dict) and isinstance(edits, dict)):
        return edits
    return written | {key: _merged(written.get(key), value) for key, value in edits.items()}
