"""A company's tally for a mission: reading it, and the losses, Honour, pay and XP that follow."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from typing import Annotated, ClassVar, TypeVar

from pydantic import Field

from kitgen.engine.turn import OVERRULING, Turn
from kitgen.model.arguments import Arguments, FromFile, Positional, Shown
from kitgen.model.campaign import Books, CampaignState, ClosedMonth
from kitgen.model.company import Casualty, Company
from kitgen.model.effects import Trigger
from kitgen.model.errors import Code, KitgenError
from kitgen.model.fields import Name, Text
from kitgen.model.form_fields import COMPANY, seal
from kitgen.model.messages import Command, Message, sentences
from kitgen.model.money import instalments
from kitgen.model.names import find, slug
from kitgen.model.people import FATAL_HITS, Hits
from kitgen.model.record_sheet import joined
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import counted
from kitgen.model.working import total_value
from kitgen.packs.base.amending.records import note_everything, what_changed
from kitgen.packs.base.battles.aftermath import full_load
from kitgen.packs.base.battles.reporting import Result
from kitgen.packs.base.house.triggers import fire
from kitgen.packs.base.roster.healing import roll_injury
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.packs.coopers import reputation
from kitgen.packs.coopers.applications import per_kill
from kitgen.packs.coopers.missions import find_portion
from kitgen.packs.coopers.points import Supplies
from kitgen.packs.coopers.state import (
    CR,
    ID,
    Application,
    Credits,
    Deeds,
    Mission,
    Progress,
    Tally,
    TroopResult,
    Vehicle,
    Victim,
    cr,
    in_cbills,
    in_credits,
    post,
    publish,
    vehicle_of,
    world_of,
    write_to,
)
from kitgen.packs.coopers.troops import seat_the_idle
from kitgen.packs.coopers.vehicles import condition_of, wear_down
from kitgen.rules.rulebook import Rules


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
        fire(Trigger.BATTLE, turn, company, f"{mission_id}-{company.id}")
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
    if cost := in_credits(rules, tons * price):
        turn.report(f"Ammunition costs {cr(cost)}, for {counted(tons, 'ton')}.", company)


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


T = TypeVar("T")
Number = Annotated[int, Field(ge=0, le=1000)]
Waiting = Annotated[str | None, Positional(), Shown("MISSION")]


class Report(Arguments, FromFile):
    document: ClassVar[str] = "tally"

    mission: Waiting = None
    result: Result
    objectives: Number = Field(default=0, description="Key objectives taken single-handed.")
    kills: Annotated[dict[Victim, Number], Shown("KIND=N")] = Field(
        default_factory=dict,
        description="By fire: troops, afv, veteran-troops, veteran-afv, elite-troops or elite-afv.",
    )
    close: Annotated[dict[Victim, Number], Shown("KIND=N")] = Field(
        default_factory=dict, description="Kills in close combat, of the same kinds."
    )
    award: Annotated[dict[str, Number], Shown("AWARD=N")] = Field(
        default_factory=dict, description="Honour for bravery, skill or tactics."
    )
    misdeed: Annotated[dict[str, Number], Shown("MISDEED=N")] = Field(
        default_factory=dict,
        description="How many: own-troops, allies, civilians, rear-hit, close-combat, broken, "
        "gossip, serious-gossip, grave-gossip, or casualties (default: the TUs put out).",
    )
    damage: Annotated[dict[str, Damage], Shown("UNIT=STATE")] = Field(default_factory=dict)
    detail: Annotated[dict[str, Name], Shown("UNIT=TEXT")] = Field(
        default_factory=dict,
        description='New damage, as in "T1=turret jammed". Players read it until it is repaired.',
    )
    recovered: Annotated[list[str], Shown("UNIT")] = Field(
        default_factory=list, description="Destroyed, but brought home."
    )
    hits: Annotated[dict[str, Hits], Shown("PERSON=N")] = Field(
        default_factory=dict, description="All hits on the record sheet. The sixth kills."
    )
    ammo: Annotated[dict[str, Annotated[int, Field(ge=0, le=100)]], Shown("UNIT=TONS")] = Field(
        default_factory=dict, description="Tons to pay for, if not all that it carries."
    )
    bonus: Annotated[Credits, CR] = Field(default=0, description="Earned by a written clause.")
    notes: Text = Field(default="", description="The story, in Markdown. Everyone reads it.")

    @classmethod
    def admit_form(
        cls,
        campaign: CampaignState,
        printed_for: Mapping[str, str],
        seal: str,
        closed: Iterable[ClosedMonth] = (),
    ) -> None:
        key, company = printed_for.get("mission", ""), printed_for.get(COMPANY, "")
        mission = world_of(campaign).missions.get(key)
        if not mission or company not in mission.tallies or seal_of(mission, company) != seal:
            cause = f"The tally is for {key.upper()} of a past month or another campaign."
            raise KitgenError(cause, Message("Print a new one with {}.", Command("print", "tally")))


def seal_of(mission: Mission, company: str) -> str:
    return seal(mission.title, mission.day, company, list(mission.tallies[company].fielded))


def waiting_for(books: Books, company: Company) -> list[str]:
    tallies = {key: each.tallies.get(company.id) for key, each in world_of(books).missions.items()}
    return [key for key, tally in tallies.items() if tally and tally.achieved is None]


def find_waiting(books: Books, company: Company, typed: str | None) -> tuple[str, Mission]:
    waiting = waiting_for(books, company)
    if typed is None and len(waiting) != 1:
        fix = f"Name one: {', '.join(waiting)}." if waiting else Message("See {mission.list}.")
        raise KitgenError(f"{company.name} has {len(waiting) or 'no'} missions to report.", fix)
    key, mission, _ = find_portion(books, typed or waiting[0])
    if key not in waiting and company.id in mission.tallies:
        cause = f"{company.name} has reported on {mission.title} already."
        raise KitgenError(cause, Message("{mission.amend} corrects it."))
    if key not in waiting:
        cause = f"{company.name} has not been mustered for {mission.title}."
        raise KitgenError(cause, Message("That happens on its day, or by {mission.muster}."))
    return key, mission


@contextmanager
def at(*place: str) -> Iterator[None]:
    """Say which answer a refusal is about, so that a file can give its line or box."""
    try:
        yield
    except KitgenError as error:
        raise KitgenError(replace(problem, at=place) for problem in error.problems) from None


def _keyed(field: str, typed: Mapping[str, T], names: Mapping[str, list[str]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for text, value in typed.items():
        with at(field, text):
            key = find(text, names, field if field in ("award", "misdeed") else "fielded TU")
            if key in found:
                raise KitgenError(f"'{text}' is given twice.", "Keep one of them.")
            found[key] = value
    return found


def read_unit_results(
    tally: Tally, typed: Report, earlier: Mapping[str, TroopResult]
) -> dict[str, TroopResult]:
    """What was typed, over any that were entered earlier."""
    names = {
        key: [*filter(None, (tu.name, tu.name.split()[-1], tu.unit, tu.machine)), f"t{number}"]
        for number, (key, tu) in enumerate(tally.fielded.items(), start=1)
    }
    seats = {tu.unit: key for key, tu in tally.fielded.items() if tu.unit}

    def read(field: str, answers: Mapping[str, T]) -> dict[str, T]:
        return _keyed(field, {seats.get(slug(k), k): v for k, v in answers.items()}, names)

    unit_results = {key: earlier.get(key, TroopResult()).model_copy() for key in names}
    for key, state in read("damage", typed.damage).items():
        unit_results[key].state = state or Damage.UNDAMAGED
        unit_results[key].recovered &= unit_results[key].state.is_out
    for key, detail in read("detail", typed.detail).items():
        unit_results[key].detail = detail or ""
    for key, hits in read("hits", typed.hits).items():
        unit_results[key].hits = hits or None
    for key, tons in read("ammo", typed.ammo).items():
        unit_results[key].ammo = tons
    for key in read("recovered", dict.fromkeys(typed.recovered)):
        if not unit_results[key].state.is_out:
            cause = f"{tally.fielded[key].name} is marked as recovered, but not as destroyed."
            raise KitgenError(cause, "Give its damage too.")
        unit_results[key].recovered = True
    return unit_results


def read_awards(turn: Turn, company: Company, typed: Mapping[str, int]) -> dict[str, int]:
    rows = {row.key: row for row in turn.rules.column("coopers.awards").rows}
    awards = _keyed("award", typed, {key: [row.label] for key, row in rows.items()})
    for key, points in awards.items():
        least, most = rows[key].integer("least"), rows[key].integer("most")
        if points and not least <= points <= most:
            with at("award", key):
                cause = f"The award for {key} is {least} to {most} (coopers.honour), not {points}."
                turn.forbid(company, cause)
    return awards


def read_misdeeds(turn: Turn, typed: Mapping[str, int]) -> dict[str, int]:
    rows = turn.rules.column("coopers.notoriety").rows
    return _keyed("misdeed", typed, {row.key: [row.label] for row in rows})


def check_objectives(turn: Turn, mission: Mission, taken: int) -> None:
    """Each earns Honour and perhaps a bonus, so a slip here would be paid for."""
    if taken > mission.objectives > 0 and not turn.roller.reason:
        raise KitgenError(
            f"{mission.title} was posted with only {mission.objectives} key objectives.",
            sentences("Give no more than that.", OVERRULING),
            Code.FORBIDDEN,
        )


def report(turn: Turn, company: Company, typed: Report) -> None:
    """Enter one company's tally for a mission. A TU that is not mentioned comes back unhurt."""
    key, mission = find_waiting(turn.campaign, company, typed.mission)
    tally = mission.tallies[company.id]
    unit_results = read_unit_results(tally, typed, {})
    misdeeds = read_misdeeds(turn, typed.misdeed)
    misdeeds.setdefault(
        "casualties", sum(unit_result.is_casualty for unit_result in unit_results.values())
    )
    check_objectives(turn, mission, typed.objectives)
    deeds = Deeds(
        objectives=typed.objectives,
        kills=counts_given(typed.kills),
        close=counts_given(typed.close),
        awards=counts_given(read_awards(turn, company, typed.award)),
        misdeeds=counts_given(misdeeds),
        bonus=typed.bonus,
    )
    tally.achieved, tally.notes = typed.result is Result.VICTORY, typed.notes
    reputation.score(turn.rules, mission, tally, deeds)
    _pay(turn, company, mission, deeds)
    book_losses(turn, company, key, mission, unit_results)
    turn.campaign.prompts.pop(f"{key}-{company.id}", None)
    if all(each.achieved is not None for each in mission.tallies.values()):
        _close(turn, mission)


