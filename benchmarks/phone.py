"""Every page of the players' site on a phone, for each rule set: `python benchmarks/phone.py`.

It needs the `browser` extra and Chromium. Name some packs to measure only those.
"""

import sys
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from kitgen.app.founding.demo import play_demo
from kitgen.app.printing.documents import print_document
from kitgen.app.session import open_session
from kitgen.app.settings.packs import optional_packs
from kitgen.model.theme import THEMES

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.desk.browsing import browser_page
from tests.render.phone import PHONE, one_of_each_kind, too_wide


def main(scratch: Path, packs: list[str]) -> int:
    faults = 0
    with browser_page() as page:
        page.set_viewport_size(PHONE)
        for pack, theme in zip(packs, cycle(THEMES)):
            play_demo(scratch / pack, packs=[pack])
            session = open_session(scratch / pack)
            reader = next(iter(session.campaign.companies))
            printed = print_document(session, "kit", format="html", audience=reader, theme=theme)
            pages = one_of_each_kind(printed.paths)
            wide = {path.name: found for path in pages if (found := too_wide(page, path))}
            print(f"{pack}, {theme}: {len(pages)} kinds of page, too wide: {wide or 'none'}")
            faults += len(wide)
    return faults


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(main(Path(folder), sys.argv[1:] or ["atb", *optional_packs()]))
