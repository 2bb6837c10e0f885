"""What an adventure may mean as it is written, but is more likely a slip. None of it stops play."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path

from kitgen.app.own_battles import battles_written
from kitgen.app.session import Session
from kitgen.model.campaign import CampaignState
from kitgen.model.errors import Location, Problem
from kitgen.model.names import slug, suggest
from kitgen.packs.base.battles.writing import villains_named
from kitgen.packs.base.roster.abilities import ability_id, ability_names, effect_of
from kitgen.packs.base.villains.casting import answers_to, doubt_about
from kitgen.rules.adventure import episode_id
from kitgen.rules.handouts import PICTURE, PLACEHOLDER, PLACEHOLDERS
from kitgen.rules.rulebook import Rules
from kitgen.rules.villains import WrittenVillain
from kitgen.storage.pack_files import HOUSE, list_files

_ALIKE = 0.8


def doubts_in_house(session: Session, house: Path) -> Iterator[str]:
    for doubt in _doubts(session, house):
        yield f"{doubt.file}:{doubt.line}: {doubt.cause} {doubt.fix}".strip()


def _doubts(session: Session, house: Path) -> Iterator[Problem]:
    assert session.campaign
    rules, files = session.rules, list_files(HOUSE, house, HOUSE)
    company = next(iter(session.campaign.companies.values()))
    for each in (*files.contracts, *files.battles):
        if isinstance(briefing := each.entries.get("briefing"), str):
            yield from each.yaml.locate(_in_a_briefing(briefing))
    for file, battle, _ in battles_written(house, session):
        for at, name in villains_named(battle) if battle else ():
            if doubt := doubt_about(rules, company, name):
                yield from file.locate([Problem(doubt, "", at)])
        for place, enemy in enumerate(battle.enemies if battle else ()):
            yield from file.locate(_abilities(rules, enemy.abilities, ("enemies", place)))
    for handout in (each for each in rules.handouts.values() if not each.markdown.strip()):
        yield Problem("The handout has no text.", "", file=handout.file, line=handout.first_line)
    for each in files.villains:
        villain = each.yaml.validated(WrittenVillain)
        yield from each.yaml.locate(_abilities(rules, villain.abilities, ()))
        yield from each.yaml.locate(_command(rules, session.campaign, villain))


def _in_a_briefing(text: str) -> Iterator[Problem]:
    for typed in (each for each in PLACEHOLDER.findall(text) if slug(each) not in PLACEHOLDERS):
        cause = f"'{typed.strip()}' is no placeholder, so it prints in its braces."
        yield Problem(cause, suggest(typed, PLACEHOLDERS), ("briefing",))
    if PICTURE.search(text):
        fix = "Put it in a handout, or give it as a battle's 'map'."
        yield Problem("A picture in a briefing is not printed.", fix, ("briefing",))


def _abilities(rules: Rules, names: Iterable[str], owner: Location) -> Iterator[Problem]:
    for name in (each for each in names if not effect_of(rules, each)):
        known = ability_names(rules)
        for near in get_close_matches(ability_id(name), known, n=1, cutoff=_ALIKE):
            if near != ability_id(name):
                cause = f"'{name}' is taken as an ability of your own."
                yield Problem(cause, f"Did you mean '{known[near]}'?", (*owner, "abilities"))


def _command(rules: Rules, campaign: CampaignState, villain: WrittenVillain) -> Iterator[Problem]:
    if not (typed := villain.commands):
        return
    known = (each for company in campaign.companies.values() for each in company.villains.values())
    if any(each.commands and each.is_called(villain.name) for each in known):
        return
    names = [
        str(name)
        for each in rules.episodes.values()
        for name in (each.id, each.title, *map(each.arguments.get, ("world", "mission")))
        if name and not each.is_battle
    ]
    is_written = episode_id(typed) in map(slug, names)
    if not (is_written or any(answers_to(each, typed) for each in campaign.contracts.values())):
        fix = suggest(typed, names) if names else "They will command the first that is."
        yield Problem(f"No contract is known as '{typed}' yet.", fix, ("commands",))
