"""Against the Bot's answers to what base asks of a campaign system."""

from kitgen.packs.atb.company import founding, rating, travel
from kitgen.packs.atb.contracts import pay
from kitgen.packs.base.system import CampaignSystem

SYSTEM = CampaignSystem(
    found=founding.found_company,
    rating=rating.assess,
    outlook=travel.outlook_with_fares,
    quote=pay.quote,
)
