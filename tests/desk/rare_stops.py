"""Questions that a short campaign seldom meets, each asked by the code that really asks it."""

from datetime import timedelta

from kitgen.model.contract import Contract
from kitgen.model.spoils import Bid
from kitgen.model.staffing import Claim
from kitgen.packs.atb.field import lostech, prisoners
from kitgen.packs.atb.people import payouts
from kitgen.packs.base.money import loans
from kitgen.packs.keep import reloading
from kitgen.packs.nobles import knighting, regions
from kitgen.packs.nobles.state import house_of
from kitgen.packs.pbp import bookkeeping
from kitgen.packs.pirates import events, outlawry, succession
from kitgen.packs.pirates.state import Post, band_of


def _ended(company):
    return Contract.model_construct(company=company.id, parent=None)


def atb(do, turn, company):
    do("contract.past", employer="Federated Suns", verdict="success", times=9)
    do("loan.add", amount=5_000_000, signed="3024-06-01")
    turn.post(company, -turn.campaign.cash(company), "other", "All is lost")
    today, turn.today = turn.today, turn.today + timedelta(100)
    loans.warn_of_default(turn, company)
    turn.today = today
    lostech._offer(turn, company, next(iter(company.units)), Bid(cash=1, until=today))
    company.people[company.commander].bondsman = 1
    prisoners.count_contract(turn, _ended(company))
    company.staffing.claims["li-na"] = Claim(name="Li Na", owed=1)
    payouts._ask_to_settle(turn, company)


def coopers(do, turn, company):
    do("company.arrive")
    do("wire.add", category="infantry", price=100)
    for rival in turn.campaign.companies.values():
        do("troop.hire", rival, category="infantry")
        do("wire.bid", rival, hireling="w1", fee=500)
    do("wire.resolve")
    for number in range(1, 6):
        do("mission.post", title="Convoy", value=1000)
        do("mission.apply", mission=f"m{number}", ask=1400)
        do("mission.negotiate", mission=f"m{number}")


def keep(do, turn, company):
    reloading.ask_to_reload(turn, company)


def nobles(do, turn, company):
    company.units.clear()
    knighting.ask_for_mechs(turn, company)
    for region in list(house_of(company).regions):
        do("landhold.remove", region=region)
    regions.mourn(turn, company)


def pbp(do, turn, company):
    bookkeeping.open_after(turn, _ended(company))


def pirates(do, turn, company):
    band = band_of(company)
    band.pardon_offered = True
    outlawry._ask_about_pardon(turn, company)
    events._ask_about_confusion(turn, company)
    for _ in range(20):  # the commander holds order, or a duel decides
        if not band.appointing:
            band.open_posts.append(Post(held_by="Li Na"))
            succession._hold_order(turn, company, band.open_posts[0])


RARE = {
    atb: {"contract.retainer", "loan.repay", "unit.trade", "person.free", "person.settle"},
    coopers: {"wire.resolve (umpire)", "mission.accept"},
    keep: {"unit.reload"},
    nobles: {"household.grant", "landhold.add"},
    pbp: {"bookkeeping.close"},
    pirates: {"company.amnesty", "job.confuse", "company.succession"},
}
