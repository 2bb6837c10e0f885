"""What the booklet works out for Campaign Operations: the year's employers, and the examples."""

from kitgen.model.errors import KitgenError
from kitgen.model.wording import cbills, counted, listed, plain, signed, true_minus
from kitgen.packs.atb.booklet.examples import account, the_same_company
from kitgen.packs.atb.contracts.signing import put_in_force
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.camops.offers import draft_typed
from kitgen.packs.camops.reputation import reputation
from kitgen.packs.camops.stages import MEMBERS, class_row, ladder, members
from kitgen.packs.camops.state import ForceType, deal_of
from kitgen.packs.pack import Pack
from kitgen.rules.figures import Figures, Listing
from kitgen.rules.rulebook import Rules


def powers(rules: Rules, year: int) -> Figures:
    factions = rules.column(MEMBERS)
    rows = [
        (class_row(rules, each).label, ", ".join(factions.row(key).label for key in found))
        for each in reversed(ladder(rules))
        if (found := members(rules, each, year))
    ]
    return {"members": Listing(f"Members of each class in {year}", ("Class", "Members"), rows)}


def figures(pack: Pack, rules: Rules, year: int) -> Figures:
    turn, company = the_same_company(rules, year, pack)
    offer = draft_typed(turn, company, OfferTerms(mission="objective-raid"))
    standing = reputation(turn.rules, company, turn.today)
    put_in_force(turn, company, offer)
    offer = turn.campaign.contracts[offer.id]
    deal, pay = deal_of(offer), offer.pay
    if not (pay and deal and deal.basis and deal.force is ForceType.MERCENARY):
        raise KitgenError("The company of the examples is paid as mercenaries are.")
    points = [(line.label, line.working, true_minus(line.value)) for line in standing.lines]
    fee = [pay.fee.model_copy(update={"amount": -pay.fee.amount})] * bool(pay.fee.amount)
    return {
        "reputation-lines": Listing("", ("Line", "Working", "Points"), points),
        "score": true_minus(standing.score),
        "factor": plain(standing.factor),
        "modifier": true_minus(signed(standing.modifier)),
        "offer": f"{offer.title}, for {counted(offer.months, 'month')}",
        "jumps": counted(offer.jumps, "jump"),
        "period": counted(deal.basis.travel_months, "month"),
        "peacetime": cbills(deal.basis.peacetime_cost),
        "prices": cbills(deal.basis.unit_prices),
        "base": cbills(pay.monthly_base),
        "factors": listed(f"{plain(each.value)} for {each.label.lower()}" for each in pay.factors),
        "pay-lines": account([*pay.lines, *fee], ("Final payment", pay.net)),
    }
