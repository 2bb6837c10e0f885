"""What Against the Bot adds to the papers of base. Each paper imports only its own part."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING

from kitgen.model.battle import Battle
from kitgen.model.contract import Contract
from kitgen.model.dates import month_name, month_of
from kitgen.model.messages import Command
from kitgen.packs.atb.contracts.pay import as_if_signed
from kitgen.packs.base.papers.sections import (
    BattleSections,
    DossierSections,
    Page,
    PaperSections,
    Section,
    ToeSections,
)
from kitgen.views.request import Found, Request, date_of

if TYPE_CHECKING:
    from kitgen.packs.base.papers.common.engagement import Engagement


def _toe(request: Request) -> ToeSections:
    from kitgen.packs.atb.views.toe import toe_sections

    return toe_sections(request)


def _dossier(request: Request, found: Found[Contract] | None) -> DossierSections:
    from kitgen.packs.atb.views.dossier import blank_sections, dossier_sections

    return dossier_sections(request, found) if found else blank_sections(request.rules)


def _battle(fight: "Engagement") -> BattleSections:
    from kitgen.packs.atb.views.battle import battle_sections

    return battle_sections(fight)


def _repairs(request: Request) -> Section | None:
    from kitgen.packs.atb.views.repairs import parts_to_find

    return parts_to_find(request)


def _as_signed(request: Request, found: Found[Contract]) -> Contract:
    return as_if_signed(request.rules, found.company, found.record, date_of(found.books))


def _can_sign(request: Request, offer: Contract) -> bool:
    from kitgen.packs.atb.contracts.offers import is_left_behind, obstacle

    campaign, company = request.live, request.find_company()
    if offer.parent:
        return not obstacle(request.rules, campaign, company, offer)
    is_busy = campaign.running_contract(company) or company.journey
    return not (is_busy or is_left_behind(company, offer))


def _stale_pages(battle: Battle, day: date) -> Iterator[Page]:
    yield Page(f"Month sheet for {month_name(day)}", Command("print", "month", month=month_of(day)))
    if battle.contract:
        yield Page("Statement of the contract", Command("print", "statement", battle.contract))


SECTIONS = PaperSections(
    toe=_toe,
    dossier=_dossier,
    battle=_battle,
    repairs=_repairs,
    as_signed=_as_signed,
    can_sign=_can_sign,
    stale_pages=_stale_pages,
)
