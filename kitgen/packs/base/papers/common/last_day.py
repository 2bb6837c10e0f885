"""A closed month, for the rules that ask a campaign what day it is."""

from kitgen.model.campaign import Books, CampaignState, Clock
from kitgen.views.request import date_of


def as_campaign(books: Books) -> CampaignState:
    """The campaign as it stood on the books' day. It has no seed, and so cannot be played."""
    if isinstance(books, CampaignState):
        return books
    held = {name: getattr(books, name) for name in Books.model_fields}
    return CampaignState(seed="", packs=[], clock=Clock(date=date_of(books)), **held)
