"""`villain add`, `set`, `list` and `show`."""

from typing import Annotated, ClassVar

from pydantic import Field

from kitgen.engine.turn import Action, Turn
from kitgen.model.arguments import Arguments, FromFile, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.fields import Name
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.units import Damage
from kitgen.model.villain import PilotFate, Returns, Standing, Villain
from kitgen.packs.base.fitting.refitting import follow_new_enemy
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.villains import casting
from kitgen.packs.base.villains.fielding import copies_in, mount
from kitgen.packs.base.villains.recovery import follow_the_record, healed, mended
from kitgen.rules.villains import Particulars, WrittenVillain
from kitgen.views.listing import Facts, Listing, Rows
from kitgen.views.request import Request

MOST_GRUDGE = 20
_WAITING = "Not yet in play"


class _InAFile(Arguments, FromFile):
    document: ClassVar[str] = ""
    file_help: ClassVar[str] = "A YAML file with these flags as keys."


class AddVillain(WrittenVillain, _InAFile):
    pass


class _Which(Arguments):
    villain: Annotated[str | None, Positional(), Shown("VILLAIN")] = None
    name: Name | None = None


class SetVillain(Particulars, _Which, _InAFile):
    fate: PilotFate | None = Field(
        default=None, description="Your ruling. The players know only what they saw in battle."
    )
    damage: Damage | None = Field(default=None, description="Of their machine, as of today.")
    grudge: Annotated[int, Field(ge=0, le=MOST_GRUDGE)] | None = None


def add_villain(turn: Turn, company: Company, typed: AddVillain) -> None:
    """Name an enemy who is remembered from battle to battle."""
    if twin := next((k for k, v in company.villains.items() if v.is_called(typed.name)), None):
        fix = Message("Change them with {}.", Command("villain.set", twin))
        raise KitgenError([Problem(f"{typed.name} is a villain already.", fix, ("name",))])
    key = casting.known_as(turn.rules, company, typed.name)
    if key and key not in company.villains:  # their file is in house/
        casting.cast(turn, company, key)
    else:
        key = casting.free_id(turn.rules, company, typed.name)
        company.villains[key] = Villain(name=typed.name)
    casting.describe(turn, company.villains[key], typed)
    bringing = Command("battle.add", villain=key)
    turn.report(
        Message("{} is now a villain. To bring them to battle, use {}.", typed.name, bringing)
    )
    if typed.commands:
        casting.give_command(turn, company, key, _contract(turn, company, typed.commands))


def set_villain(turn: Turn, company: Company, typed: SetVillain) -> None:
    """Change a villain, or rule on what has become of them. What you leave out stands."""
    if not (named := typed.villain or typed.name):
        raise KitgenError("Which villain is meant?", Message("{villain.list} has their names."))
    names = {key: [each.name] for key, each in turn.rules.villains.items()}
    names |= {key: each.other_names for key, each in company.villains.items()}
    key = casting.cast(turn, company, find(named, names, "villain"))
    villain = company.villains[key]
    before = villain.model_copy(deep=True)
    if typed.villain and typed.name:
        if any(v.is_called(typed.name) for v in company.villains.values() if v is not villain):
            raise KitgenError([Problem(f"{typed.name} is another villain.", "", ("name",))])
        villain.name = typed.name
    casting.describe(turn, villain, typed)
    _rule(turn, villain, typed)
    if typed.commands and not (villain.commands and not typed.villain):  # a file may be old
        casting.give_command(turn, company, key, _contract(turn, company, typed.commands))
    if villain == before:
        fix = Message("Give what is to change, such as {notes} or {fate}.")
        raise KitgenError(f"That changes nothing for {villain.name}.", fix)
    villain.is_rolled = False
    turn.report(f"The record of {villain.name} is changed.")
    if (villain.skills, villain.standing().unit) != (before.skills, before.standing().unit):
        _rearm_in_waiting_battles(turn, company, key)


def _rule(turn: Turn, villain: Villain, typed: SetVillain) -> None:
    if typed.damage and not villain.standing().unit:
        cause = f"{villain.name} has no machine to damage."
        raise KitgenError([Problem(cause, Message("Give them one with {unit}."), ("damage",))])
    if typed.fate:
        casting.ruling_on(turn, villain).fate = typed.fate
    if typed.grudge is not None:
        casting.ruling_on(turn, villain).grudge = typed.grudge
    if typed.damage:
        ruling = casting.ruling_on(turn, villain)
        ruling.state, ruling.date = typed.damage, turn.today


