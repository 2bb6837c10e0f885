"""Who the company's villains are: those that the GM names, and the opposing commanders."""

from collections.abc import Iterator
from difflib import get_close_matches

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.names import new_id, slug
from kitgen.model.villain import START, Returns, Ruling, Villain
from kitgen.model.wording import listed
from kitgen.packs.base.battles.forces import level_of_enemy, read_skills
from kitgen.packs.base.game import Skills
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.base.roster.skills import starting_skills
from kitgen.packs.base.universe.machines import listed_model, specify
from kitgen.rules.adventure import episode_id
from kitgen.rules.rulebook import Rules
from kitgen.rules.villains import Particulars

NONE = "none"
_ALIKE = 0.8  # of two names, for one to be a slip of the pen


def mistakes_in(rules: Rules, written: Particulars) -> Iterator[Problem]:
    try:
        if written.unit and not written.tons:
            listed_model(rules, written.unit, "For one of your own, give its tons too.")
    except KitgenError as error:
        yield from (Problem(p.cause, p.fix, ("unit",)) for p in error.problems)
    try:
        if written.skills:
            read_skills(rules, written.skills)
    except KitgenError as error:
        yield from (Problem(p.cause, p.fix, ("skills",)) for p in error.problems)
    if written.tons and not written.unit:
        yield Problem("There are tons, but no unit.", "Name its model too.", ("tons",))


def describe(turn: Turn, villain: Villain, written: Particulars) -> None:
    """What is left out stands. The word `none` takes a text or the abilities away."""
    refuse_if_any(mistakes_in(turn.rules, written))
    for part in ("reputation", "notes"):
        if text := getattr(written, part):
            setattr(villain, part, "" if text.lower() == NONE else text)
    if written.skills:
        villain.skills = list(read_skills(turn.rules, written.skills))
    if written.abilities:
        villain.abilities = [name for name in written.abilities if name.lower() != NONE]
    if written.unit:
        unit, held = specify(turn.rules, written.unit, tons=written.tons), villain.standing().unit
        if not held or (held.name, held.tons) != (unit.name, unit.tons):
            ruling = ruling_on(turn, villain)
            ruling.unit, ruling.state = unit, None
    villain.bounty = villain.bounty if written.bounty is None else written.bounty
    villain.returns = written.returns or villain.returns


def ruling_on(turn: Turn, villain: Villain) -> Ruling:
    latest = [START, *villain.in_order()][-1]
    return villain.rulings.setdefault(latest, Ruling(date=turn.today))


def known_as(rules: Rules, company: Company, name: str) -> str | None:
    """The id of one in play or in `house/`, unless the name could mean several."""
    keys = answering_to(rules, company, name)
    return keys[0] if len(keys) == 1 else None


def answering_to(rules: Rules, company: Company, name: str) -> list[str]:
    """By the whole name, or by its last words: `Kenji Sato` or `Sato` for `Tai-i Kenji Sato`."""
    names, wanted = names_of(rules, company), slug(name)
    if whole := [key for key, full in names.items() if wanted in (key, slug(full))]:
        return whole[:1]
    keys = [key for key, full in names.items() if wanted in _endings(full)]
    # A namesake whom the dice made must not take over a plot that was written before.
    own = [key for key in keys if not (key in company.villains and company.villains[key].is_rolled)]
    return own or keys


def names_of(rules: Rules, company: Company) -> dict[str, str]:
    names = {key: each.name for key, each in rules.villains.items()}
    return names | {key: each.name for key, each in company.villains.items()}


def _endings(name: str) -> list[str]:
    words = name.split()
    return [slug(" ".join(words[start:])) for start in range(len(words))]


def are_alike(one: str, other: str) -> bool:
    """One is a slip of the pen for the other, or for its last words, or has a title more."""
    shorter, longer = sorted((one, other), key=len)
    is_part = set(slug(shorter).split("-")) <= set(slug(longer).split("-"))
    return is_part or bool(get_close_matches(slug(shorter), _endings(longer), cutoff=_ALIKE))


def doubt_about(rules: Rules, company: Company, name: str) -> str:
    """A warning, if the name would make a new villain who is much like an old one."""
    if answering_to(rules, company, name):
        return ""
    near = [full for full in names_of(rules, company).values() if are_alike(name, full)]
    question = "Is the name spelt as you meant?"
    return f"{name} is a new villain, and not {listed(near, 'or')}. {question}" if near else ""


def require_one(rules: Rules, company: Company, name: str) -> None:
    if len(keys := answering_to(rules, company, name)) > 1:
        names = names_of(rules, company)
        raise KitgenError(
            f"'{name}' could be {listed((names[key] for key in keys), 'or')}.",
            "Give the whole name.",
        )


