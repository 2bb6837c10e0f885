"""What `check` looks for in `house/` that opening a campaign does not."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kitgen.app.insignia import PICTURES, picture_problem
from kitgen.app.outcome import Handling
from kitgen.app.own_battles import battle_file_problems, sound_part, villain_file_problems
from kitgen.app.play.changes import start_turn
from kitgen.app.session import Session
from kitgen.model.campaign import CampaignState
from kitgen.model.errors import Code, KitgenError, Problem
from kitgen.model.names import suggest
from kitgen.packs.base.house.adventure import keys_for
from kitgen.packs.base.house.effects import effect_problems
from kitgen.rules.adventure import episode_id
from kitgen.rules.handouts import FOLDER, PICTURE
from kitgen.rules.rulebook import Rules
from kitgen.storage.house_files import theme_files
from kitgen.storage.pack_files import HOUSE, PackFile, list_files

_TIMELESS = {"lapses": None, "subcontract": False}


def mistakes_in_house(session: Session, house: Path) -> Iterator[Problem]:
    assert session.campaign
    yield from _house_problems(session.rules, session.campaign, house)
    yield from _contract_problems(session)
    yield from battle_file_problems(house, session)
    yield from villain_file_problems(house, session)


def _house_problems(rules: Rules, campaign: CampaignState, house: Path) -> Iterator[Problem]:
    """Effects that cannot be applied, and handouts that cannot be printed."""
    for file in list_files(HOUSE, house, HOUSE).tables:
        for key in file.entries:
            with suppress(KitgenError):  # a broken table is reported when the rules are read
                yield from file.yaml.locate(_table_problems(rules, campaign, key))
    for handout in rules.handouts.values():
        for found in PICTURE.finditer(handout.markdown):
            if problem := picture_problem(house, found["name"].strip(), FOLDER):
                line = handout.line_at(found.start())
                yield Problem(problem.cause, problem.fix, file=handout.file, line=line)
        if not any(map(handout.is_for, campaign.companies.values())):
            named = handout.heading.company or ""
            fix, line = suggest(named, campaign.companies), handout.lines["company"]
            yield Problem(f"There is no company '{named}'.", fix, file=handout.file, line=line)


def _table_problems(rules: Rules, campaign: CampaignState, key: str) -> Iterator[Problem]:
    spec = rules.table(key).spec
    for name, result in spec.results.items():
        problems = effect_problems(rules, result.effects, (key, "results", name, "effects"))
        # While there are handouts, reading the rules names those that are missing.
        yield from (p for p in problems if p.at[-1] != "handout" or not rules.handouts)
    contracts = [each.id for each in rules.episodes.values() if not each.is_battle]
    played = [each for company in campaign.companies.values() for each in company.episodes]
    if spec.during and episode_id(spec.during) not in (*contracts, *played):
        cause = f"There is no file '{spec.during}' in house/contracts/."
        yield Problem(cause, suggest(spec.during, contracts), (key, "during"))


def _contract_problems(session: Session) -> Iterator[Problem]:
    """Each is offered on a copy of the campaign, since only the system knows what it can take."""
    assert session.campaign
    for episode in (each for each in session.rules.episodes.values() if not each.is_battle):
        campaign = session.campaign.model_copy(deep=True)
        company = next(iter(campaign.companies.values()))
        if not (action := session.playbook.actions.get(episode.action)):
            cause = "These rules take no contract of your own."
            yield Problem(cause, "Move the file out of house/.", file=episode.file, line=1)
            continue
        try:
            arguments, problems = sound_part(action.arguments, keys_for(action, episode))
            yield from episode.locate(problems)
            if arguments is None:
                continue
            # What depends on the day cannot be judged before it.
            timeless = arguments.model_copy(update=_TIMELESS)
            action.run(start_turn(session, campaign, Handling()), company, timeless)
        except KitgenError as error:
            yield from (p for p in episode.place(error.problems) if p.code is not Code.FORBIDDEN)


def idle_in_house(rules: Rules, campaign: CampaignState, house: Path) -> Iterator[str]:
    """What kitgen passes over. It is no fault, since a group may keep its own files there."""
    files = list_files(HOUSE, house, HOUSE)
    written = (*files.handouts, *files.battles)
    words = [campaign.model_dump_json(), *(_text_of(file) for file in written)]
    in_theme = {f"{HOUSE}/{name}" for name in theme_files(house)}
    for file in (file for file in files.others if file.name not in in_theme):
        suffix = file.path.suffix.lower()
        if suffix == ".md":
            yield f"{file.name} is not used. Move it to house/handouts/ or house/text/."
        elif file.path.parent.name.lower() == FOLDER and suffix not in PICTURES:
            yield f"{file.name} is not used. Save a handout as plain text, with the ending .md."
        elif suffix == ".css":
            yield f"{file.name} is not used. Styles of your own go in house/theme.css."
        elif suffix not in PICTURES:
            yield f"{file.name} is not used."
        elif not any(file.path.name.casefold() in text.casefold() for text in words):
            yield f"{file.name} is not used: nothing in the open month or a handout names it."
    yield from _never_rolled(rules)


def _text_of(file: PackFile) -> str:
    return file.path.read_text("utf-8", errors="replace") if file.path.is_file() else ""


def _never_rolled(rules: Rules) -> Iterator[str]:
    waiting = list(rules.triggered_tables)
    reached: set[str] = set()
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached.add(key)
            for column in rules.table(key).columns:
                waiting += [column.see] if column.see else []
                waiting += [then for row in column.rows for then in row.then]
    for table in (rules.table(key) for key in rules.house_tables if key not in reached):
        if any(result.effects for result in table.spec.results.values()):
            yield (
                f"{table.source.file}:{table.source.line}: The effects of {table.id} are never "
                "applied. Give it a trigger, such as 'trigger: victory'."
            )