def _rearm_in_waiting_battles(turn: Turn, company: Company, key: str) -> None:
    rules, villain = turn.rules, company.villains[key]
    for battle in (each for each in turn.campaign.battles_of(company) if each.is_waiting):
        units = [unit for unit in copies_in(battle) if unit.villain == key]
        for unit in units:
            Game.of(rules).train(unit, tuple(villain.skills) or Game.of(rules).skills_of(unit))
            if machine := villain.standing().unit:
                mount(rules, battle, unit, machine)
            follow_the_record(rules, villain, battle, unit)
        if units:
            follow_new_enemy(turn, battle)
            turn.report(f"{villain.name} is at {battle.name}. Print its papers again.")


def _contract(turn: Turn, company: Company, typed: str) -> Contract:
    running = {c.id: c for c in turn.campaign.contracts_of(company) if c.is_running}
    names = {key: [*each.other_names, each.mission_name] for key, each in running.items()}
    try:
        return running[find(typed, names, "signed contract")]
    except KitgenError as error:
        raise KitgenError(Problem(p.cause, p.fix, ("commands",)) for p in error.problems) from None


def list_villains(request: Request) -> Rows:
    """The enemies who are remembered. It shows their secrets, so keep it from the players."""
    company = request.find_company()
    rows: list[Facts] = []
    for key, villain in reversed(company.villains.items()):
        standing = villain.standing()
        rows.append(
            {
                "id": key,
                "name": villain.name,
                "status": standing.fate.status,
                "pilots": standing.unit.name if standing.unit else None,
                "met": len(standing.meetings),
                "kills": standing.kills,
                "grudge": standing.grudge,
            }
        )
    for key, written in request.rules.villains.items():
        if key not in company.villains:
            who = {"id": key, "name": written.name, "status": _WAITING, "pilots": written.unit}
            rows.append({**who, "met": 0, "kills": 0, "grudge": 0})
    return rows


def show_villain(request: Request) -> Facts:
    """All about a villain, secrets too. Default: the latest."""
    rules, company, today = request.rules, request.find_company(), request.live.clock.date
    names = {key: [each.name] for key, each in rules.villains.items()}
    names |= {key: each.other_names for key, each in company.villains.items()}
    if not names:
        raise KitgenError("There is no villain yet.", Message("Name one with {villain.add}."))
    key = find(request.subject, names, "villain") if request.subject else [*names][-1]
    if key not in company.villains:
        written = rules.villains[key].model_dump(exclude_defaults=True, exclude={"abilities"})
        return {"id": key, **written, "status": _WAITING}
    villain, titles = (
        company.villains[key],
        {f.record.id: f.record.title for f in request.contracts()},
    )
    standing = villain.standing()
    damage = mended(rules, standing, today)
    return {
        "id": key,
        "name": villain.name,
        "status": standing.fate.status,
        "the_players_believe": _belief(villain),
        "opposing_commander_in": ", ".join(titles.get(c, c) for c in villain.commands) or None,
        "pilots": standing.unit.name if standing.unit else None,
        "damage": "; ".join(filter(None, [damage.state.label, damage.damage_in_words])),
        "hits": healed(rules, standing, today),
        "skills": skills_text(tuple(villain.skills)) or None,
        "abilities": ", ".join(villain.abilities) or None,
        "kills": standing.kills,
        "grudge": standing.grudge,
        "blames": standing.blames or None,
        "bounty": villain.bounty or None,
        "returns": _returns(villain) if standing.is_at_large else None,
        "to_bring_them_back": _bringing(villain) if standing.is_at_large else None,
        "reputation": villain.reputation or None,
        "secret_notes": villain.notes or None,
        "meetings": _meetings(standing),
    }


def _returns(villain: Villain) -> str:
    if villain.returns is Returns.DICE and villain.meetings:
        enemy = "against the same enemy" if villain.side else "outside a contract"
        return f"{villain.returns.label}, in a later battle {enemy}"
    return villain.returns.label


def _bringing(villain: Villain) -> Message:
    return Message("Name them in {}", Command("battle.add", villain=villain.name))


def _belief(villain: Villain) -> str:
    if villain.meetings or villain.commands:
        return villain.standing(as_known=True).fate.status
    return "They have not heard the name"


def _meetings(standing: Standing) -> Rows:
    return [
        {
            "date": meeting.date,
            "fought_at": meeting.battle,
            "piloted": meeting.unit.name,
            "damage": meeting.state.label,
            "kills": meeting.kills,
            "fate": meeting.fate.label,
        }
        for meeting in standing.meetings
    ]


ACTIONS = [
    Action("villain.add", AddVillain, add_villain),
    Action("villain.set", SetVillain, set_villain),
]
LISTINGS = [
    Listing("villain.list", list_villains),
    Listing("villain.show", show_villain, "VILLAIN"),
]
