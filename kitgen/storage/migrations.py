"""Reading the files of earlier versions. Old files are brought up to date in memory only."""

from collections.abc import Callable
from typing import Any

from kitgen.model import fields
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.journal import GM
from kitgen.storage.yaml_file import YamlFile

Migration = Callable[[dict[str, Any]], dict[str, Any]]

# By pack: how format 1 played each option that is newer, or whose default has changed since.
FORMAT_1_OPTIONS: dict[str, dict[str, str]] = {
    "atb": {
        "resale": "stock",
        "retention-rolls": "every-contract",
        "class-price": "stock",
        "recruits-wait": "week",
        "mild-weather": "off",
        "early-entry": "off",
        "turn-limits": "off",
        "close-maps": "off",
        "players-survive": "off",
        "even-score": "off",
        "repair-limit": "100",
        "battle-choice": "first",
        "battle-cap": "0",
        "faction-years": "off",
        "rank-names": "mercenary",
        "players": "4",
        "game-minutes": "180",
        "mini-limit": "0",
        "opfor-limit": "off",
        "opfor-share": "110",
        "enemy-commanders": "off",
    },
    "camops": {"steady-work": "off"},
    "nobles": {"land-loss": "harsh"},
}


def _keep_the_old_rules(data: dict[str, Any]) -> dict[str, Any]:
    packs, chosen = data.get("packs"), data.get("options") or {}
    if not (isinstance(packs, list) and isinstance(chosen, dict)):
        return data  # not a campaign, or one with a mistake that validation will name
    options = dict(chosen)
    for pack, old in FORMAT_1_OPTIONS.items():
        if pack == "atb" or pack in packs:  # the other packs bring Against the Bot with them
            options |= {name: value for name, value in old.items() if not chosen.get(name)}
    if "coopers" in packs and "atb" not in packs:  # it no longer brings it by itself
        packs = ["atb", *packs]
    return {**data, "packs": packs, "options": options}


def _hide_the_gms_words(data: dict[str, Any]) -> dict[str, Any]:
    """Format 1 told the company of a reason for overruling, and of the notes on a record."""
    arguments, report = data.get("arguments"), data.get("report")
    if not (isinstance(arguments, dict) and isinstance(report, list)):
        return data
    words = [f"Overruled ({arguments['reason']})"] if arguments.get("reason") else []
    if data.get("command") in ("person.set", "unit.set") and arguments.get("notes"):
        words.append(f"notes {arguments['notes']}")

    def is_secret(line: Any) -> bool:
        return isinstance(line, dict) and any(each in str(line.get("text")) for each in words)

    return {**data, "report": [{**x, "audience": GM} if is_secret(x) else x for x in report]}


# By the format that each starts from. It is given campaigns, months and journal entries alike.
MIGRATIONS: dict[int, Migration] = {1: lambda data: _hide_the_gms_words(_keep_the_old_rules(data))}


def migrated(file: YamlFile) -> dict[str, Any]:
    """The file's data in the current format."""
    data = dict(file.data)
    stated = str(data.get("format"))
    if not (stated.isdecimal() and len(stated) < 10):
        return data  # validation will say what is wrong with it
    if int(stated) > fields.FORMAT:
        cause = f"The file has format {stated}, and this kitgen reads up to {fields.FORMAT}."
        fix = "It was written by a newer kitgen. Upgrade kitgen to open it."
        raise KitgenError(file.locate([Problem(cause, fix, ("format",))]))
    for version in range(int(stated), fields.FORMAT):
        if version not in MIGRATIONS:
            problem = Problem(f"There is no format {stated}.", "Put back what it was.", ("format",))
            raise KitgenError(file.locate([problem]))
        data = {**MIGRATIONS[version](data), "format": str(version + 1)}
    return data
