"""The figures that the worked examples quote, read from the story as the engine played it."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Fate, Part
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.journal import RollRecord
from kitgen.model.money import ZERO, percent_of
from kitgen.model.names import title
from kitgen.model.people import Role
from kitgen.model.roster import Founding
from kitgen.model.wording import cbills, counted, listed, signed, true_minus
from kitgen.model.working import MoneyLine, total_amount, total_value
from kitgen.packs.atb.booklet.story import Story, begin, play
from kitgen.packs.atb.company.founding import found_company
from kitgen.packs.atb.company.rating import assess
from kitgen.packs.atb.contracts.pay import prospect
from kitgen.packs.base.battles.resolving import odds, strength
from kitgen.packs.base.game import skills_text
from kitgen.packs.base.money import costs
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.roster.skills import level_of, staff
from kitgen.packs.base.workshop import repairs
from kitgen.packs.base.workshop.repairs import workshop_of
from kitgen.packs.pack import Pack
from kitgen.rules.figures import Listing
from kitgen.rules.rulebook import Rules

Figures = dict[str, str | int | Listing]
# In another year, the dice may tell a story with a part missing, such as a commander on foot.
_SEEDS = ("353", "63", "227", "399")
_OFFICER_SKILLS = ("leadership", "tactics", "strategy")
# What the examples call a roll, by the end of its subject.
_STEP_NAMES = {
    "ally-skill": "Allies’ skill",
    "ally-quality": "Allies’ quality",
    "enemy-skill": "Enemy’s skill",
    "enemy-quality": "Enemy’s quality",
    "rating": "Clause for the rating",
    "enemy": "Clause for the enemy",
    "jumps": "Extra jumps",
}


def figures(rules: Rules, year: int) -> Figures:
    return telling(rules, year)[1]


def telling(rules: Rules, year: int) -> tuple[str, Figures]:
    """The first seed whose story is whole, and its figures."""
    for seed in _SEEDS[:-1]:
        with suppress(KitgenError):
            return seed, _figures_of(play(rules, year, seed))
    return _SEEDS[-1], _figures_of(play(rules, year, _SEEDS[-1]))


def the_same_company(rules: Rules, year: int, pack: Pack) -> tuple[Turn, Company]:
    """Newly founded, for the examples of another pack."""
    turn, company = begin(rules, year, telling(rules, year)[0], pack)
    found_company(turn, company, Founding())
    return turn, company


def _figures_of(story: Story) -> Figures:
    parts = (_founder, _company, _offer, _pay, _week, _forces, _field, _outcome, _repair)
    return {key: figure for part in parts for key, figure in part(story).items()}


def _founder(story: Story) -> Figures:
    rules, company = story.turn.rules, story.founded
    leader, mech = company.leader, company.unit_of(company.commander or "")
    if not (leader and mech):
        raise KitgenError("The commander of the examples has no ’Mech.")
    level = _roll(story, "company.skill-level", "warrior-1")
    model = _roll(story, "rat.", "warrior-1")
    held = ((skill, getattr(leader, skill)) for skill in _OFFICER_SKILLS)
    return {
        "company": company.name,
        "commander": leader.name,
        "level-roll": _told(rules, level),
        "skills": skills_text(leader.skills),
        "level": level_of(rules, leader).label,
        "officer-skills": listed(f"{skill.title()} {points}" for skill, points in held if points),
        "abilities": listed(leader.abilities) or "none",
        "weight-roll": _told(rules, _roll(story, "company.random-mech", "warrior-1.weight")),
        "quality-roll": _told(rules, _roll(story, "company.random-mech", "warrior-1.quality")),
        "unit-table": rules.table(_table_of(model)).spec.title.partition(",")[0],
        "model-roll": _sum(model),
        "mech": mech.name,
    }


def _company(story: Story) -> Figures:
    rules, company = story.turn.rules, story.founded
    lines = assess(rules, story.turn.campaign, company).lines
    bills = costs.running_costs(rules, company)
    roster = [
        (pilot.name, skills_text(pilot.skills), unit.name, str(unit.tons), f"{unit.price:,.0f}")
        for unit in company.units.values()
        if (pilot := company.pilot_of(unit))
    ]
    prices = sum((unit.price for unit in company.units.values()), ZERO)
    roster.append(
        ("In all", "", "", str(sum(u.tons for u in company.units.values())), f"{prices:,.0f}")
    )
    score = [(line.label, line.working, true_minus(line.value)) for line in lines]
    return {
        "roster": Listing("", ("Warrior", "Skills", "’Mech", "Tons", "Price"), roster),
        "staff": listed(_staff(rules, company)),
        "rating-lines": Listing("", ("Line", "Working", "Points"), score),
        "points": total_value(lines),
        "rating": company.rating.value,
        "bill-lines": account(bills, ("In all", total_amount(bills))),
        "value": cbills(sum((sale_value(rules, unit) for unit in company.units.values()), ZERO)),
    }


def _staff(rules: Rules, company: Company) -> Iterable[str]:
    for role in (Role.TECH, Role.DOCTOR, Role.ADMIN):
        levels = [level_of(rules, person).label for person in staff(rules, company, role).values()]
        for level in dict.fromkeys(levels):
            yield counted(levels.count(level), f"{level} {role.value}")


def _offer(story: Story) -> Figures:
    rules, contract = story.turn.rules, story.contract
    rolls = [
        (_step_name(rules, roll, contract.id), _sum(roll), _result(rules, roll))
        for roll in story.turn.rolls
        if roll.key.startswith(str(contract.offered)) and contract.id in roll.key
        if _table_of(roll) not in ("contract.intel", "contract.world", "world.frontier")
        and ".true" not in roll.key
    ]
    return {
        "offer-rolls": Listing("", ("Roll", "Dice", "Result"), rolls),
        "transport-roll": _explained(rules, _roll(story, "contract.clauses", ".transport")),
        "employer": contract.employer.name,
        "world": contract.world,
        "months": counted(contract.months, "month"),
        "jumps": counted(contract.jumps, "jump"),
        "founded": long_date(contract.offered),
        "end": long_date(contract.term[1]),
        "start": long_date(contract.term[0]),
    }


def _pay(story: Story) -> Figures:
    contract, pay = story.contract, story.contract.pay
    assert pay
    fee = pay.fee.model_copy(update={"amount": -pay.fee.amount})
    due = [payment for payment in pay.schedule if payment.due > contract.offered]
    outlook = prospect(story.turn.rules, story.founded, contract, contract.offered)
    return {
        "monthly-base": cbills(pay.monthly_base),
        "factors": " × ".join(str(factor.value) for factor in pay.factors),
        "fare": cbills(pay.fare),
        "pay-lines": account([*pay.lines, fee], ("Net pay", pay.net)),
        "advance": cbills(pay.net - sum(payment.amount for payment in due)),
        "instalment": cbills(due[0].amount),
        "first-payday": long_date(due[0].due),
        "paydays": counted(outlook.months_away, "month"),
        "profit": true_minus(cbills(outlook.profit)),
    }


def _week(story: Story) -> Figures:
    rules, battle = story.turn.rules, story.prepared
    return {
        "morale-roll": _explained(rules, _roll(story, "morale.roll")),
        "morale": story.contract.secret.morale.label,
        "event-roll": _told(rules, _roll(story, "event.roll")),
        "lance": battle.lance_name,
        "lance-units": _names(battle.friends_of(Part.OWN).values()),
        "lance-tons": sum(unit.tons for unit in battle.friends_of(Part.OWN).values()),
        "lance-class": battle.lance_weight.label,
        "battle-roll": _told(rules, _roll(story, "battle.type")),
        "day-roll": _told(rules, _roll(story, "battle.day")),
        "day": long_date(battle.date),
    }


def _forces(story: Story) -> Figures:
    rules, battle = story.turn.rules, story.prepared
    rolled = battle.fit.enemies if battle.fit else list(battle.enemies.values())
    ours, theirs = strength(rules, battle.friends.values()), strength(rules, rolled)
    rolled_odds = 100 * ours // max(1, theirs)
    share = rules.row("fit.share", rolled_odds).number("share")
    share = percent_of(share, int(rules.option("opfor-share")))
    lances = (
        roll
        for roll in story.turn.rolls
        if _table_of(roll) in ("opfor.weights", "opfor.star-weights")
    )
    return {
        "attached": _names(battle.friends_of(Part.ATTACHED).values()) or "none",
        "lances-roll": _told(rules, _roll(story, "opfor.lances")),
        "weights": listed(roll.result for roll in lances if ".lance-" in roll.key),
        "reinforcements-roll": _told(rules, _roll(story, "reinforce.bot")),
        "rolled": counted(len(rolled), "unit"),
        "own-count": len(battle.friends),
        "own-strength": f"{ours:,}",
        "rolled-strength": f"{theirs:,}",
        "rolled-odds": rolled_odds,
        "share": f"{share:.0f}",
        "wanted": f"{percent_of(Decimal(ours), share):,.0f}",
        "fitted": _names(battle.enemies.values()),
        "fitted-strength": f"{strength(rules, battle.enemies.values()):,}",
    }


def _field(story: Story) -> Figures:
    field, orders = story.prepared.field, story.prepared.orders
    assert field
    assert orders
    return {
        "edge": field.own_zone.label.lower(),
        "terrain": field.terrain.label,
        "light": field.light.label.lower(),
        "weather": field.weather.label.lower(),
        "hexes": f"{field.width} × {field.height}",
        "sheets": f"{field.sheets_across} × {field.sheets_down}",
        "to-win": listed(f"{g.verb.lower()} {g.count} of {g.of} {g.what}" for g in orders.to_win),
        "to-lose": listed((f"{g.count} of {g.of} {g.what}" for g in orders.to_lose), "or"),
        "battle": story.prepared.scenario_name,
        "leadership": orders.leadership,
        "win-working": listed(goal.working for goal in orders.to_win),
        "lose-working": listed(goal.working for goal in orders.to_lose),
        "turns": orders.turn_limit,
    }


def _outcome(story: Story) -> Figures:
    rules, battle, result = story.turn.rules, story.fought, story.fought.result
    assert result
    wrecks = {
        key: unit_result
        for key, unit_result in result.unit_results.items()
        if key in battle.enemies
    }
    taken = [
        battle.enemies[key]
        for key, unit_result in wrecks.items()
        if unit_result.fate is Fate.SALVAGED
    ]
    tally = result.salvage
    return {
        "odds": odds(rules, story.prepared),
        "outcome-roll": _told(rules, _roll(story, "auto.result")),
        "kills": counted(len(wrecks), "enemy unit"),
        "damage": _damage(battle),
        "score": true_minus(signed(total_value(result.score_lines))),
        "wrecks": cbills(sum((unit_result.value for unit_result in wrecks.values()), ZERO)),
        "salvage": f"{story.contract.clauses.salvage}%",
        "allowance": cbills(tally.allowance if tally else ZERO),
        "salvaged": _names(taken) or "nothing",
        "salvaged-value": cbills(tally.taken if tally else ZERO),
        "ammunition": counted(
            sum(unit_result.ammo or 0 for unit_result in result.unit_results.values()), "ton"
        ),
        "rearming": cbills(-sum((c.amount for c in result.cash_lines if "mmuni" in c.label), ZERO)),
    }


def _damage(battle: Battle) -> str:
    assert battle.result
    unit_results = battle.result.unit_results
    own = battle.friends_of(Part.OWN).items()
    return listed(f"{unit.name} ({unit_results[key].state.label})" for key, unit in own)


def _repair(story: Story) -> Figures:
    """Of the worst damage that the lance brought home."""
    rules, campaign = story.turn.rules, story.turn.campaign
    company = campaign.companies[story.contract.company]
    damaged = [unit for unit in company.units.values() if unit.pilot and repairs.needs_repair(unit)]
    techs = list(staff(rules, company, Role.TECH).values())
    if not (damaged and techs):
        raise KitgenError("The company of the examples has nothing to repair.")
    unit = max(damaged, key=lambda unit: unit.state.step)
    workshop, tech = workshop_of(rules, campaign, company), level_of(rules, techs[0])
    lines = repairs.cost_lines(rules, workshop, unit)
    days = repairs.day_lines(rules, workshop, unit, tech)
    return {
        "patient": unit.name,
        "state": unit.state.label,
        "workshop": workshop.step,
        "parts-level": workshop.parts_level,
        "tech": tech.label,
        "repair-lines": account(lines, ("In all", total_amount(lines))),
        "repair-time": listed(f"{line.value} for {line.label.lower()}" for line in days),
        "repair-days": counted(total_value(days), "day"),
    }


def account(lines: Iterable[MoneyLine], total: tuple[str, Decimal]) -> Listing:
    rows = [(line.label, line.working, true_minus(cbills(line.amount))) for line in lines]
    return Listing("", ("Line", "Working", "C-bills"), [*rows, (total[0], "", cbills(total[1]))])


def _names(units: Iterable[Combatant]) -> str:
    models = Counter(unit.name for unit in units)
    return listed(f"{name} × {number}" if number > 1 else name for name, number in models.items())


def _table_of(roll: RollRecord) -> str:
    return roll.key.split("/")[1]


def _roll(story: Story, table: str, subject: str = "") -> RollRecord:
    """The one that stood, after any rerolls."""
    for roll in reversed(story.turn.rolls):
        if _table_of(roll).startswith(table) and roll.key.partition("#")[0].endswith(subject):
            return roll
    raise KitgenError(f"The company of the examples never rolls on {table}.")


def _step_name(rules: Rules, roll: RollRecord, offer: str) -> str:
    end = roll.key.partition("#")[0].rpartition(offer)[2].lstrip("./")
    name = rules.table(_table_of(roll)).spec.title
    return _STEP_NAMES.get(end) or title(end) or name.partition(" of ")[0]


def _sum(roll: RollRecord) -> str:
    """`7 − 1 = 6`, or the dice alone."""
    terms = [*roll.modifiers.values(), roll.total - roll.natural - sum(roll.modifiers.values())]
    added = "".join(f" {'+' if term > 0 else '−'} {abs(term)}" for term in terms if term)
    return f"{roll.natural}{added} = {true_minus(roll.total)}" if added else str(roll.natural)


def _result(rules: Rules, roll: RollRecord) -> str:
    if not roll.result:
        return str(max(0, roll.total))
    rows = (row for column in rules.table(_table_of(roll)).columns for row in column.rows)
    row = next((row for row in rows if row.result == roll.result), None)
    if row and _table_of(roll) == "contract.location":  # the book gives its dice, not its names
        return row.text("jumps")
    return row.label if row else title(roll.result)


def _told(rules: Rules, roll: RollRecord) -> str:
    return f"{_sum(roll)}: {_result(rules, roll)}"


def _explained(rules: Rules, roll: RollRecord) -> str:
    """With the reason for each modifier."""
    terms = [f"{true_minus(signed(n))} ({label})" for label, n in roll.modifiers.items()]
    if not terms:
        return _told(rules, roll)
    total = f"{true_minus(roll.total)}: {_result(rules, roll)}"
    return f"{roll.natural}, with {listed(terms)}. That makes {total}"
