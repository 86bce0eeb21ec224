"""Holds `stress` and `tests` to the programs in checks/programs, which were written without
sight of the catalogue's code, and to the published ones. Usage: verdicts.py BASELINES_FOLDER

A program's folder is its verdict: `right`, `wrong` (named after its mistake), or `outside`.
"""

import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import ROOT, output, report

# Bugs written as lying outside the catalogue, which has an entry for them after all.
NAMED = {"last-heading-skipped": "missing-heading", "wrong-heading-entry": "missing-heading"}
# Mistakes that no input of 20 cells shows. The gourd can be walled off only by four springs that
# are off the border, which takes 5x5, and 2^31 routes take 18x18.
LARGER_THAN_20 = {
    ("gourd", "wrong-no-route-word"): 25,
    ("gourd", "stops-after-no-route"): 25 + 9,
    ("pascal", "count-overflows"): 18 * 18,
}


def stress(rules: str, verdict: str, source: Path) -> tuple[str, bool]:
    command = ["jumpmaze", "stress", "--rules", rules, "--time-limit", "20", str(source)]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    cells, named = re.search(r"an input of (\d+) cell", ran.stdout), re.findall(r"^Mistake: (\S+)", ran.stdout, re.MULTILINE)
    if verdict == "right":
        passed = ran.returncode == 0
    elif verdict == "outside":
        passed = ran.returncode == 1 and named in ([], [NAMED.get(source.stem)])
    else:
        is_small = cells is not None and int(cells[1]) <= LARGER_THAN_20.get((rules, source.stem), 20)
        passed = ran.returncode == 1 and named == [source.stem] and is_small
    return f"stress on {source}:\n{ran.stdout}{ran.stderr}", passed


def fails(command: list[str], test: Path, folder: Path) -> bool:
    answer = folder / "pils.out"
    answer.unlink(missing_ok=True)
    (folder / "pils.in").write_bytes(test.read_bytes())
    ran = subprocess.run(command, input=test.read_text(), cwd=folder, capture_output=True, text=True, check=False, timeout=60)
    printed = answer.read_text() if answer.exists() else ran.stdout
    return printed.split() != test.with_suffix(".ans").read_text().split()


def meet_tests(tests: Path, verdict: str, source: Path) -> tuple[str, bool]:
    with tempfile.TemporaryDirectory() as name:
        folder, program = Path(name), f"{name}/program"
        if source.suffix == ".cpp":
            output("g++", "-O1", "-w", "-o", program, source)
        elif source.suffix == ".pas":
            output("fpc", f"-FU{folder}", f"-o{program}", source)
        command = [sys.executable, "-B", str(source)] if source.suffix == ".py" else [program]
        wanted, failed = {"right": 0, "outside": 1, "wrong": 3}[verdict], 0
        for test in sorted(tests.glob("*.in")):
            failed += fails(command, test, folder)
            if failed >= wanted > 0:
                break
    return f"{source} fails {failed} tests", failed == wanted


def main(baselines: Path, sets: Path) -> None:
    programs = [(path.parts[-3], path.parts[-2], path) for path in sorted(ROOT.glob("checks/programs/*/*/*.*"))]
    published = [("city", "right", baselines / "original-pils.pas"), ("gourd", "right", baselines / "original-gourd.c")]
    for rules in {rules for rules, _, _ in programs}:
        output("jumpmaze", "tests", "--rules", rules, "-o", sets / rules)
    judged = [(sets / rules, verdict, path) for rules, verdict, path in programs if path.suffix in (".cpp", ".pas", ".py")]
    with ThreadPoolExecutor(2) as pool:
        report("test-sets", pool.map(lambda each: meet_tests(*each), judged))
        report("stress", pool.map(lambda each: stress(*each), programs + published))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
