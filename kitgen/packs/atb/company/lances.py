"""Which lances can take the field (`lance.composition`), and how many must (`lance.required`)."""

from collections import Counter
from collections.abc import Sequence

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.people import Level
from kitgen.model.units import LanceRole, Unit
from kitgen.model.wording import counted
from kitgen.packs.atb.contracts.size import unit_count
from kitgen.packs.atb.points import Lances
from kitgen.packs.atb.records import Muster
from kitgen.packs.base.roster.crews import is_on_foot
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.lances import LINE_UNITS, is_carried, lance_weight
from kitgen.packs.base.roster.skills import level_of
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


def attachment(rules: Rules, contract: Contract) -> Row:
    """`lance.attached`: a mission's own row wins over the command rights."""
    table = rules.column("lance.attached")
    return table.get(contract.mission) or table.row(contract.clauses.command)


def size_range(rules: Rules, contract: Contract | None) -> range:
    """How many of the company's own units a lance may field."""
    attached = attachment(rules, contract).integer("units") if contract else 0
    least, most = rules.integer("lance.size", "least"), rules.integer("lance.size", "most")
    return range(max(1, least - attached), most - attached + 1)


def walkers(rules: Rules, company: Company, units: dict[str, Unit]) -> list[Unit]:
    """`infantry.deployment`: foot platoons with no transport, which only a Defend lance takes."""
    return [
        u for k, u in units.items() if is_on_foot(rules, u) and not is_carried(rules, company, k)
    ]


def muster(rules: Rules, company: Company, lance: str, contract: Contract | None) -> Muster:
    units = {k: unit for k, unit in company.units_in(lance).items() if is_fit(rules, company, unit)}
    pilots = [pilot for unit in units.values() if (pilot := company.pilot_of(unit))]
    points = Lances.of(rules)
    officers = [pilot for pilot in pilots if pilot.is_officer] or points.stand_ins(pilots)
    can_train = any(level_of(rules, o).step >= Level.VETERAN.step for o in officers)
    tons = sum(unit.tons for unit in units.values())
    weight = lance_weight(rules, tons)
    role = company.lances[lance].role
    sizes = size_range(rules, contract)

    size = len(units) - sum(is_carried(rules, company, key) for key in units)

    if points.always_ready(company, lance):
        problem = ""
    elif size < sizes.start:
        problem = f"has {counted(size, 'unit')} fit to fight, and needs {sizes.start}"
    elif size >= sizes.stop:
        problem = f"has {size} units, and there is room for {sizes.stop - 1}"
    elif not any(unit.kind in LINE_UNITS for unit in units.values()):
        problem = "has no ’Mech or vehicle fit to fight"
    elif not officers:
        problem = "has no officer fit to fight"
    elif weight is None:
        problem = f"weighs {tons} tons, which is too heavy"
    elif role is LanceRole.TRAINING and not can_train:
        problem = "needs a Veteran officer in order to train"
    elif role not in (LanceRole.DEFEND, LanceRole.RESERVE) and walkers(rules, company, units):
        problem = "has foot infantry with no transport, and so can only Defend"
    else:
        problem = ""
    officer = max(officers, key=lambda person: person.rank, default=None)
    return Muster(lance, role, units, size, tons, weight, officer, can_train, problem)


def mobile_limit(rules: Rules, company: Company) -> int:
    """`company.strategy`: the most Fight and Scout lances that the commander can direct."""
    strategy = company.leader.strategy if company.leader else 0
    return rules.integer("officer.skills", "lances") + strategy


def deployed(rules: Rules, company: Company, contract: Contract) -> list[Muster]:
    company = Lances.of(rules).serving(company, contract)
    field: list[Muster] = []
    room = mobile_limit(rules, company)
    for key, lance in company.lances.items():
        is_mobile = lance.role in (LanceRole.FIGHT, LanceRole.SCOUT)
        if lance.role is LanceRole.RESERVE or (is_mobile and not room):
            continue
        mustered = muster(rules, company, key, contract)
        if not mustered.problem:
            field.append(mustered)
            room -= is_mobile
    return field


def required_lances(rules: Rules, company: Company) -> int:
    by_size = unit_count(rules, company) // rules.integer("lance.required", "units-per-lance")
    return max(by_size, rules.integer("lance.required", "least"))


def required_role(rules: Rules, contract: Contract) -> LanceRole:
    return rules.row("contract.missions", contract.mission).choice(LanceRole, "role")


def required_in_role(rules: Rules, lances: int) -> int:
    return lances // rules.integer("lance.required", "lances-per-role")


def demands(
    rules: Rules, contract: Contract, subcontracts: Sequence[Contract] = ()
) -> tuple[int, Counter[LanceRole]]:
    """How many lances must deploy, and how many of them in which roles."""
    roles = Counter(required_role(rules, subcontract) for subcontract in subcontracts)
    roles[required_role(rules, contract)] += required_in_role(rules, contract.required_lances)
    return contract.required_lances + len(subcontracts), +roles


def shortfall(
    rules: Rules, company: Company, contract: Contract, subcontracts: Sequence[Contract] = ()
) -> int:
    """The larger of the two shortfalls, so that one missing lance is not punished twice."""
    fielded = Counter(lance.role for lance in deployed(rules, company, contract))
    lances, roles = demands(rules, contract, subcontracts)
    return max(lances - fielded.total(), (roles - fielded).total())


def describe_requirement(rules: Rules, contract: Contract, lances: int) -> str:
    role = required_role(rules, contract).label
    if contract.parent:
        return f"1 more lance, in the {role} role"
    in_role = required_in_role(rules, lances)
    return counted(lances, "lance") + (f", {in_role} of them in the {role} role" if in_role else "")


def describe_demands(rules: Rules, contract: Contract, subcontracts: Sequence[Contract]) -> str:
    own = describe_requirement(rules, contract, contract.required_lances)
    more = [
        f", and a {required_role(rules, sub).label} lance for {sub.title}" for sub in subcontracts
    ]
    return own + "".join(more)


def subcontracts_of(campaign: CampaignState, contract: Contract) -> list[Contract]:
    return [c for c in campaign.contracts.values() if c.parent == contract.id and c.is_running]


def serving(campaign: CampaignState, company: Company) -> Contract | None:
    """The contract under which the lances are deployed today."""
    contract = campaign.running_contract(company)
    return contract if contract and contract.stage is Stage.ACTIVE else None


def obstacles(rules: Rules, company: Company, contract: Contract | None) -> list[str]:
    """Why lances that have a role cannot take it."""
    return [
        f"{lance.title} {problem}."
        for key, lance in company.lances.items()
        if lance.role is not LanceRole.RESERVE
        if (problem := muster(rules, company, key, contract).problem)
    ]
