"""Opening a track, for one company or for two that oppose each other, and changing it."""

import re
from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from kitgen.engine.calendar import all_books
from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import MOST_STEPS, Battle, Battlefield, Combatant, Part, Stance
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.fields import Day, Name, Text
from kitgen.model.messages import Message
from kitgen.model.names import new_id, title
from kitgen.model.script import Script
from kitgen.model.wording import listed, unless_none
from kitgen.packs.base.battles.battlefield import roll_battlefield, roll_grounds
from kitgen.packs.base.battles.forces import field_given, level_of_enemy, own_force, starters
from kitgen.packs.base.battles.mapsheets import lay_the_map
from kitgen.packs.base.battles.opening import name_battle
from kitgen.packs.base.battles.reporting import REPORT, Which, find_waiting
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.battles.writing import Writing, write
from kitgen.packs.base.fitting.refitting import Refit
from kitgen.packs.base.fitting.shelf import pack_minis
from kitgen.packs.base.game import Game
from kitgen.packs.base.house.rewriting import Edit
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.universe.machines import GENERAL
from kitgen.packs.base.villains.fielding import bring_those_written
from kitgen.packs.chaos import forces, goals
from kitgen.packs.chaos.contracts import decided_early
from kitgen.packs.chaos.enemy import fit_enemy, roll_force
from kitgen.packs.chaos.offers import opposing, read_track
from kitgen.packs.chaos.pilots import drawn_handicap, side_handicap
from kitgen.packs.chaos.results import give_up, twin_of
from kitgen.packs.chaos.state import (
    ID,
    Complication,
    Objective,
    Plan,
    Salvagers,
    deal_of,
    standing_of,
    track_of,
)
from kitgen.packs.chaos.workshop import employed_on, is_in_the_workshop, turnaround
from kitgen.rules.tables import Row

MOST_GOALS = 12  # for a side


def open_tracks(turn: Turn, campaign: CampaignState) -> None:
    for contract in [c for c in campaign.contracts.values() if c.stage is Stage.ACTIVE]:
        for plan in deal_of(contract).plans:
            if plan.date <= turn.today and not (plan.opened or decided_early(turn.rules, contract)):
                _book_planned(turn, contract, plan)
    for battle in list(campaign.battles.values()):
        if battle.date <= turn.today and not (battle.is_revealed or battle.result):
            _open(turn, battle)


def _book(turn: Turn, company: Company, contract: Contract | None, plan: Plan) -> Battle:
    plan.opened, battles = True, turn.campaign.battles
    key = new_id(f"track-{plan.date}", battles)
    battle = battles[key] = Battle(
        id=key,
        company=company.id,
        contract=contract.id if contract else "",
        date=plan.date,
        scenario="track",
        scenario_title=turn.rules.row("chaos.tracks", plan.kind).label,
        attacking=plan.attacking,
        lance_name=company.name,
        enemy="Raiders",
    )
    scale = deal_of(contract).scale if contract else standing_of(company).scale
    battle.ext[ID] = goals.lay_down(turn.rules, plan.kind, scale, attacking=plan.attacking)
    track_of(battle).turnaround = plan.turnaround
    return battle


def _book_planned(turn: Turn, contract: Contract, plan: Plan) -> None:
    companies, rival = turn.campaign.companies, opposing(turn.campaign, contract)
    battle = _book(turn, companies[contract.company], contract, plan)
    if rival is None or rival.stage is not Stage.ACTIVE or decided_early(turn.rules, rival):
        return
    if same := next(
        (p for p in deal_of(rival).plans if p.date == plan.date and not p.opened), None
    ):
        twin = _book(turn, companies[rival.company], rival, same)
        for one, other in ((battle, twin), (twin, battle)):
            track_of(one).twin, track_of(one).rival = other.id, other.company


