"""A 5,000-row ledger against Typst. Run it as `python benchmarks/long_ledger.py`, on Linux.

It needs the `bench` extra. Each figure is the median of whole processes that take turns. kitgen
runs `print ledger`: it also reads the campaign, and writes charts and the attached CSV.
Typst is handed the same rows as JSON. Neither writes tags.
"""

import csv
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from timing import kitgen, seconds

ROWS, ROUNDS = 5000, 3
ROOT = Path(__file__).parents[1]
ENGINES = ROOT.parent / "shared/bench/bench_engines.py"  # its ledger5000 is added when it is there
WORDS = ["lance", "contract", "salvage", "garrison", "payroll", "armor", "actuator", "dropship"]
CATEGORIES = ["repairs", "salaries", "transport", "ammunition", "sales", "bonus", "maintenance"]
TYPST = """
#set text(font: "Fira Sans", stretch: 75%, size: 9pt)
#set page(paper: "a4", margin: (x: 18mm, y: 23.5mm), numbering: "1")
= Ledger
#let (head, ..rows) = json(bytes(sys.inputs.rows))
#table(
  columns: (20mm, 10mm, 22mm, 70mm, 26mm, 26mm), inset: (x: 1.2mm, y: 1.5mm),
  stroke: (x: none, y: 0.5pt + gray), align: (x, y) => if x > 3 { right } else { left },
  table.header(..head), ..rows.flatten())
"""
RUN_TYPST = """
import os, sys, typst
source, rows, fonts, out = sys.argv[1:]
typst.compile(source.encode(), output=out, sys_inputs={"rows": open(rows).read()},
              font_paths=[fonts], ignore_system_fonts=True, pdf_tags=False)
os._exit(0)
"""


def campaign_with(rows: int, folder: Path) -> Path:
    """Every tenth memo takes a second line."""
    seconds(kitgen("new", folder, "--name", "Wolves", "--seed", "1", "--cash", "50000000"))
    seconds(kitgen("-C", folder, "advance", "--auto", "--days", "27"))
    file, dice = folder / "campaign.yaml", random.Random(3025)
    entries = []
    for number in range(rows):
        memo = " ".join(dice.choices(WORDS, k=4 if number % 10 else 8)).capitalize()
        entries.append(
            f"  - {{date: 3025-01-{1 + number * 28 // rows:02}, "
            f"amount: {dice.randint(100, 9_000_000) / 100:.2f}, "
            f"{dice.choice(['from', 'to'])}: wolves, "
            f"category: {dice.choice(CATEGORIES)}, memo: {memo}}}\n"
        )
    text = file.read_text("utf-8")
    ledger = f"ledger:\n  opening: {{wolves: 50000000}}\n  entries:\n{''.join(entries)}"
    file.write_text(f"{text[: text.index('ledger:')]}{ledger}end: of file\n", "utf-8")
    return folder


def typst_on(campaign: Path) -> list[str]:
    sheet, rows = campaign / "rows.csv", campaign / "rows.json"
    seconds(kitgen("-C", campaign, "export", "ledger", "--month", "3025-01", "--out", sheet))
    rows.write_text(json.dumps(list(csv.reader(sheet.read_text("utf-8").splitlines()))))
    files = rows, ROOT / "templates/fonts", campaign / "typst.pdf"
    return [sys.executable, "-c", RUN_TYPST, TYPST, *map(str, files)]


def measure(command: list[str]) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes."""
    began = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"This failed: {command}")
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(scratch: Path) -> None:
    sizes = (ROWS // 2, ROWS, 2 * ROWS)
    folders = {rows: campaign_with(rows, scratch / str(rows)) for rows in sizes}
    ours = {f"kitgen, {n:,} rows": kitgen("-C", folders[n], "print", "ledger") for n in sizes}
    peers = {f"Typst, the same {ROWS:,} rows": typst_on(folders[ROWS])}
    if ENGINES.exists():
        child = ENGINES, "--child", "typst", "ledger5000", scratch / "peer.pdf"
        peers["Typst, ledger5000"] = [sys.executable, *map(str, child)]
    jobs = ours | peers
    rounds = [{name: measure(command) for name, command in jobs.items()} for _ in range(ROUNDS)]
    took = {name: list(map(median, zip(*(r[name] for r in rounds), strict=True))) for name in jobs}

    for name, (wall, cpu, megabytes) in took.items():
        print(f"{name:30} {wall:6.2f} s {cpu:6.2f} s of CPU {megabytes:5.0f} MB")
    wall, cpu, _ = took[f"kitgen, {ROWS:,} rows"]
    for peer in peers:
        ratios = f"{wall / took[peer][0]:.2f} in time, {cpu / took[peer][1]:.2f} in CPU"
        print(f"kitgen to {peer}: {ratios}  (goal: at most 1)")
    times = [took[name][1] for name in ours]
    steps = (1e6 * (times[n + 1] - times[n]) / (sizes[n + 1] - sizes[n]) for n in range(2))
    print(f"Each further row, size by size: {', '.join(f'{step:.0f}' for step in steps)} µs of CPU")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
