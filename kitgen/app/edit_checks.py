"""Hand edits of campaign.yaml that are well formed, and that the rules in force cannot play."""

from collections.abc import Iterator, Sequence

from kitgen.model.battle import Combatant
from kitgen.model.campaign import CampaignState
from kitgen.model.errors import Location, Problem
from kitgen.model.messages import Command, Message
from kitgen.model.names import suggest
from kitgen.model.people import Person
from kitgen.packs import pack_code
from kitgen.packs.base.game import Game
from kitgen.packs.pack import Playbook
from kitgen.rules.manifest import too_late
from kitgen.rules.rulebook import Rules
from kitgen.storage.folder import CampaignFolder, Loaded
from kitgen.storage.pack_data import manifest_of, shipped_packs


def edit_problems(
    folder: CampaignFolder, loaded: Loaded, rules: Rules, playbook: Playbook
) -> Iterator[Problem]:
    if not loaded.is_edited:
        return
    typed, saved = loaded.file.data, folder.last_saved(loaded)
    references = {"prompts.*.action": "actions"}
    for manifest in rules.manifests.values():
        references |= manifest.references
    for path, source in references.items():
        # What a command wrote is in order, even where a pack has its own words for it.
        before = dict(_values(saved, path.split(".")))
        for at, value in _values(typed, path.split(".")):
            if value != before.get(at) and value not in (
                known := _ids(source, loaded, rules, playbook)
            ):
                key = next(part for part in reversed(at) if isinstance(part, str))
                cause = f"'{value}' is not something that the rules know for '{key}'."
                yield Problem(cause, suggest(value, known), at)

    packs = [pack for _, pack in _values(saved, ["packs", "*"])]
    if packs:
        yield from _switched(packs, loaded.campaign.packs)
    yield from _unskilled(loaded.campaign, Game.of(rules))
    # A pack that is off may have records that wait for it.
    have_run = [p for p in shipped_packs() if p in packs or p in loaded.campaign.ext]
    specs = {n: s for pack in have_run for n, s in manifest_of(pack).options.items()}
    chosen = {at[-1]: value for at, value in _values(saved, ["options", "*"])}
    was = {name: spec.read(chosen.get(name, "")) or spec.default for name, spec in specs.items()}
    now = {n: s.read(loaded.campaign.options.get(n, "")) or s.default for n, s in specs.items()}
    yield from too_late((n for n in specs if now[n] != was[n]), specs, was.__getitem__)


def _unskilled(campaign: CampaignState, game: Game) -> Iterator[Problem]:
    """Which skills a warrior needs is for the game to say."""
    crews: list[tuple[Location, Person | Combatant]] = []
    for key, company in campaign.companies.items():
        hired = {("people", k): person for k, person in company.people.items()}
        waiting = {
            ("staffing", "recruits", k): r.person for k, r in company.staffing.recruits.items()
        }
        for people in (hired, waiting):
            crews += [(("companies", key, *at), p) for at, p in people.items() if p.role.fights]
    for key, battle in campaign.battles.items():
        for side, units in (("friends", battle.friends), ("enemies", battle.enemies)):
            crews += [(("battles", key, side, tag), unit) for tag, unit in units.items()]
    for at, crew in crews:
        for skill in (skill for skill in game.skills if getattr(crew, skill) is None):
            cause = f"{crew.name} has no {skill}, which every warrior needs."
            yield Problem(cause, f"Add '{skill}: 5', for example.", at)


def _switched(before: list[str], after: list[str]) -> Iterator[Problem]:
    """A pack that sets itself up or winds itself down would be left half on."""
    for pack in sorted(set(before) ^ set(after)):
        state, code = "on" if pack in after else "off", pack_code(pack)
        if pack in shipped_packs() and manifest_of(pack).game:
            cause = "The game on the table is chosen when a campaign is founded."
            yield Problem(cause, "Put the list of packs back as it was.", ("packs",))
        elif code.start if pack in after else code.stop:
            yield Problem(
                f"The pack {pack} has work to do when it is switched {state}.",
                Message("Put the list back as it was, and run {}.", Command(f"pack.{state}", pack)),
                ("packs",),
            )


def _ids(source: str, loaded: Loaded, rules: Rules, playbook: Playbook) -> list[str]:
    if source == "actions":
        return list(playbook.actions)
    if source == "companies":
        return list(loaded.campaign.companies)
    if source == "tables":
        return [table.rpartition(".")[2] for table in rules.tables]
    return [row.result for row in rules.table(source).columns[0].rows]


def _values(data: object, path: Sequence[str], at: Location = ()) -> Iterator[tuple[Location, str]]:
    """The text at each place that the path leads to, where `*` is any key or item."""
    if not path:
        if isinstance(data, str):
            yield at, data
        return
    members = dict(enumerate(data)) if isinstance(data, list) else data
    for key, member in members.items() if isinstance(members, dict) else ():
        if path[0] in ("*", key):
            yield from _values(member, path[1:], (*at, key))