def cast(turn: Turn, company: Company, name: str) -> str:
    """The id of the villain of this name, who is made if there is none."""
    key = known_as(turn.rules, company, name)
    if key is None:
        if doubt := doubt_about(turn.rules, company, name):
            turn.warn(doubt)
        key = free_id(turn.rules, company, name)
        company.villains[key] = Villain(name=name)
    elif key not in company.villains:
        written = turn.rules.villains[key]
        if mistakes := list(mistakes_in(turn.rules, written)):
            whose = f"In the file of {written.name}, in house/villains/: "
            raise KitgenError(Problem(whose + each.cause, each.fix) for each in mistakes)
        company.villains[key] = Villain(name=written.name)
        describe(turn, company.villains[key], written)
    return key


def free_id(rules: Rules, company: Company, name: str) -> str:
    return new_id(name, {*company.villains, *rules.villains})


def officer_skills(rules: Rules, contract: Contract | None) -> Skills:
    better = rules.integer("villain.terms", "better")
    return starting_skills(rules, level_of_enemy(contract).shifted(better))


def commander_of(company: Company, contract: str) -> str | None:
    return next((key for key, each in company.villains.items() if contract in each.commands), None)


def give_command(turn: Turn, company: Company, key: str, contract: Contract) -> None:
    """A rolled commander whom the company never met is forgotten."""
    villain, old = company.villains[key], commander_of(company, contract.id)
    if old == key:
        return
    if old:
        relieved = company.villains[old]
        relieved.commands.remove(contract.id)
        is_needed = relieved.meetings or relieved.commands or is_on_the_field(turn, company, old)
        if relieved.is_rolled and not is_needed:
            del company.villains[old]
    villain.commands.append(contract.id)
    villain.side = contract.enemy.id
    villain.skills = villain.skills or list(officer_skills(turn.rules, contract))
    turn.report(f"{villain.name} is reported to command the enemy on {contract.world}.", company)


def is_on_the_field(turn: Turn, company: Company, key: str) -> bool:
    waiting = (battle for battle in turn.campaign.battles_of(company) if not battle.result)
    return any(unit.villain == key for battle in waiting for unit in battle.enemies.values())


def appoint_commanders(turn: Turn, campaign: CampaignState) -> None:
    for contract in list(campaign.contracts.values()):
        if contract.is_running:
            appoint_commander(turn, contract)


def answers_to(contract: Contract, typed: str) -> bool:
    names = (contract.id, contract.title, contract.usual_title, contract.world)
    return episode_id(typed) in map(
        slug, (*names, contract.mission_name, contract.secret.episode or "")
    )


def appoint_commander(turn: Turn, contract: Contract) -> None:
    rules, company = turn.rules, turn.campaign.companies[contract.company]
    for key, written in rules.villains.items():
        has_served = key in company.villains and company.villains[key].commands
        if written.commands and not has_served and answers_to(contract, written.commands):
            in_post = commander_of(company, contract.id)
            is_sound = not any(mistakes_in(rules, written))  # or every command would be refused
            if is_sound and (in_post is None or company.villains[in_post].is_rolled):
                give_command(turn, company, cast(turn, company, key), contract)
    if contract.standing or not rules.is_on("enemy-commanders"):
        return
    if not commander_of(company, contract.id):
        key = _old_foe(turn, company, contract) or _newcomer(turn, company, contract)
        give_command(turn, company, key, contract)


def _old_foe(turn: Turn, company: Company, contract: Contract) -> str | None:
    """The last commander stays while the company does. Elsewhere, the bitterest may follow it."""
    foes = {
        key: villain
        for key, villain in company.villains.items()
        if villain.side == contract.enemy.id
        and villain.returns is Returns.DICE
        # The appointment is public, so it must not give away what the GM has ruled.
        and villain.standing().is_at_large
        and villain.standing(as_known=True).is_at_large
    }
    if contract.is_local:
        earlier = contract.parent or next((p.contract for p in reversed(company.record)), None)
        if (key := commander_of(company, earlier or "")) in foes:
            return key
    met = [key for key, villain in foes.items() if villain.meetings]
    key = max(met, key=lambda key: foes[key].standing().grudge, default=None)
    if key and turn.roll("villain.command", f"enemy-of-{contract.id}").result == "old-foe":
        return key
    return None


def _newcomer(turn: Turn, company: Company, contract: Contract) -> str:
    name = roll_name(turn, company, f"enemy-of-{contract.id}")
    key = free_id(turn.rules, company, name)
    company.villains[key] = Villain(name=name, is_rolled=True)
    return key
