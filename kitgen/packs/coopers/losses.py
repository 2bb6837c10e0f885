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
from kitgen.packs.coopers.state import ID, Mission, Toll, Vehicle, vehicle_of
from kitgen.packs.coopers.troops import seat_the_idle
from kitgen.packs.coopers.vehicles import condition_of, wear_down
from kitgen.rules.adjusting import adjustable


def book_losses(
    turn: Turn, company: Company, mission_id: str, mission: Mission, tolls: dict[str, Toll]
) -> None:
    """`take_losses`, keeping on the tally what an amendment will need."""
    tally = mission.tallies[company.id]
    fighting = {*tally.fielded, *(tu.unit or "" for tu in tally.fielded.values())}
    for tu in tally.fielded.values():
        unit = company.units.get(tu.unit or "")
        tu.condition = unit.seen_by(ID, Vehicle).condition if unit else None
    with turn.recorder.result(f"{mission_id}-{company.id}"):
        everything = note_everything(turn.campaign, company, fighting)
        take_losses(turn, company, mission_id, mission, tolls)
    tally.reported, tally.before = turn.today, what_changed(everything, company)
    tally.tolls = {key: toll for key, toll in tolls.items() if toll != Toll()}


@adjustable
def take_losses(
    turn: Turn, company: Company, mission_id: str, mission: Mission, tolls: dict[str, Toll]
) -> None:
    rules, tons = turn.rules, 0
    for key, fielded in mission.tallies[company.id].fielded.items():
        toll, subject = tolls[key], f"{mission_id}.{company.id}.{key}"
        person, unit = company.people.get(key), company.units.get(fielded.unit or "")
        on_foot, fates = unit is None or unit.kind is UnitKind.INFANTRY, []
        if unit and toll.is_lost:
            del company.units[fielded.unit or ""]
            fates += [] if on_foot else ["vehicle lost"]
        elif unit and not on_foot:
            fates += _damage(turn, unit, toll)
            if toll.state is not Damage.DESTROYED:
                tons += full_load(rules, unit) if toll.ammo is None else toll.ammo
        elif toll.recovered:
            fates.append("put out, and recovered")

        if person and (toll.hits == FATAL_HITS or (on_foot and toll.is_lost)):
            company.fallen.append(Casualty(name=person.name, died=turn.today))
            strike_off(turn, company, key)
            fates.append("killed")
        elif person:
            dice = rules.row("coopers.troops", "experience").text()
            fielded.xp = turn.throw("coopers.experience", subject, dice)
            person.xp += fielded.xp
            if toll.hits and toll.hits > person.hits:
                person.hits, person.healing_since = toll.hits, turn.today
                roll_injury(turn, company, key, subject, toll.hits)
                fates.append(counted(toll.hits, "hit"))
        fielded.fate = "; ".join(fates)
        turn.report(f"{fielded.name}: {fielded.fate or 'unhurt'}, +{fielded.xp} XP.", company)
    seat_the_idle(company)
    price = rules.number("repair.job", "rearm")
    turn.post(company, -tons * price, "ammunition", f"Ammunition, {counted(tons, 'ton')}")


def _damage(turn: Turn, unit: Unit, toll: Toll) -> list[str]:
    """A destroyed vehicle that comes home is inoperable, and the worse for wear."""
    vehicle_of(unit).fought = turn.today
    is_wreck = toll.state is Damage.DESTROYED
    state = unit.state.worst(Damage.INOPERABLE if is_wreck else toll.state)
    if state is not Damage.UNDAMAGED:
        unit.detail = joined(unit.detail, toll.detail)
    if state is unit.state:
        return []
    unit.set_state(state)
    unit.damaged = turn.today
    unit.repair_held |= state.is_out and not turn.unattended  # it costs most of a new one
    if not is_wreck:
        return [state.value if state.step > Damage.HEAVY.step else f"{state} damage"]
    wear_down(turn.rules, unit, turn.rules.integer("coopers.condition", "recovery"))
    return [f"destroyed, and recovered at condition {condition_of(turn.rules, unit)}"]
