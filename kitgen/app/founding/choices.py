"""What a GM can choose when a campaign begins, and what the chosen rules still need to ask."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kitgen.app.arguments import validated
from kitgen.app.founding.new import Settings, founding_options, founding_session, usual_cash
from kitgen.app.settings.options import describe_table, hours_for_a_battle, options_for
from kitgen.app.settings.packs import can_combine, optional_packs
from kitgen.model.money import Currency
from kitgen.model.wording import plain
from kitgen.packs.base.game import Game
from kitgen.packs.base.system import CampaignSystem
from kitgen.resources import DATA
from kitgen.rules.manifest import Manifest, OptionSpec
from kitgen.rules.rulebook import Rules
from kitgen.storage.pack_data import default_system, manifest_of
from kitgen.storage.yaml_file import read_yaml


class Era(NamedTuple):
    first_day: date
    title: str
    about: str


@cache
def eras() -> list[Era]:
    listed = read_yaml(DATA / "eras.yaml").data
    return [Era(date.fromisoformat(str(day)), **era) for day, era in listed.items()]


def systems() -> dict[str, Manifest]:
    """The usual one comes first."""
    others = {pack: about for pack, about in optional_packs().items() if about.system}
    return {default_system(): manifest_of(default_system())} | others


def variants() -> dict[str, Manifest]:
    return {pack: about for pack, about in optional_packs().items() if not about.system}


def systems_for(variant: str) -> list[str]:
    """The titles of those that it can be added to, without bringing another system along."""
    needs = set(manifest_of(variant).requires) & systems().keys()
    return [
        about.title
        for pack, about in systems().items()
        if needs <= {pack} and can_combine(pack, variant)
    ]


@dataclass(frozen=True)
class Questions:
    """What founding a company comes to under one set of rules."""

    settings: frozenset[str]  # those of `CompanySettings` that these rules use
    options: Mapping[str, OptionSpec]
    cash: Decimal
    currency: Currency
    usual_table: Mapping[str, str]  # its hours and its size, by their settings
    table: str  # in a sentence; empty under rules that roll no battles
    note: str  # what a company begins with, if that is unusual


def questions_under(rules: Rules) -> Questions:
    system = CampaignSystem.of(rules)
    return Questions(
        settings=system.founding_settings | {"cash"},
        options=founding_options(rules),
        cash=usual_cash(rules),
        currency=rules.currency,
        usual_table=_usual_table(rules),
        table=describe_table(rules) if system.rolls_battles else "",
        note=system.founding_note,
    )


def _usual_table(rules: Rules) -> dict[str, str]:
    hours = {"hours": plain(hours_for_a_battle(rules))}
    if ground := Game.of(rules).open_table:
        return hours | {"inches": "x".join(map(rules.option, ground.sides))}
    return hours | {"mapsheets": rules.option("sheet-limit")}


def questions_after(path: Path, typed: Mapping[str, object]) -> Questions:
    """Refuses the answers so far, if no campaign could be founded on them."""
    settings = validated(Settings, typed)
    rules = founding_session(path, settings).rules
    return questions_under(rules.with_options(options_for(rules, settings)))
