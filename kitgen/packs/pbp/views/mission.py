"""The mission briefing for the forum, with the support that was bought."""

from collections.abc import Iterator

from kitgen.model.battle import Goal, Part
from kitgen.model.dates import long_date
from kitgen.model.wording import counted, with_sign
from kitgen.packs.base.papers.briefing.common import conditions_of
from kitgen.packs.base.papers.common.engagement import Engagement, crew_of, movement, skills
from kitgen.packs.pbp import posts
from kitgen.packs.pbp.characters import perks_of, unit_roll_target
from kitgen.packs.pbp.listings import support_status
from kitgen.packs.pbp.state import Mission, SupportKind, read
from kitgen.packs.pbp.views.company import points_field
from kitgen.packs.pbp.views.handout import Column, Handout, Section, cells, figure
from kitgen.views.frame import Field
from kitgen.views.request import Request


def missions(request: Request) -> list[str]:
    """Those that wait, or else the latest."""
    battles = request.books().battles_of(request.find_company())
    if waiting := [battle.id for battle in battles if battle.is_waiting]:
        return waiting
    latest = next(request.battles(), None)
    return [latest.record.id] if latest else []


def mission_view(request: Request) -> Handout:
    fight = Engagement.find(request)
    battle, mission = fight.battle, read(fight.battle, Mission)
    frame = fight.frame(
        "mission",
        document="Mission briefing",
        form="Form F-4",
        deck=f"{fight.deck} for {battle.employer}",
        fields=[
            Field("Date", long_date(battle.date)),
            Field("World", battle.world),
            Field("Enemy", battle.enemy),
        ],
        key=points_field(fight.company),
    )
    sections = [_objectives(fight), _ground(fight), _force(fight), _support(fight, mission)]
    sections.append(_contacts(fight))
    if mission.guests:
        sections.append(_guests(fight, mission))
    if request.is_for_gm:
        sections.append(_opfor(fight))
    return Handout(frame, tuple(sections))


def _objectives(fight: Engagement) -> Section:
    def worded(goal: Goal) -> str:
        return f"{goal.verb} {goal.count} of {goal.of} {goal.what}"

    rules, orders, field = fight.rules, fight.orders, fight.field
    rows = [
        *(("To win", worded(goal)) for goal in orders.to_win),
        *(("Defeat", worded(goal)) for goal in orders.to_lose),
        ("You start", f"{field.own_zone.label}; home is {field.own_home.label.lower()}"),
        ("They start", field.enemy_zone.label),
    ]
    if orders.at_time:
        rows.append((f"After turn {orders.turn_limit}", orders.at_time))
    each, victory = (rules.integer("pbp.unit-points", key) for key in ("objective", "victory"))
    reward = (
        f"Each objective met earns {counted(each, 'unit point')}, and a victory {victory} more."
    )
    columns = (Column("Order", 20), Column("Terms"))
    return Section(
        "Objectives", columns, cells(rows), note=" ".join([*orders.notes, reward]), is_half=True
    )


def _ground(fight: Engagement) -> Section:
    rows = [(line.label, f"{line.value}. {line.effect}") for line in conditions_of(fight)]
    return Section(
        "Conditions", (Column("Item", 17), Column("In force")), cells(rows), is_half=True
    )


def _force(fight: Engagement) -> Section:
    rules, company, battle = fight.rules, fight.company, fight.battle
    units = {k: u for k, u in battle.friends.items() if u.player_runs or u.part is Part.ATTACHED}
    led = next((u for u in units.values() if u.pilot and u.pilot == company.commander), None)
    rows = []
    for key, unit in units.items():
        # Guests, attached units and support go with those who start the battle.
        is_loose = not unit.reinforcement and led is not None and not led.reinforcement
        with_co = led is not None and (unit.group == led.group or is_loose)
        perks = [
            p.name + " (EW)" * p.ew for p in perks_of(company.units.get(key), unit.pilot or "")
        ]
        bonus = with_sign(posts.initiative(rules, company, with_co=with_co))
        facts = (skills(unit), movement(unit), unit.turn, bonus, ", ".join(perks))
        rows.append((unit.tag, unit.name, crew_of(unit), *facts))
    columns = (
        Column("ID", 10),
        Column("Unit", 44),
        Column("Pilot", 40),
        Column("G/P", 10),
        Column("Move", 15),
        figure("Turn", 11),
        figure("Init.", 11),
        Column("Perks"),
    )
    others = [unit for key, unit in battle.friends.items() if key not in units]
    note = f"The GM runs {counted(len(others), 'more friendly unit')}." if others else ""
    return Section("Your force", columns, cells(rows), note=note)


def _support(fight: Engagement, mission: Mission) -> Section:
    rules, target = fight.rules, unit_roll_target(fight.rules, fight.company)
    rows = []
    for kind in SupportKind:
        row = rules.row("pbp.support", kind)
        lost = f", {row.integer('if-lost')} more if lost" if row.integer("if-lost", 0) else ""
        needs = None if target is None else target + row.integer("modifier")
        status = support_status(mission, kind) or "Not asked for"
        rows.append((row.label, f"{row.integer('points')}{lost}", needs, status))
    columns = (
        Column("Support"),
        Column("Unit points", 36),
        figure("Unit Roll", 20),
        Column("Status", 60),
    )
    return Section("Support", columns, cells(rows), aside="one attempt each; a failure is free")


def _contacts(fight: Engagement) -> Section:
    rows = [(c.group, c.weight.label, c.units) for c in fight.battle.contacts]
    return Section(
        "Contacts",
        (Column("Group"), Column("Weight", 30), figure("Units")),
        cells(rows),
        note="The GM names each enemy when it is detected.",
    )


def _guests(fight: Engagement, mission: Mission) -> Section:
    def rows() -> Iterator[tuple[object, ...]]:
        for guest in mission.guests:
            lender = fight.found.books.companies.get(guest.lender or "")
            yield guest.name, lender.name if lender else "Freelance", guest.fee, guest.terms

    columns = (Column("Name", 42), Column("From", 40), figure("Fee", 28), Column("Terms"))
    return Section("Drafted and lent", columns, cells(rows()), aside="for this mission only")


def _opfor(fight: Engagement) -> Section:
    rows = [
        (unit.tag, unit.name, unit.group, skills(unit), movement(unit), unit.zone.label, unit.turn)
        for unit in fight.battle.enemies.values()
    ]
    columns = (
        Column("ID", 10),
        Column("Unit"),
        Column("Group", 40),
        Column("G/P", 10),
        Column("Move", 15),
        Column("From", 22),
        figure("Turn", 11),
    )
    return Section("OpFor", columns, cells(rows), aside="secret until detected")
