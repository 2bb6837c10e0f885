"""Companies with closed months behind them, and their papers."""

from pypdfium2 import PdfDocument

from kitgen.model.units import Damage
from kitgen.views.request import Request
from tests.packs.atb.field.fighting import NO_BATTLE, meet, on_contract, report
from tests.packs.atb.views.company_papers import LONG_NAME
from tests.playing import PLAYBOOK
from tests.render.reading import markup_of, pdf_of, words_in
from tests.views.books import Past

LONG_MODEL = "Powerman SC XI-M LoaderMech MOD (Kurita, second refit)"


def request(table, audience="players", **asked):
    return Request(table.rules, table.campaign, Past(table.turn.closed_months), audience, **asked)


def html_of(name, table, **asked):
    return markup_of(PLAYBOOK.documents[name], request(table, **asked))


def text_of(name, table, **asked):
    return words_in(html_of(name, table, **asked))


def pdf(name, table, paper="a4", **asked):
    return pdf_of(PLAYBOOK.documents[name], request(table, **asked), paper)


def fight(table, key, result="victory", **facts):
    report(table, meet(table, key=key), result, **facts)
    return table.campaign.battles[key]


def pass_quietly(table, day):
    """Nobody meets the enemy, and every question is passed by."""
    table.dice("battle.type", *[NO_BATTLE] * 400)
    while table.turn.today < day:
        for key, battle in list(table.campaign.battles.items()):
            if not battle.result:
                del table.campaign.battles[key]
        table.campaign.prompts.clear()
        table.advance(day)


def regiment(lances=37):
    """Four 'Mechs to a lance and Alpha besides, with awkward names, and every third damaged."""
    table, contract = on_contract(cash=900_000_000, world="New St. Andrews-of-the-Outer-Reaches")
    table.company.name = "The Honourable Company of Lyran Free Traders & Guards <est. 2998>"
    for number in range(lances):
        table.lance(f"l{number}", role="reserve")
    table.company.lances["l0"].name = "Her Grace’s Own Household Reconnaissance Lance"
    for number in range(12):
        table.person(f"tech-{number}", "tech", name=LONG_NAME if number < 2 else f"Tech {number}")
    table.person("clerk", "admin", name=LONG_NAME)
    for number, unit in enumerate(list(table.company.units.values())[4::3]):
        unit.name = LONG_MODEL if number % 7 == 0 else unit.name
        unit.set_state(list(Damage)[1 + number % 4])
    table.company.people["alpha-pilot-2"].name = LONG_NAME
    return table, contract


def stays_inside_the_margins(document):
    """No text strays more than half a millimetre from the 174 mm measure, or near an edge."""
    mm = 72 / 25.4
    for number, page in enumerate(PdfDocument(document.stream.getvalue())):
        text, (width, height) = page.get_textpage(), page.get_size()
        lefts, feet, rights, tops = zip(*map(text.get_rect, range(text.count_rects())), strict=True)
        left = width - 194 * mm if number % 2 else 20 * mm
        across = left - mm / 2 < min(lefts) and max(rights) < left + 174.5 * mm
        if not (across and min(feet) > 6 * mm and max(tops) < height - 6 * mm):
            return False
    return True
