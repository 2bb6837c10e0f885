"""How long a GM waits. Run it as `python benchmarks/speed.py`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import against_floor, kitgen, seconds


def main(scratch: Path) -> None:
    demo = scratch / "demo"

    def fresh_demo() -> float:
        shutil.rmtree(demo, ignore_errors=True)
        return seconds(kitgen("demo", demo))

    against_floor("demo", fresh_demo, runs=3, goal=50)
    status = kitgen("-C", demo, "status")
    against_floor("status, after the demo's half year", lambda: seconds(status), runs=21, goal=2.5)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
