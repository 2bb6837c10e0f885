"""A GM at a desk of the test's own, through Flask's test client."""

import html
import re
from functools import cache
from io import BytesIO
from pathlib import Path

from kitgen.app.queries.status import load_campaign
from kitgen.app.watching import Watch
from kitgen.desk.server import create_desk
from kitgen.desk.state import Desk

ROSTER = Path(__file__).parents[2] / "docs" / "roster.csv"
RAID = "offer-3025-01-2"  # with seed 1


@cache
def _app():
    """One for all the tests, since compiling the templates is slow."""
    app = create_desk(Path())
    app.testing = True
    return app


class Sitting:
    def __init__(self, folder):
        self.folder = folder
        self.desk = Desk(folder, Watch(folder))

    @property
    def client(self):
        _app().extensions["desk"] = self.desk
        return _app().test_client()

    @property
    def campaign(self):
        return load_campaign(self.folder)

    @property
    def company(self):
        return next(iter(self.campaign.companies.values()))

    @property
    def cash(self):
        return self.campaign.cash(self.company)

    def get(self, address, status=200):
        response = self.client.get(address)
        assert response.status_code == status, (address, words(response.text))
        return response

    def guards(self):
        """As a page drawn now would carry them."""
        return {"_token": self.desk.token, "_seen": self.desk.watch.digest()}

    def post(self, address, form=None, status=303, guards=None):
        response = self.client.post(address, data=(guards or self.guards()) | (form or {}))
        assert response.status_code == status, words(response.text)
        return response

    def edit(self, old, new):
        path = self.folder / "campaign.yaml"
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")


def upload(name, data):
    return BytesIO(data), name


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def options(page, name):
    """A pick-list's labels by their values."""
    select = re.search(rf'<select[^>]* name="{name}".*?</select>', page, re.DOTALL)[0]
    found = re.findall(r'<option value="([^"]+)"[^>]*>(.*?)</option>', select)
    return {value: html.unescape(label) for value, label in found}


def filled(page):
    """What a browser would send for the page's last form."""
    form, boxes = {}, page[page.rindex('<form method="post"') :]
    for tag in re.findall(r"<input [^>]*>", boxes):
        name, value = (re.search(f' {key}="([^"]*)"', tag) for key in ("name", "value"))
        if value and (" checked" in tag or not re.search('type="(radio|checkbox)"', tag)):
            form.setdefault(name[1], []).append(html.unescape(value[1]))
    for name, inside in re.findall(r'<select[^>]* name="([^"]+)"(.*?)</select>', boxes, re.S):
        chosen = re.search(r'value="([^"]*)" selected', inside) or re.search(
            'value="(.*?)"', inside
        )
        form[name] = [html.unescape(chosen[1])]
    for name, text in re.findall(r'<textarea[^>]* name="([^"]+)"[^>]*>(.*?)</text', boxes, re.S):
        form[name] = [html.unescape(text).replace("\n", "\r\n")]
    return form


def address_of_form(page):
    return html.unescape(re.findall(r'<form method="post" action="([^"]+)"', page)[-1])
