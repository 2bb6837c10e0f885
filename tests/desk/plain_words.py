"""Reading the desk as a GM does, and noting whatever only a terminal or a program would say.

`python -m tests.desk.plain_words` reads every game more widely than the suite has time for.
"""

import re
import sys
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qsl, urlsplit

from kitgen.app.founding.new import add_company, found
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import advance
from tests.desk.sitting import Sitting, address_of_form, filled
from tests.desk.touring import PACKS, links

GAMES = {pack: {"pack": [pack]} for pack in PACKS} | {
    "alpha-strike": {"game": "alpha-strike"},
    "chaos-cards": {"pack": ["chaos"], "game": "alpha-strike"},
    "salt-road": {"adventure": "salt-road"},
}
_FILE = re.compile(r"[\w./\\-]*\.(?:yaml|csv|xlsx|json|pdf|mul|xml|txt|md|html|css|zip|svg|png)\b")
_FOLDER = re.compile(r"(?<!\w)(?:house|output|history)/[\w./-]*|(?<!\S)/[\w./-]+")
_KINDS = {
    "command": r"'kitgen [a-z]|[(:] ?kitgen [a-z]+ [a-z-]+(?:\)|$)",
    "flag": r"(?<![\w-])--[a-z][a-z-]*",
    "placeholder": r"\b(?:[A-Z]+=[A-Z]+|ID|NAME|UNIT|PERSON|LANCE|FILE|FOLDER|OFFER|BATTLE|KEY)\b",
    "dotted id": r"\b[a-z][a-z-]+\.[a-z][a-z-]+\b",
    "numbered id": r"\b[a-z]+(?:-[a-z]+)*-\d[\w-]*",
    "snake case": r"\b[a-z]+_[a-z_]+\b",
    "Python": r"\b(?:Decimal|datetime|PosixPath)\b|<\w+[ .:]|\[['(]|\{'|\(None\)|^(?:True|False)$",
}
_BLOCKS = {"p", "li", "td", "th", "dt", "dd", "option", "div", "h1", "h2", "label", "button"}


class _Visible(HTMLParser):
    """What is in `code` is a file's name, or an id that is labelled as one."""

    def __init__(self):
        super().__init__()
        self.text, self.hidden = [], 0

    def handle_starttag(self, tag, attributes):
        self.hidden += tag in ("script", "style", "code")
        self.text += ["\n"] * (tag in _BLOCKS)
        said = ("title", "placeholder", "aria-label")
        self.text += [f"\n{value}\n" for name, value in attributes if name in said and value]

    def handle_endtag(self, tag):
        self.hidden -= tag in ("script", "style", "code")

    def handle_data(self, data):
        self.text += [] if self.hidden else [data.replace("\n", " ")]


def lines_of(page):
    reader = _Visible()
    reader.feed(page)
    return [" ".join(line.split()) for line in "".join(reader.text).split("\n") if line.strip()]


def _ids_in(data):
    """The ids of records. One without a hyphen cannot be told from a word."""
    if isinstance(data, list):
        return {key for each in data for key in _ids_in(each)}
    if not isinstance(data, dict):
        return set()
    records = {
        key
        for key, value in data.items()
        if isinstance(value, dict) and "name" in value and re.fullmatch(r"\w+(-\w+)+", str(key))
    }
    return records | _ids_in(list(data.values()))


def kinds_for(gm):
    playbook = gm.desk.watch.open().session.playbook
    commands = [key.replace(".", " ") for key in (*playbook.actions, *playbook.listings)]
    ids = _ids_in(gm.campaign.model_dump(mode="json")) | {"salt-road", "alpha-strike"}
    kinds = _KINDS | {
        "record's id": rf"(?<![\w-])(?:{'|'.join(ids)})(?![\w-])",
        "command's words": rf"(?:^|Undo |Redo |['“])(?:{'|'.join(commands)})(?:$|['”]| --)",
        "command's id as a title": rf"^(?i:{'|'.join(c.replace(' ', ': ') for c in commands)})$",
        "talk of commands": r"\bAll commands\b|\bflags\b|\bcommand line\b",
    }
    return {kind: re.compile(pattern) for kind, pattern in kinds.items()}


def faults_in(page, kinds):
    for line in lines_of(page):
        rest = _FOLDER.sub("", _FILE.sub("", line))
        for kind, pattern in kinds.items():
            if match := pattern.search(rest):
                yield kind, match[0], line


def played(folder, game, days):
    """Coopers World has a rival."""
    cash = {} if game in ("coopers", "salt-road") or "chaos" in game else {"cash": "6000000"}
    found(folder, {"name": "Grey Wolves", "seed": "1", **cash, **GAMES[game]}, None, Handling())
    if game == "coopers":
        add_company(folder, {"name": "Red Ravens"}, None, Handling())
    if days:
        advance(folder, Handling(), days=days, auto=True)
    return Sitting(folder)


def _sort_of(address):
    parts = urlsplit(address)
    return re.sub(r"\d+", "", parts.path), *sorted(dict(parse_qsl(parts.query)).keys() - {"as"})


def pages(gm, *, most=1, wanted=bool):
    """Each page that links lead to, up to `most` of a sort, and each form as it is previewed."""
    waiting, seen, sorts = ["/"], {"/"}, {}
    while waiting:
        address = waiting.pop(0)
        response = gm.client.get(address)
        assert response.status_code in (200, 302, 422), address
        if response.mimetype != "text/html":
            continue
        yield address, response.text
        if address.startswith("/do/") and 'name="_preview"' in response.text:
            form = filled(response.text) | _first_choices(response.text) | {"_preview": "yes"}
            sent = gm.client.post(address_of_form(response.text), data=form)
            yield f"{address} (previewed)", sent.text
        for each in links(response.text):
            is_paper = re.search(r"\.(pdf|html|csv|xlsx|zip|mul|md|json)\b", urlsplit(each).path)
            if each in seen or is_paper or each.startswith("/static/") or not wanted(each):
                continue
            seen.add(each)
            sort = _sort_of(each)
            sorts[sort] = sorts.get(sort, 0) + 1
            waiting += [each] * (sorts[sort] <= most or sort == ("/log/",))


def _first_choices(page):
    needed = r'<select[^>]* name="([^"]+)"[^>]*aria-required(.*?)</select>'
    return {
        name: first[1]
        for name, inside in re.findall(needed, page, re.S)
        if " selected" not in inside and (first := re.search(r'value="([^"]+)"', inside))
    }


def main(games):
    told = set()
    for game in games:
        with TemporaryDirectory() as scratch:
            gm = played(Path(scratch, "wolves"), game, 200)
            kinds = kinds_for(gm)
            for address, page in pages(gm, most=3):
                for kind, words, line in faults_in(page, kinds):
                    if line not in told:
                        print(game, address, kind, words, line[:200], sep=" | ", flush=True)
                    told.add(line)


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
