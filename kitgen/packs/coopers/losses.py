"""What a mission does to the TUs that fought it: damage, wounds, condition and XP."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Casualty, Company
from kitgen.model.people import FATAL_HITS
from kitgen.model.record_sheet import joined
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import counted
from kitgen.packs.base.amending.records import note_everything, what_changed
from kitgen.packs.base.battles.aftermath import full_load
from kitgen.packs.base.roster.injuries import roll_injury
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.packs.coopers.points import Supplies
from kitgen.packs.coopers.state import ID, Mission, TroopResult, Vehicle, vehicle_of
from kitgen.packs.coopers.troops import seat_the_idle
from kitgen.packs.coopers.vehicles import condition_of, wear_down


def book_losses(
    turn: Turn,
    company: Company,
    mission_id: str,
    mission: Mission,
    unit_results: dict[str, TroopResult],
) -> None:
    """`take_losses`, keeping on the tally what an amendment will need."""
    tally = mission.tallies[company.id]
    fighting = {*tally.fielded, *(tu.unit or "" for tu in tally.fielded.values())}
    for tu in tally.fielded.values():
        unit = company.units.get(tu.unit or "")
        tu.condition = unit.seen_by(ID, Vehicle).condition if unit else None
    with turn.recorder.result(f"{mission_id}-{company.id}"):
        everything = note_everything(turn.campaign, company, fighting)
        (Supplies.of(turn.rules).take_losses or take_losses)(
            turn, company, mission_id, mission, unit_results
        )
    tally.reported, tally.before = turn.today, what_changed(everything, company)
    tally.unit_results = {
        key: unit_result
        for key, unit_result in unit_results.items()
        if unit_result != TroopResult()
    }


def take_losses(
    turn: Turn,
    company: Company,
    mission_id: str,
    mission: Mission,
    unit_results: dict[str, TroopResult],
) -> None:
    rules, tons = turn.rules, 0
    for key, fielded in mission.tallies[company.id].fielded.items():
        unit_result, subject = unit_results[key], f"{mission_id}.{company.id}.{key}"
        person, unit = company.people.get(key), company.units.get(fielded.unit or "")
        on_foot, fates = unit is None or unit.kind is UnitKind.INFANTRY, []
        if unit and unit_result.is_lost:
            del company.units[fielded.unit or ""]
            fates += [] if on_foot else ["vehicle lost"]
        elif unit and not on_foot:
            fates += _damage(turn, unit, unit_result)
            if unit_result.state is not Damage.DESTROYED:
                tons += full_load(rules, unit) if unit_result.ammo is None else unit_result.ammo
        elif unit_result.recovered:
            fates.append("put out, and recovered")

        if person and (unit_result.hits == FATAL_HITS or (on_foot and unit_result.is_lost)):
            company.fallen.append(Casualty(name=person.name, died=turn.today))
            strike_off(turn, company, key)
            fates.append("killed")
        elif person:
            dice = rules.row("coopers.troops", "experience").text()
            fielded.xp = turn.throw("coopers.experience", subject, dice)
            person.xp += fielded.xp
            if unit_result.hits and unit_result.hits > person.hits:
                person.hits, person.healing_since = unit_result.hits, turn.today
                roll_injury(turn, company, key, subject, unit_result.hits)
                fates.append(counted(unit_result.hits, "hit"))
        fielded.fate = "; ".join(fates)
        turn.report(f"{fielded.name}: {fielded.fate or 'unhurt'}, +{fielded.xp} XP.", company)
    seat_the_idle(company)
    price = rules.number("repair.job", "rearm")
    turn.post(company, -tons * price, "ammunition", f"Ammunition, {counted(tons, 'ton')}")


def _damage(turn: Turn, unit: Unit, unit_result: TroopResult) -> list[str]:
    """A destroyed vehicle that comes home is inoperable, and the worse for wear."""
    vehicle_of(unit).fought = turn.today
    is_wreck = unit_result.state is Damage.DESTROYED
    state = unit.state.worst(Damage.INOPERABLE if is_wreck else unit_result.state)
    if state is not Damage.UNDAMAGED:
        unit.detail = joined(unit.detail, unit_result.detail)
    if state is unit.state:
        return []
    unit.set_state(state)
    unit.damaged = turn.today
    unit.repair_held |= state.is_out and not turn.unattended  # it costs most of a new one
    if not is_wreck:
        return [state.value if state.step > Damage.HEAVY.step else f"{state} damage"]
    wear_down(turn.rules, unit, turn.rules.integer("coopers.condition", "recovery"))
    return [f"destroyed, and recovered at condition {condition_of(turn.rules, unit)}"]
