"""Measures what the sandbox costs: `mark` on one right program, with and without `--unconfined`, by turns.
Usage: sandbox_cost.py [ROUNDS]   It needs g++.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import ROOT, output


def seconds(folder: Path, *options: str) -> float:
    began = time.monotonic()
    command = ["jumpmaze", "mark", "--rules", "city", "--seed", "1", "--tests", "tests", "class", "-o", "out", "--force", *options]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return time.monotonic() - began


def main(folder: Path, rounds: int) -> None:
    (folder / "tests").mkdir()
    shutil.copy(ROOT / "samples/city.txt", folder / "tests/1.in")
    (folder / "tests/1.ans").write_text(output("jumpmaze", "solve", folder / "tests/1.in"))
    for name in "bfs.c", "bfs.cpp", "bfs.py":
        shutil.rmtree(folder / "class", ignore_errors=True)
        (folder / "class").mkdir()
        shutil.copy(ROOT / "checks/programs/city/right" / name, folder / "class")
        pairs = [(seconds(folder), seconds(folder, "--unconfined")) for _ in range(rounds)]
        ratios = sorted(confined / free for confined, free in pairs)
        print(f"{name}: {statistics.median(ratios):.2f} times as long ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 5)
