"""Reading what links the files of `house/contracts/`, `house/battles/` and `house/handouts/`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from kitgen.model.effects import handout_id
from kitgen.model.errors import KitgenError, Problem, refuse_file, refuse_if_any
from kitgen.model.fields import LONGEST_NAME
from kitgen.model.names import slug, suggest, title
from kitgen.rules.adventure import Cue, Episode, Link, Moment, episode_id
from kitgen.rules.handouts import Handout
from kitgen.storage.pack_files import PackFile, PackFiles

_WITHOUT_BRACES = re.compile(r"\bhandout: *([^,}\n]+)", re.IGNORECASE)
_OF_A_BATTLE = (Moment.START, Moment.END, Moment.VICTORY, Moment.DEFEAT)
_OF_A_CONTRACT = (Moment.OFFER, Moment.START, Moment.END)


def read_episodes(files: PackFiles) -> tuple[dict[str, Episode], list[Problem]]:
    """Only their links are checked here. The rest is for the command that adds them."""
    episodes: dict[str, Episode] = {}
    problems: list[Problem] = []
    for file in (*files.contracts, *files.battles):
        try:
            episode = _read(file, is_battle=file not in files.contracts)
        except KitgenError as error:
            problems += error.problems
            continue
        for other in episodes.values():
            if other.id == episode.id:
                cause = f"{other.file} is also called {other.id}."
                problems.append(Problem(cause, "Rename one of them.", file=file.name))
            elif other.is_battle and episode.is_battle and slug(other.title) == slug(episode.title):
                cause = f"{other.file} has the same name, {other.title}."
                problems += episode.locate([Problem(cause, "Change one of them.", ("name",))])
        episodes[episode.id] = episode
    return episodes, problems


def _read(file: PackFile, *, is_battle: bool) -> Episode:
    if not 0 < len(key := episode_id(file.path.name)) <= LONGEST_NAME:
        refuse_file(file.name, "That cannot be the file's name.", "Use a few words or digits.")
    if not (file.entries or file.yaml.problems):
        example = "name: Red Ford" if is_battle else "mission: pirate-hunting"
        fix = f"Write one to a line, as in '{example}'."
        refuse_file(file.name, "The file holds no keys.", fix, line=1)
    linking = {k: v for k, v in file.entries.items() if k.lower() in Link.model_fields}
    link = replace(file.yaml, data=linking).validated(Link)
    arguments = {k: v for k, v in file.entries.items() if k not in linking}
    name = _entry(arguments, "name")
    if not is_battle and name and not (isinstance(name, str) and len(name) <= LONGEST_NAME):
        fix = f"Give a few words, of up to {LONGEST_NAME} characters."
        refuse_if_any(file.yaml.locate([Problem("That cannot be a name.", fix, ("name",))]))
    name = " ".join(name.split()) if isinstance(name, str) and name.strip() else title(key)
    return Episode(key, is_battle, name, link, arguments, file.name, file.yaml.with_own_problems)


def _entry(record: Any, key: str) -> Any:
    entries = record.items() if isinstance(record, Mapping) else ()
    return next((value for written, value in entries if written.lower() == key), None)


def handouts_earned_in(episodes: Mapping[str, Episode]) -> Iterator[str]:
    """Those that an objective releases, even under a misspelt key: a slip must not show one."""
    for episode in episodes.values():
        yield from _handouts_in(episode.arguments)


def _handouts_in(written: Any, key: str = "") -> Iterator[str]:
    if isinstance(written, Mapping):
        for inner, value in written.items():
            yield from _handouts_in(value, inner)
    elif isinstance(written, list):
        for value in written:
            yield from _handouts_in(value, key)
    elif isinstance(written, str):
        if get_close_matches(key.lower(), ["handout"]):
            yield handout_id(written)
        yield from map(handout_id, _WITHOUT_BRACES.findall(written))


def link_problems(
    files: PackFiles, episodes: Mapping[str, Episode], handouts: Mapping[str, Handout]
) -> Iterator[Problem]:
    """A cue that names a file with mistakes of its own is judged once they are mended."""
    unread = {episode_id(f.path.name) for f in (*files.contracts, *files.battles)} - set(episodes)
    for episode in episodes.values():
        cues = [c for c in episode.link.after or () if isinstance(c, Cue) and c.of not in unread]
        faults = (_fault(cue, episodes, handouts) for cue in cues)
        problems = [Problem(*fault, ("after",)) for fault in faults if fault]
        if episode.link.after and _entry(episode.arguments, "on"):
            cause = "Both 'after' and 'on' say when it comes."
            problems.append(Problem(cause, "Remove 'on'.", ("on",)))
        if episode.link.days is not None and not episode.link.after:
            cause, fix = "'days' counts from a cue, and there is none.", "Add 'after'."
            problems.append(Problem(cause, fix, ("days",)))
        yield from episode.locate(problems)
    for episode in _in_a_circle(episodes):
        cause = f"{episode.id} can never come, since what it waits for waits in a circle."
        yield from episode.locate([Problem(cause, "Let one of them come first.", ("after",))])
    for handout in handouts.values():
        hold = handout.heading.hold
        if (
            isinstance(hold, Cue)
            and hold.of not in unread
            and (fault := _fault(hold, episodes, handouts))
        ):
            yield Problem(*fault, file=handout.file, line=handout.lines.get("hold", 1))


def _fault(
    cue: Cue, episodes: Mapping[str, Episode], handouts: Mapping[str, Handout]
) -> tuple[str, str] | None:
    if cue.moment is Moment.HANDOUT:
        if cue.of in handouts:
            return None
        return f"There is no handout '{cue.of}'.", suggest(cue.of, handouts)
    if cue.of not in episodes:
        named = [key for key, each in episodes.items() if slug(each.title) == cue.of]
        near = f"Did you mean '{named[0]}'?" if named else suggest(cue.of, episodes)
        cause = f"There is no file '{cue.of}' in house/battles/ or house/contracts/."
        return cause, f"{near} Write a cue as in 'victory at ford', for ford.yaml.".strip()
    episode = episodes[cue.of]
    if cue.moment not in (moments := _OF_A_BATTLE if episode.is_battle else _OF_A_CONTRACT):
        choices = ", ".join(f"'{moment} {cue.of}'" for moment in moments)
        return f"'{cue}' is no cue, since that is a {episode.kind}.", f"Choose from {choices}."
    return None


def _in_a_circle(episodes: Mapping[str, Episode]) -> list[Episode]:
    stuck = {key: each.link.after for key, each in episodes.items() if each.link.after}
    while freed := [
        key
        for key, cues in stuck.items()
        if not all(
            isinstance(cue, Cue) and cue.moment is not Moment.HANDOUT and cue.of in stuck
            for cue in cues
        )
    ]:
        for key in freed:
            del stuck[key]
    return [episodes[key] for key in stuck]
