"""The bytes to be saved for a record, proven to read back before anything is written."""

from dataclasses import replace
from typing import Any

from kitgen.model.campaign import CampaignState
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.fields import Record
from kitgen.model.messages import Command, Message
from kitgen.storage.comments import comments_in, with_comments
from kitgen.storage.layout import CAMPAIGN
from kitgen.storage.stamped import END_KEY, END_VALUE, SEAL_KEY, read_stamped
from kitgen.storage.yaml_file import YamlFile, parse_yaml
from kitgen.storage.yaml_writing import as_data, in_order_of, to_yaml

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
