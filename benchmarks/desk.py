"""The running desk, on the demo. Run it as `python benchmarks/desk.py`.

A time is one request on loopback, to its last byte, just after a change to the campaign.
"""

import shutil
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from browser import chromium
from printing import compare
from timing import FLOOR, kitgen, seconds

from kitgen.app.founding.demo import play_demo
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act

RUNS = 5
GOAL = 0.15  # of Chromium's time from cold
PAGES = (
    *("", "offers", "month", "battles", "toe", "people", "markets", "repairs", "money", "papers"),
    *("tables", "log", "orders", "players/", "do/contract.add", "do/battle.amend"),
)
fetch = build_opener(ProxyHandler({})).open


def request(address: str) -> float:
    began = time.perf_counter()
    fetch(address).read()
    return time.perf_counter() - began


def change(demo: Path) -> None:
    """A new revision, which every page and the foot of every PDF must show."""
    act(demo, "ledger.add", {"amount": 1, "memo": "Benchmark"}, Handling())


def pages(desk: str, demo: Path) -> None:
    for page in PAGES:
        floors, changed, again = [], [], []
        for _ in range(RUNS):
            floors.append(seconds(FLOOR))
            change(demo)
            changed.append(request(desk + page))
            again.append(request(desk + page))
        first, second = (median(times) / median(floors) for times in (changed, again))
        print(f"/{page:18} {first:5.2f} floors after a change, {second:5.2f} again  (goal: 0.5)")


def dossier(desk: str, demo: Path) -> None:
    page, pdf = demo / "dossier.html", demo / "dossier.pdf"
    page.write_bytes(fetch(f"{desk}papers/dossier.html").read())

    def browser() -> float:
        with chromium(page, "--no-pdf-header-footer", f"--print-to-pdf={pdf}") as command:
            return seconds(command)

    def download(format: str) -> float:
        change(demo)
        return request(f"{desk}papers/dossier.{format}")

    compare("dossier preview", lambda: download("html"), browser, GOAL)
    compare("dossier PDF", lambda: download("pdf"), browser, GOAL)


def main(demo: Path) -> None:
    play_demo(demo)
    words = kitgen("-C", demo, "serve", "--port", "0")
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            desk = server.stdout.readline().split()[-1]
            request(desk)  # which waits until the desk has started
            pages(desk, demo)
            if shutil.which("chromium"):
                dossier(desk, demo)
            else:
                print("Chromium is not installed, so the dossier has no peer.")
        finally:
            server.terminate()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "demo")
