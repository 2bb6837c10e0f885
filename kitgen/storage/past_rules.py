"""The rules under which months were closed, kept so that their papers never change.

Each folder of `past-rules/` is named for the first revision that needed it, and serves until the
next. The first also serves for months that were closed in format 1, which kept no rules.
"""

from collections.abc import Iterable
from pathlib import Path

from pydantic import Field

from kitgen.model.campaign import Books, CampaignState
from kitgen.model.fields import Id, Record
from kitgen.model.theme import ThemeName
from kitgen.storage.house_files import theme_files
from kitgen.storage.layout import RULES_FILE, Layout
from kitgen.storage.pack_files import HOUSE, list_files
from kitgen.storage.yaml_file import read_yaml


class RuleSet(Record):
    packs: list[Id]
    options: dict[str, str] = Field(default_factory=dict)
    megamek: Id | None = None
    theme: ThemeName = ThemeName.STANDARD

    @classmethod
    def of(cls, campaign: CampaignState) -> "RuleSet":
        return cls(**{name: getattr(campaign, name) for name in cls.model_fields})


def folder_for(layout: Layout, revision: int) -> Path | None:
    """Where the rules are of a month that this revision closed."""
    kept = layout.past_rules()
    serving = [folder for number, folder in kept.items() if number <= revision]
    return serving[-1] if serving else next(iter(kept.values()), None)


def read_rule_set(layout: Layout, folder: Path) -> RuleSet:
    return read_yaml(folder / RULES_FILE, layout.name(folder / RULES_FILE)).validated(RuleSet)


def is_in_force(layout: Layout, folder: Path, rule_set: RuleSet, more: Iterable[str] = ()) -> bool:
    """Whether the folder has these rules, and its files and any `more` are as in house/ now."""
    house = folder / HOUSE
    names = {*more, *(path.relative_to(house).as_posix() for path in house.rglob("[!.]*"))}
    same_house = _house(house, names) == _house(layout.house, names)
    return same_house and read_rule_set(layout, folder) == rule_set


def rules_to_keep(
    layout: Layout, revision: int, rule_set: RuleSet, books: Iterable[Books]
) -> dict[Path, bytes]:
    """The files of a new folder, unless the latest one will do."""
    from kitgen.storage.yaml_writing import as_data, to_yaml  # readers never need it

    latest = folder_for(layout, revision)
    pictures = [c.insignia for each in books for c in each.companies.values() if c.insignia]
    if latest and is_in_force(layout, latest, rule_set, pictures):
        return {}
    folder = layout.rules_at(revision)
    files = {folder / HOUSE / name: data for name, data in _house(layout.house, pictures).items()}
    return files | {folder / RULES_FILE: to_yaml(as_data(rule_set)).encode()}


def _house(house: Path, pictures: Iterable[str]) -> dict[str, bytes]:
    """Only what kitgen reads, and not the maps and scans that a group may keep there."""
    listed = list_files(HOUSE, house, HOUSE)
    paths = {file.path for file in (*listed.tables, *listed.units, *listed.text)}
    paths |= {house / name for name in pictures} & set(house.rglob("*"))
    return theme_files(house) | {
        path.relative_to(house).as_posix(): path.read_bytes() for path in paths if path.is_file()
    }
