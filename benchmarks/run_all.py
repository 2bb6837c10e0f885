"""Every benchmark, one after another: `python benchmarks/run_all.py`."""

import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent


def main() -> int:
    failed = []
    for script in sorted(HERE.glob("*.py")):
        if script.name != Path(__file__).name and "__main__" in script.read_text("utf-8"):
            print(f"\n== {script.name}", flush=True)
            began = time.monotonic()
            if subprocess.run([sys.executable, script]).returncode:
                failed.append(script.name)
            print(f"({script.name} took {time.monotonic() - began:.0f} s)")
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll of them ran.")
    return len(failed)


if __name__ == "__main__":
    sys.exit(main())
