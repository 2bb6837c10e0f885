"""What the head of a journal entry says about the campaign.yaml before and after its command."""

import re
from contextlib import suppress

from pydantic import BaseModel, ValidationError

from kitgen.model.errors import KitgenError
from kitgen.model.fields import Day, Month, Record
from kitgen.storage.layout import Layout
from kitgen.storage.yaml_file import parse_yaml, read_bytes

_BODY = re.compile(rb"^(?:report|rolls):", re.MULTILINE)


class Seal(Record):
    """It is in the journal, and not in .kitgen/, so that it travels with the campaign."""

    before: str = ""  # the fingerprint of the file that the command read
    after: str  # and of the one that it saved
    done: str = ""  # that of the day's steps that had then run
    first_month: Month | None = None  # of those that the command closed


class Head(BaseModel):
    command: str
    date: Day
    until: Day
    seal: Seal | None = None  # format 1 had none


def head_of(layout: Layout, revision: int) -> Head | None:
    """Without parsing years of rolls. None if the entry is lost or broken, which `check` says."""
    path = layout.entry(revision)
    with suppress(KitgenError, ValidationError):
        head = _BODY.split(read_bytes(path, path.name), maxsplit=1)[0]
        return Head.model_validate(parse_yaml(head, path.name).data)
    return None
