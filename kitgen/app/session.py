"""A campaign opened with its rules, or the rules alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from kitgen.app.edit_checks import edit_problems
from kitgen.app.pack_commands import packs_in_force
from kitgen.model.campaign import CampaignState, History
from kitgen.model.errors import KitgenError, Location, Problem, refuse_if_any
from kitgen.model.fields import Extensible
from kitgen.model.validation import validation_problems
from kitgen.packs import pack_code
from kitgen.packs.base.universe.machines import complete, complete_forces
from kitgen.packs.pack import Playbook as Playbook
from kitgen.rules.rulebook import Rules
from kitgen.storage.folder import CampaignFolder, Loaded
from kitgen.storage.layout import Layout
from kitgen.storage.pack_data import (
    default_system,
    house_designs,
    load_rules,
    pack_order,
    with_a_system,
)


@dataclass(frozen=True)
class Session:
    rules: Rules
    playbook: Playbook
    folder: CampaignFolder | None = None
    loaded: Loaded | None = None
    history: History | None = None

    @property
    def campaign(self) -> CampaignState | None:
        return self.loaded.campaign if self.loaded else None


def compose_playbook(packs: Sequence[str] = ()) -> Playbook:
    return Playbook([pack_code(pack) for pack in pack_order(packs or [default_system()])])


def playbook_in_force(path: Path) -> Playbook:
    """Without loading the campaign. Its faults are left to the command, which gives their lines."""
    try:
        return compose_playbook(with_a_system(packs_in_force(path)))
    except KitgenError:
        return compose_playbook()


def rules_session(packs: Sequence[str], house: Path, options: Mapping[str, str]) -> Session:
    playbook = compose_playbook(packs)
    return Session(
        load_rules(packs, house=house, options=options, formulas=playbook.formulas), playbook
    )


def open_session(path: Path, *, packs: Sequence[str] = (), required: bool = True) -> Session:
    """`packs` apply on top of the campaign's own."""
    folder = CampaignFolder(path)
    if required or folder.exists:
        return open_folder(folder, packs)
    return rules_session(with_a_system(packs), folder.house, {})


def open_folder(folder: CampaignFolder, packs: Sequence[str] = ()) -> Session:
    pack_order(packs)  # a mistake in these is not one in campaign.yaml
    loaded = folder.load()
    campaign = loaded.campaign
    try:
        bare = rules_session([*campaign.packs, *packs], folder.house, campaign.options)
        refuse_if_any(read_pack_state(bare.playbook, campaign))
        refuse_if_any(edit_problems(folder, loaded, bare.rules, bare.playbook))
    except KitgenError as error:
        raise KitgenError(loaded.locate(error.problems)) from None
    rules = with_megamek(bare.rules, Layout(folder.path), campaign.megamek, folder.house)
    for company in campaign.companies.values():
        for unit in company.units.values():
            complete(rules, unit)
    complete_forces(rules, campaign.battles.values())
    return Session(rules, bare.playbook, folder, loaded, folder.history(campaign.revision))


def open_despite_mistakes(folder: CampaignFolder) -> Session:
    """For `check` alone, so that one broken file in `house/` hides no mistake in another."""
    loaded = folder.load()
    campaign = loaded.campaign
    playbook = compose_playbook(campaign.packs)
    refuse_if_any(loaded.locate(read_pack_state(playbook, campaign)))
    rules = load_rules(
        campaign.packs,
        house=folder.house,
        options=campaign.options,
        formulas=playbook.formulas,
        despite_mistakes=True,
    )
    rules = with_megamek(rules, Layout(folder.path), campaign.megamek, folder.house)
    return Session(rules, playbook, folder, loaded, folder.history(campaign.revision))


def with_megamek(rules: Rules, layout: Layout, index: str | None, house: Path) -> Rules:
    if not (index and layout.megamek(index).is_file()):
        return rules
    from kitgen.storage.megamek_index import with_index

    return with_index(rules, layout.megamek(index), lambda: house_designs(house))


def lacks_megamek(folder: CampaignFolder, campaign: CampaignState) -> bool:
    index = campaign.megamek
    return index is not None and not Layout(folder.path).megamek(index).is_file()


def read_pack_state(playbook: Playbook, campaign: CampaignState) -> Iterator[Problem]:
    """Turn what each pack keeps under `ext` into its own record. Other packs' stays as it is."""
    for pack in (pack for pack in playbook.packs if pack.state):
        for at, record in _extensible(campaign):
            model = pack.state.get(type(record))
            if model and pack.id in record.ext:
                try:
                    record.ext[pack.id] = model.model_validate(record.ext[pack.id])
                except ValidationError as error:
                    yield from validation_problems(error, model, (*at, "ext", pack.id))


def _extensible(record: Extensible, at: Location = ()) -> Iterator[tuple[Location, Extensible]]:
    yield at, record
    for field, value in vars(record).items():
        if isinstance(value, dict) and field != "ext":
            for key, member in value.items():
                if isinstance(member, Extensible):
                    yield from _extensible(member, (*at, field, key))