def _open(turn: Turn, battle: Battle) -> None:
    rules, companies = turn.rules, turn.campaign.companies
    company, twin = companies[battle.company], twin_of(turn, battle)
    if any(other.is_waiting for other in turn.campaign.battles_of(company)):
        return  # its units cannot be in two places, so it waits for tomorrow
    _introduce(turn, battle)
    own, theirs = roll_grounds(turn, battle, Scenario.of(rules, battle))
    battle.field = roll_battlefield(turn, battle, own, theirs, ())
    battle.field.template = battle.field.terrain  # a track's terrain is all of its ground
    if twin:
        twin.name, twin.field = battle.name, _from_the_other_side(battle.field)
        _introduce(turn, twin)
    else:
        _draw_enemy(turn, battle)
    sides = [battle, twin] if twin else [battle]
    for side in sides:
        _choose_force(turn, side)
    for side in sides:
        _follow(turn, side)
    if battle.script and not twin:
        bring_those_written(turn, battle, list(battle.enemies.values()))
        _follow(turn, battle)
    if absent := [s for s in sides if not starters(rules, companies[s.company], s)]:
        for side in absent:
            turn.report(f"No unit is fit to fight at {side.name}.", companies[side.company])
        give_up(turn, absent[0], both=len(absent) > 1)
        return
    _lay_the_map(turn, battle)
    question = f"{company.name} meets {battle.enemy} at {battle.name}: {battle.summary}."
    turn.ask(battle.id, company, REPORT, question + " One report settles both sides." * bool(twin))
    for side in sides:
        turn.announce(Phase.BATTLE_OPENED, side)


def _introduce(turn: Turn, battle: Battle) -> None:
    """Its name and its complications."""
    company, track = turn.campaign.companies[battle.company], track_of(battle)
    numbers = (other.number for books in all_books(turn) for other in books.battles_of(company))
    name_battle(turn, company, battle, max(numbers) + 1)
    if track.rival:
        battle.enemy = turn.campaign.companies[track.rival].name
    elif battle.script and battle.script.against:
        battle.enemy = battle.script.against
    if contract := turn.campaign.contract_of(battle):
        _complicate(turn, battle, contract)


def _choose_force(turn: Turn, battle: Battle) -> None:
    """It follows the roster, until the players choose for themselves."""
    rules, company, track = turn.rules, turn.campaign.companies[battle.company], track_of(battle)
    if track.is_picked:
        return
    ready = forces.ready_units(rules, company)
    if before := _same_units_as(turn, battle):
        ready = {key: unit for key, unit in ready.items() if key in before.picked} or ready
    battle.picked = forces.best_force(
        rules, company, ready, forces.limits_on_the_table(rules, track.scale)
    )


def _complicate(turn: Turn, battle: Battle, contract: Contract) -> None:
    drawn, rows = track_of(battle).complications, turn.rules.column("chaos.complications").rows

    def is_drawn(row: Row) -> bool:
        return any(each.name == row.label for each in drawn)

    count = turn.roll(
        "chaos.command", battle.id, {"rights": contract.clauses.command}
    ).row.integer()
    for number in range(1, count + 1):
        if not all(map(is_drawn, rows)):
            row = turn.roll("chaos.complications", f"{battle.id}.{number}", reroll=is_drawn).row
            drawn.append(Complication(name=row.label, effect=row.text("text", "")))


def _same_units_as(turn: Turn, battle: Battle) -> Battle | None:
    """The track before, if there was no time to change the force since."""
    row = turnaround(turn.rules, track_of(battle).turnaround)
    fought = (b for b in turn.campaign.battles.values() if b.company == battle.company and b.result)
    return max(fought, key=lambda b: b.date, default=None) if row and row.flag("same") else None


def _from_the_other_side(field: Battlefield) -> Battlefield:
    pairs = [(f"own_{part}", f"enemy_{part}") for part in ("zone", "home", "reinforcements")]
    swapped = {to: getattr(field, of) for pair in pairs for to, of in (pair, pair[::-1])}
    return field.model_copy(update=swapped, deep=True)


def _draw_enemy(turn: Turn, battle: Battle) -> None:
    assert battle.field
    contract, track = turn.campaign.contract_of(battle), track_of(battle)
    if battle.given:
        field_given(turn.rules, battle, level_of_enemy(contract), battle.field.enemy_zone)
        return
    secret, units = track.secret, forces.limits_at(turn.rules, track.scale).units
    secret.family = contract.enemy.units if contract else GENERAL
    if before := _same_units_as(turn, battle):
        secret.rolled = [unit.name for unit in before.enemies.values()]
    secret.rolled = secret.rolled or [
        m.name for m in roll_force(turn, battle.id, secret.family, units)
    ]


