"""What `status` and `job show` say of a band."""

from collections.abc import Iterator

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import long_date, short_date
from kitgen.model.messages import Command, Message, by_id
from kitgen.model.money import ZERO
from kitgen.model.wording import counted, listed
from kitgen.packs.pirates.events import describe
from kitgen.packs.pirates.jobs import job_name
from kitgen.packs.pirates.raids import hunters_score
from kitgen.packs.pirates.state import PACK, LaidUp, peek, raid_of, running_raid
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts
from kitgen.views.request import Request


def summary(rules: Rules, campaign: CampaignState, company: Company) -> Iterator[tuple[str, str]]:
    if not company.rogue_since:
        return
    band, contract = peek(company), running_raid(campaign, company)
    yield (
        "Pirates",
        f"since {long_date(company.rogue_since)}" + f": {band.cause}" * bool(band.cause),
    )
    if contract and (raid := raid_of(contract)):
        if raid.hunted:
            yield "Hunted", f"the hunters’ score is {hunters_score(rules, contract)}"
        if contract.bonus_parts:
            vouchers = counted(contract.bonus_parts, "parts voucher")
            yield (
                "Loot",
                Message(
                    "{}, for repairs or {}", vouchers, Command("market.order", bonus_part=True)
                ),
            )
    for effect in band.effects:
        if effect.until >= campaign.clock.date:
            yield "Event", f"{effect.label}: {describe(effect)}"
    if laid_up := [person for person in company.people.values() if PACK in person.ext]:
        until = (f"{p.name} until {short_date(p.kept_by(PACK, LaidUp).until)}" for p in laid_up)
        yield "Laid up", listed(until)


def show_job(request: Request) -> Facts:
    """This month's job, and every haul from it so far."""
    rules, campaign, company = request.rules, request.live, request.find_company()
    job, contract = peek(company).job, running_raid(campaign, company)
    if job:
        return {"job": job_name(rules, job.kind), "compulsory": job.hunted, "offer": job.offer}
    if not (contract and (raid := raid_of(contract))):
        why = "The next is rolled on the 1st." if company.rogue_since else "The company is lawful."
        return {"job": by_id("None", f"None. {why}"), "rogue_since": company.rogue_since}
    return {
        "job": job_name(rules, raid.kind),
        "world": contract.world,
        "held_by": raid.controller,
        "jumps": contract.jumps,
        "enemy": contract.enemy.name,
        "score": contract.score,
        "hunters_score": hunters_score(rules, contract) if raid.hunted else None,
        "parts_vouchers": contract.bonus_parts,
        "hauls": [
            {
                "date": haul.date,
                "lance": haul.who,
                "from": haul.why,
                "took": listed(take.what for take in haul.takes),
                "cash": sum((take.cash for take in haul.takes), ZERO),
            }
            for haul in raid.hauls
        ],
    }
