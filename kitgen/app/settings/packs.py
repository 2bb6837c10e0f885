"""`kitgen pack`: the rule sets on offer, and switching them in a running campaign."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session, read_pack_state, rules_session
from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.contract import Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.messages import Command, Message
from kitgen.model.names import find, slug
from kitgen.model.wording import counted, listed
from kitgen.packs import pack_code
from kitgen.rules.manifest import Manifest, option_problems, too_late
from kitgen.rules.manifest import OptionSpec as OptionSpec
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.pack_data import (
    clash,
    default_system,
    manifest_of,
    pack_order,
    shipped_packs,
    with_a_system,
)


def other_games() -> list[str]:
    """The packs that are played on the table in place of Classic BattleTech."""
    return [pack for pack in shipped_packs() if manifest_of(pack).game]


def optional_packs() -> dict[str, Manifest]:
    always = [*pack_order([default_system()]), *other_games()]
    return {pack: manifest_of(pack) for pack in shipped_packs() if pack not in always}


def can_combine(one: str, other: str) -> bool:
    return one != other and not (clash(one, other) or clash(other, one))


def list_packs(path: Path) -> list[dict[str, Any]]:
    """All but those that the game on the table rules out for good."""
    in_force = CampaignFolder(path).packs()
    refused = {
        pack for game in other_games() if game in in_force for pack in manifest_of(game).refuses
    }
    packs = {pack: manifest for pack, manifest in optional_packs().items() if pack not in refused}

    return [
        {
            "id": pack,
            "title": manifest.title,
            "summary": manifest.summary,
            "on": pack in in_force,
            "combines_with": [other for other in packs if can_combine(pack, other)],
        }
        for pack, manifest in packs.items()
    ]


def switch_pack(
    path: Path, typed: str, handling: Handling, *, on: bool, options: Mapping[str, str] = {}
) -> Outcome:
    """What the pack keeps under `ext`, and its options, stay in the campaign while it is off."""
    packs, default = optional_packs(), default_system()
    if on and default not in with_a_system(CampaignFolder(path).packs()):
        packs[default] = manifest_of(default)
    if typed.lower() in {*pack_order([default])} - packs.keys():
        raise KitgenError(
            f"The pack {typed} is always on.", Message("{pack.list} shows the others.")
        )
    if slug(typed) in other_games():
        raise KitgenError(
            "The game on the table is chosen when a campaign is founded.",
            Message("Found another with {}.", Command("new", "DIR", game="GAME", roster="FILE")),
        )
    pack = find(typed, {key: [manifest.title] for key, manifest in packs.items()}, "pack")

    def play(session: Session, turn: Turn) -> dict[str, Any]:
        state = "on" if on else "off"
        if (pack in turn.campaign.packs) is on:
            raise KitgenError(f"The pack {pack} is {state} already.", Message("See {pack.list}."))
        turn.report(f"{packs[pack].title} is {state}.")
        before = _open_to_each(turn.campaign)
        if on:
            _switch_on(path, turn, pack, options)
        else:
            _switch_off(path, turn, pack)
        _report_closings(turn, before)
        return {"pack": pack} | ({"option": dict(options)} if options else {})

    return change(path, "pack.on" if on else "pack.off", handling, play)


def _options_of(campaign: CampaignState, pack: str) -> dict[str, OptionSpec]:
    withdrawn = {name for other in campaign.packs for name in manifest_of(other).withdraws}
    return {name: spec for name, spec in manifest_of(pack).options.items() if name not in withdrawn}


def open_options(campaign: CampaignState, pack: str) -> dict[str, OptionSpec]:
    """Those that can still be chosen as the pack is switched on."""
    has_run = any(pack in record.ext for record in (campaign, *campaign.companies.values()))
    return {
        name: spec
        for name, spec in _options_of(campaign, pack).items()
        if not spec.fixed or not (has_run or spec.fixed == "founding")
    }


def _open_to_each(campaign: CampaignState) -> dict[tuple[str, str], dict[str, str]]:
    """What a switch might close: by company and kind, each thing's name by its id."""
    found = {}
    for key, company in campaign.companies.items():
        staffing, offers = company.staffing, campaign.contracts_of(company, Stage.OFFER)
        battles = (each for each in campaign.battles_of(company) if not each.result)
        found[key, "offer"] = {each.id: each.title for each in offers}
        found[key, "unit for sale"] = {k: each.model for k, each in company.holdings.market.items()}
        found[key, "recruit"] = {k: each.person.name for k, each in staffing.recruits.items()}
        found[key, "battle"] = {each.id: each.name or each.summary for each in battles}
        due = staffing.next_round
        found[key, "retention roll"] = {"due": long_date(due.date)} if due else {}
    return found


def _report_closings(turn: Turn, before: dict[tuple[str, str], dict[str, str]]) -> None:
    companies, after = turn.campaign.companies, _open_to_each(turn.campaign)
    for (key, kind), things in before.items():
        if gone := [name for thing, name in things.items() if thing not in after[key, kind]]:
            noun, _, rest = kind.partition(" for ")
            what = counted(len(gone), noun) + f" for {rest}" * bool(rest)
            whose = f" to {companies[key].name}" * (len(companies) > 1)
            turn.report(f"This closes {what}{whose}: {listed(gone)}.")


def _reopened(path: Path, turn: Turn, *added: str) -> Session:
    """After a switch, which may call for the default system too."""
    campaign = turn.campaign
    needed = [pack for pack in with_a_system(campaign.packs) if pack not in campaign.packs]
    campaign.packs[:0] = needed
    session = rules_session(campaign.packs, CampaignFolder(path).house, campaign.options)
    refuse_if_any(read_pack_state(session.playbook, campaign))
    for pack in (*needed, *added):
        campaign.options |= {
            name: session.rules.option(name) for name in _options_of(campaign, pack)
        }
    for pack in needed:
        turn.report(f"{manifest_of(pack).title} is on, since the campaign now needs its rules.")
    return session


def _switch_on(path: Path, turn: Turn, pack: str, options: Mapping[str, str]) -> None:
    campaign, specs = turn.campaign, _options_of(turn.campaign, pack)
    refuse_if_any(replace(problem, at=()) for problem in option_problems(options, specs))

    def before(name: str) -> str:
        return specs[name].read(campaign.options.get(name, "")) or specs[name].default

    shut = specs.keys() - open_options(campaign, pack).keys()
    changed = [name for name, typed in options.items() if specs[name].read(typed) != before(name)]
    refuse_if_any(replace(p, at=()) for p in too_late(shut & set(changed), specs, before))
    campaign.options |= options
    campaign.packs.append(pack)
    session = _reopened(path, turn, pack)
    turn.play_by(session.rules, session.playbook.steps)
    if start := pack_code(pack).start:
        for company in campaign.companies.values():
            start(turn, company)


def _switch_off(path: Path, turn: Turn, pack: str) -> None:
    campaign = turn.campaign
    if stop := pack_code(pack).stop:
        for company in campaign.companies.values():
            stop(turn, company)
    campaign.packs.remove(pack)
    actions = _reopened(path, turn).playbook.actions
    orphans = {key: p for key, p in campaign.prompts.items() if p.action not in actions}
    if waiting := [key for key, prompt in orphans.items() if not prompt.optional]:
        raise KitgenError(
            f"The pack {pack} waits for an answer to {listed(waiting)}.",
            Message("Answer first. {} says how.", Command("status")),
        )
    campaign.prompts = {key: p for key, p in campaign.prompts.items() if key not in orphans}
