"""Compares answers with the two published programs. Usage: originals.py BASELINES_FOLDER"""

import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import output, report

CASES = 2000
rng = random.Random(1)


def side(least: int) -> int:
    return rng.randint(least, rng.choice([6, 12, 40, 100]))


def city() -> str:
    rows, longest = side(1), rng.choice([2, 3, 5, 13])
    cols = side(2 if rows == 1 else 1)
    lines = (" ".join(map(str, rng.choices(range(1, longest + 1), k=cols))) for _ in range(rows))
    return f"{cols} {rows}\n" + "\n".join(lines) + "\n"


def gourd() -> str:
    rows, cols, share, strongest = side(3), side(3), rng.random(), rng.choice([1, 3, 10, 200, 10**9])
    cells = [(row, col) for row in range(1, rows + 1) for col in range(1, cols + 1)]
    ends = rng.sample(cells, 2)
    inner = [(row, col) for row, col in cells if 1 < row < rows and 1 < col < cols and (row, col) not in ends]
    springs = [f"{row} {col} {rng.randint(1, strongest)}\n" for row, col in inner if rng.random() < share]
    return f"{rows} {cols}\n{len(springs)}\n" + "".join(springs) + "".join(f"{row} {col}\n" for row, col in ends)


def through_files(program: str | Path, text: str, folder: Path) -> str:
    (folder / "pils.in").write_text(text)
    (folder / "pils.out").unlink(missing_ok=True)
    output(program, cwd=folder)
    return (folder / "pils.out").read_text().strip()


def compare(baselines: Path, folder: Path) -> Iterator[tuple[str, bool]]:
    cities = [city() for _ in range(CASES)]
    for text, ours in zip(cities, output("jumpmaze", "solve", stdin="".join(cities)).split(), strict=True):
        yield text, ours == through_files(baselines / "original-pils", text, folder) == through_files("pils", text, folder)

    castles = [gourd() for _ in range(CASES)]
    text = "".join(castles)
    yield "the castles are valid", "valid" in output("jumpmaze", "check", stdin=text)
    # Its `main` returns nothing, so its exit code means nothing.
    theirs = subprocess.run([baselines / "original-gourd"], input=text, capture_output=True, text=True, check=False).stdout
    for castle, ours, published in zip(castles, output("jumpmaze", "solve", stdin=text).split(), theirs.split(), strict=True):
        yield castle, ours == published


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        report("originals", compare(Path(sys.argv[1]).resolve(), Path(scratch)))
