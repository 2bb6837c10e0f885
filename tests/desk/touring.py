"""Playing a campaign from one kind of stop to the next, and opening the whole desk at each.

`python -m tests.desk.touring 1 20` does so for those seeds. At the first stop of each kind, it
also follows every link of every page.
"""

import html
import re
import sys
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from kitgen.app.founding.new import add_company, found
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import change
from kitgen.app.printing.documents import print_document
from kitgen.app.settings.packs import optional_packs
from kitgen.engine import calendar
from kitgen.model.journal import GM
from kitgen.render.html import markup
from kitgen.render.paper import Rendered
from tests.desk.sitting import Sitting, filled, words

PACKS = ["atb", *optional_packs()]
_PLACEHOLDER = re.compile(r"[A-Z]{2,}")


@contextmanager
def untypeset():
    """Typesetting is slow and has its own tests. Here a PDF is the markup that it is made of."""

    def rendered(job, paper):
        return Rendered(markup(job.document.template, job.view).encode())

    def bound(title, parts, files, paper):
        return b"".join(part.pdf for part in parts)

    def in_this_process(*given, **asked):
        return print_document(*given, **asked | {"parallel": False})

    with (
        patch("kitgen.app.for_desk.downloads.print_document", in_this_process),
        patch("kitgen.app.printing.jobs.rendered", rendered),
        patch("kitgen.app.printing.jobs.can_typeset", lambda engines: True),
        patch("kitgen.app.printing.packet.one_pdf", bound),
        patch("kitgen.render.merging.Part.pages", 1),
    ):
        yield


def begin(folder, pack, companies, seed):
    cash = {} if pack == "coopers" else {"cash": "3000000"}
    found(folder, {"name": "Wolves", "seed": str(seed), "pack": [pack], **cash}, None, Handling())
    for name in ("Ravens", "Jackals")[: companies - 1]:
        add_company(folder, {"name": name, **cash}, None, Handling())
    return Sitting(folder)


def kinds_of(campaign):
    """What waits, and whether it waits for the umpire."""
    waiting = campaign.prompts.values()
    return {f"{p.action}{' (umpire)' * (p.company == GM)}" for p in waiting} or {"nothing"}


def stops(gm, days, seen):
    """Leaves the campaign at each kind of stop that is not yet in `seen`, and yields the kinds."""
    end = gm.campaign.clock.date + timedelta(days)

    def to_a_new_stop(session, turn):
        campaign, actions = turn.campaign, session.playbook.actions
        turn.steps = session.playbook.steps  # the rules look for work, as the players would
        while turn.today < end and kinds_of(campaign) <= seen:
            if campaign.prompts:
                key, prompt = next(iter(campaign.prompts.items()))
                whose = campaign.companies.get(prompt.company) or campaign.companies["wolves"]
                turn.unattended = True
                actions[prompt.action].policy(turn, whose, key)
                turn.unattended = False
                campaign.prompts.pop(key, None)
            else:
                calendar.advance(turn, turn.today + timedelta(1), actions)
        return {}

    while True:
        if new := kinds_of(gm.campaign) - seen:
            seen |= new
            yield new
        if gm.campaign.clock.date >= end:
            return
        change(gm.folder, "advance", Handling(), to_a_new_stop)


def links(page):
    found = (
        html.unescape(a).partition("#")[0] for a in re.findall(r'<a [^>]*href="([^"]*)"', page)
    )
    return [address for address in dict.fromkeys(found) if address.startswith("/")]


def follow_home(gm, company, visit):
    """Follows the links under Next, and returns the others."""
    home = gm.get(f"/?as={company}").text
    panel = re.search(r'<section class="panel next">.*?</section>', home, re.S)[0]
    for question in re.findall(r'<p class="buttons">(.*?)</p>', panel, re.S):
        assert links(question), "a question has no answer"
    for page in (page for page in visit(links(panel)) if page.mimetype == "text/html"):
        if '<form method="post" action="/do/' in page.text:
            typed = [text for texts in filled(page.text).values() for text in texts]
            assert not any(map(_PLACEHOLDER.fullmatch, typed)), page.request.url
        assert "What is wrong" not in page.text, words(page.text)
    return [address for address in links(home) if address not in links(panel)]


def tour(gm, *, is_thorough=False, share=slice(None)):
    """Home and the players' view for each company, and a `share` of the rest for one that waits."""
    campaign, opened = gm.campaign, set()

    def visit(addresses):
        fresh = [address for address in addresses if address not in opened]
        opened.update(fresh)
        return [gm.get(address) for address in dict.fromkeys(fresh)]

    waiting = [p.company for p in campaign.prompts.values() if p.company != GM]
    acting = (waiting or list(campaign.companies))[-1]
    tabs = [address for each in campaign.companies for address in follow_home(gm, each, visit)]
    pages = visit([a for a in tabs if a.endswith(f"as={acting}")][share])
    pages += visit(links(gm.get(f"/orders?as={acting}").text)[share])
    if is_thorough:
        html_pages = (page.text for page in pages if page.mimetype == "text/html")
        visit(a for page in html_pages for a in links(page) if not a.startswith(_ALWAYS_THE_SAME))
    visit(["/players/", *(f"/players/{company}/" for company in campaign.companies)])


_ALWAYS_THE_SAME = ("/tables/", "/static/")


def main(first, last):
    met = {pack: set() for pack in PACKS}
    for seed in range(first, last + 1):
        for pack in PACKS:
            companies, seen = 1 + seed % 3, set()
            with TemporaryDirectory() as scratch, untypeset():
                gm = begin(Path(scratch, "wolves"), pack, companies, seed)
                for kinds in stops(gm, 540, seen):
                    try:
                        tour(gm, is_thorough=not kinds <= met[pack])
                    except Exception as fault:
                        print("FAULT", seed, pack, kinds, repr(fault)[:100], repr(fault)[-300:])
            met[pack] |= seen
            print(seed, pack, companies, sorted(seen), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