def _follow(turn: Turn, battle: Battle) -> bool:
    """Bring the enemy and the handicaps into line with both rosters. Says if the enemy changed."""
    rules, track, companies = turn.rules, track_of(battle), turn.campaign.companies
    company = companies[battle.company]
    if twin := twin_of(turn, battle):
        rival = companies[twin.company]
        force = own_force(rules, rival, twin)
        units = {f"e{number}": key for number, key in enumerate(force, start=1)}
        has_changed, track.rival_units = units != track.rival_units, units
        battle.enemies = {tag: _as_enemy(force[key], tag, rival) for tag, key in units.items()}
        theirs = side_handicap(rules, rival, force.values())
    else:
        has_changed = not (battle.hand_picked or track.secret.is_held) and fit_enemy(turn, battle)
        theirs = drawn_handicap(rules, battle.enemies.values())
    ours = side_handicap(rules, company, own_force(rules, company, battle).values())
    track.handicaps = [ours, theirs]
    if has_changed and not twin:
        pack_minis(turn, battle)
    return has_changed


def _as_enemy(unit: Combatant, key: str, rival: Company) -> Combatant:
    theirs = {"tag": key.upper(), "part": Part.OPFOR, "group": rival.name}
    return unit.model_copy(update={**theirs, "pilot": None, "player_runs": False})


def _lay_the_map(turn: Turn, battle: Battle) -> None:
    lay_the_map(turn, battle)
    if battle.field and (twin := twin_of(turn, battle)):
        twin.field = _from_the_other_side(battle.field)


def follow_forces(turn: Turn, campaign: CampaignState) -> None:
    waiting = [battle for battle in campaign.battles.values() if battle.is_waiting]
    for battle in waiting:
        _choose_force(turn, battle)
    for battle in waiting:
        if _follow(turn, battle):
            _outdate_the_form(battle)
            turn.report(f"The enemy at {battle.name} has changed. Print its papers again.")


def _outdate_the_form(battle: Battle) -> None:
    """Its rows would now name other units or objectives."""
    battle.script = battle.script or Script()
    battle.script.rewrites += 1


def edit_alike(usual: Callable[..., None], turn: Turn, company: Company, typed: Edit) -> None:
    """Around `battle edit`: two companies share the name and the ground of their track."""
    waiting = [b for b in turn.campaign.battles_of(company) if b.is_waiting and track_of(b).twin]
    if waiting and (typed.enemy or typed.enemies or typed.against or typed.villain):
        raise KitgenError(
            f"The enemy at {waiting[0].name} is {waiting[0].enemy}.",
            Message("It chooses its own force, with {battle.pick}."),
        )
    usual(turn, company, typed)
    for battle in waiting:
        if battle.field and (twin := twin_of(turn, battle)):
            twin.name, twin.field = battle.name, _from_the_other_side(battle.field)


class Pick(Arguments):
    battle: Which = None
    unit: Annotated[list[str], Shown("UNIT"), Field(min_length=1)] = Field(
        description="Each unit that is to fight."
    )


def pick(turn: Turn, company: Company, arguments: Pick) -> None:
    """Choose the force for a waiting track, within its Scale."""
    rules, battle = turn.rules, find_waiting(turn, company, arguments.battle)
    units = {key: company.units[key] for key in map(company.find_unit, arguments.unit)}
    ready, before = forces.ready_units(rules, company), _same_units_as(turn, battle)
    for key, unit in units.items():
        if not is_fit(rules, company, unit):
            raise KitgenError(f"The {unit.name} cannot fight.", "It needs repair, or a fit crew.")
        if is_in_the_workshop(unit) and key not in ready:
            turn.forbid(company, f"The {unit.name} is in the workshop, and sits this track out.")
        if before and key not in (*before.picked, *battle.picked):
            turn.forbid(company, f"There was no time to bring up the {unit.name}.")
    scale, points = track_of(battle).scale, forces.points_of(rules, units.values())
    limits, name = forces.limits_at(rules, scale), Game.of(rules).strength_name
    if not limits.allow(rules, units.values()):
        turn.forbid(
            company,
            f"That is {len(units)} units worth {points:,} {name}, and Scale {scale} allows "
            f"{limits.units} worth {limits.points:,}.",
            "Leave one out.",
        )
    battle.picked, track_of(battle).is_picked = list(units), True
    names = listed(unit.name for unit in units.values())
    turn.report(f"The force for {battle.name} is {names}: {points:,} {name}.", company)