def counts_given(counts: Mapping[T, int]) -> dict[T, int]:
    return {key: counts[key] for key in sorted(counts, key=str) if counts[key]}


def paying_deal(mission: Mission, company: Company) -> Application | None:
    """None for a company that sent nobody."""
    deals = mission.applications(Progress.ENGAGED) if mission.tallies[company.id].fielded else []
    return next((each for each in deals if company.id in each.companies), None)


def bonuses(rules: Rules, deal: Application, deeds: Deeds) -> tuple[int, Decimal]:
    """As earned, and as paid."""
    kills = sum(deeds.kills.values()) + sum(deeds.close.values())
    earned = kills * per_kill(rules, deal) + deeds.bonus
    # Each partner has its own share of the cap, so that one's bonuses say nothing of another's.
    return earned, min(Decimal(earned), Decimal(deal.bonuses) / len(deal.companies))


def _pay(turn: Turn, company: Company, mission: Mission, deeds: Deeds) -> None:
    if (deal := paying_deal(mission, company)) is None:
        write_to(turn, company, f"You sent nobody to {mission.title}, and are not paid.")
        return
    place, count = deal.companies.index(company.id), len(deal.companies)
    fee = instalments(in_cbills(turn.rules, deal.fee), count)[place]
    turn.post(company, fee, "mission-pay", f"Fee for {mission.title}")
    earned, bonus = bonuses(turn.rules, deal, deeds)
    post(turn, company, bonus, "mission-pay", f"Bonuses for {mission.title}")
    if deeds.bonus and bonus < earned:
        turn.warn(f"Bonuses of {cr(earned)} were earned, and the terms cap them at {cr(bonus)}.")
    extra = f", and {cr(bonus)} in bonuses" if bonus else ""
    paid = cr(Decimal(deal.fee) / count)
    write_to(turn, company, f"{mission.employer} pays {paid} for {mission.title}{extra}.")


def _close(turn: Turn, mission: Mission) -> None:
    """Only now, since Honour gives the valuation away."""
    mission.over = True
    for key, tally in mission.tallies.items():
        company = turn.campaign.companies[key]
        reputation.add_to_totals(company, tally)
        publish(
            turn,
            f"{company.name} {'achieves' if tally.achieved else 'fails'} {mission.title}, earning "
            f"{total_value(tally.honour)} Honour and {total_value(tally.notoriety)} Notoriety.",
        )
