"""How long `make packs` takes in a fresh clone, and how long `show` and `grade` then take to start and answer."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
MOST_SECONDS = 45  # On two cores.


def timed(*command: str | Path, cwd: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> int:
    with TemporaryDirectory() as scratch:
        clone = Path(scratch)
        timed("git", "clone", ROOT, clone, cwd=clone)
        seconds = timed("make", "packs", cwd=clone)
        print(f"make packs: {seconds:.0f} s, of {MOST_SECONDS} allowed")
        (clone / "board.txt").write_text("AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC")
        for command in (["--version"], ["show"], ["grade", "board.txt"]):
            best = min(timed(clone / ".venv/bin/roundsmith", *command, cwd=clone) for _ in range(7))
            print(f"{command[0]}: {best:.2f} s")
    return seconds > MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main())