def refit(turn: Turn, company: Company, arguments: Refit) -> None:
    """Make a drawn enemy larger, smaller, harder or easier. Repeat it to go further."""
    rules, battle = turn.rules, find_waiting(turn, company, arguments.battle)
    secret = track_of(battle).secret
    if track_of(battle).twin or battle.hand_picked:
        raise KitgenError(
            f"The enemy at {battle.name} was not drawn by kitgen, which leaves it alone.",
            Message("Change a company’s force with {battle.pick}, or yours with {battle.edit}."),
        )
    if arguments.reset:
        secret.harder = secret.units = 0
    if grow := arguments.larger - arguments.smaller:
        secret.units = max(1, len(battle.enemies) + grow)
    if arguments.minis:
        secret.units = max(1, arguments.minis - len(starters(rules, company, battle)))
    harder = secret.harder + arguments.harder - arguments.easier
    secret.harder, secret.is_held = min(MOST_STEPS, max(-MOST_STEPS, harder)), False
    if _follow(turn, battle):
        _outdate_the_form(battle)
    secret.is_held = arguments.hold
    _lay_the_map(turn, battle)
    points = f"{forces.points_of(rules, battle.enemies.values()):,} {Game.of(rules).strength_name}"
    turn.report(f"The enemy is {listed(u.name for u in battle.enemies.values())}: {points}.")


_Goals = Annotated[list[Name], Shown("TEXT=VP"), Field(max_length=MOST_GOALS)]


class Goals(Arguments):
    battle: Which = None
    ours: _Goals = Field(
        default_factory=list,
        description="As in 'Hold the bridge=200' or 'Take a crate=50 each'. Players read it.",
    )
    theirs: _Goals = Field(
        default_factory=list, description="The other side’s, alike. Players read it."
    )
    called: Name | None = Field(default=None, description="The type of track. Players read it.")
    turns: Annotated[int, Field(ge=1, le=30)] | None = None
    salvagers: Salvagers | None = Field(default=None, description="Who may salvage.")
    set_up: Text = Field(default="", description="Its special rules, or none. Players read it.")


def set_goals(turn: Turn, company: Company, typed: Goals) -> None:
    """Give a waiting track the objectives of one in your book. What you leave out stands."""
    battle = find_waiting(turn, company, typed.battle)
    ours, theirs = (_read_goals(getattr(typed, side), side) for side in ("ours", "theirs"))
    for side, lists in ((battle, (ours, theirs)), (twin_of(turn, battle), (theirs, ours))):
        if side is None:
            continue
        track = track_of(side)
        track.objectives = {
            key: objective
            for whose, given in zip((goals.OURS, goals.THEIRS), lists, strict=True)
            for key, objective in (
                goals.numbered(whose, given) or goals.of_side(track, whose)
            ).items()
        }
        side.scenario_title = typed.called or side.scenario_title
        track.turns, track.salvagers = (
            typed.turns or track.turns,
            typed.salvagers or track.salvagers,
        )
        track.set_up = unless_none(typed.set_up or track.set_up)
        _outdate_the_form(side)
    turn.report(f"{battle.name} has new orders. Print its papers again.", company)


def _read_goals(lines: list[str], field: str) -> list[Objective]:
    read = []
    for line in lines:
        found = re.fullmatch(r"(?i)(.*\S)\s*[=:]\s*([0-9]{1,5})\s*(?:vp)?\s*(each)?", line)
        if not found:
            fix = "Write it as 'Hold the bridge=200'."
            raise KitgenError([Problem(f"'{line}' gives no victory points.", fix, (field,))])
        read.append(Objective(text=found[1], vp=int(found[2]), each=bool(found[3])))
    return read


class Add(Writing):
    track: Name = Field(default="meeting", description="Its type, such as strike.")
    side: Stance = Stance.ATTACKING
    on: Day | None = Field(default=None, description="Default: today.")


def add_track(turn: Turn, company: Company, typed: Add) -> None:
    """Add a track of your own. Under a contract it pays and counts like any other."""
    (kind, attacking), day = read_track(turn.rules, typed.track), typed.on or turn.today
    contract = employed_on(turn.campaign, company)
    if day < turn.today or (contract and day > contract.term[1]):
        cause = f"{long_date(day)} is {'past' if day < turn.today else 'after the contract’s end'}."
        raise KitgenError([Problem(cause, "Choose another day.", ("on",))])
    attacking = typed.side is Stance.ATTACKING if attacking is None else attacking
    battle = _book(turn, company, contract, Plan(date=day, kind=kind, attacking=attacking))
    write(turn, battle, typed)
    turn.report(f"{battle.name or title(kind)} is booked for {long_date(day)}.")
    if day == turn.today:
        _open(turn, battle)
