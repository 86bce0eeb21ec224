"""Holds `stress` and `tests` to the programs in checks/programs, which a model wrote without sight
of the diagnosis, and to the published ones. Usage: verdicts.py BASELINES_FOLDER

A program's folder is its verdict: `right`; `wrong`, named after a mistake that every test set
catches; `causes`, named after the first cause that `stress` finds; or `slips`, named after any of them.
A comment that says HERE marks the line to be blamed. A `wrong` one without it is run as it was built
for the test sets, so that no time goes on looking for a line that nothing checks.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from common import ROOT, output, report

# Mistakes that no input of 20 cells shows. The gourd can be walled off only by four springs that
# are off the border, which takes 5x5, and 2^31 routes take 18x18.
LARGER_THAN_20 = {"stops-after-no-route": 25 + 9, "count-overflows": 18 * 18}
PATH = os.environ["PATH"]
CITY_CHECKSUM = 3632695604
# Sources that do not compile, and what a beginner is told.
REFUSED = {
    "int main() { return 0； }": "`；` is a Chinese sign",
    "int main() {\n\u00a0\u00a0return 0\u200b; }": "looks like a space",
    "#include <cmath>\nint x1, y1;\nint main() { return y1; }": "already has something called `y1`",
    'int main() {\n  auto a = 1\n  for (auto b : "a") {}\n}': "line 2: auto a = 1\n",
}
# Its default standard is Dev-C++'s, and like that compiler it does not know the newest.
OLD_COMPILER = """#!/bin/sh
case "$*" in *-std=gnu++2*) echo 'g++: error: unrecognized command line option' >&2; exit 1;; esac
exec {} -std=gnu++98 "$@"
"""
# As Dev-C++'s compiler does.
NO_SANITIZERS = """#!/bin/sh
case "$*" in *-fsanitize-undefined-trap-on-error*) ;; *-fsanitize=*) echo 'cannot find -lasan' >&2; exit 1;; esac
exec {} "$@"
"""


@dataclass
class Program:
    rules: str
    verdict: str
    source: Path
    built: list[str] = field(default_factory=list)

    def marked_lines(self) -> list[int]:
        return [number for number, line in enumerate(self.source.read_bytes().splitlines(), 1) if b"HERE" in line]


def stress(program: Program, *options: str, path: str = PATH) -> subprocess.CompletedProcess[str]:
    is_built = program.verdict == "wrong" and program.source.suffix == ".cpp" and not program.marked_lines()
    subject = ["--", *program.built] if is_built else [str(program.source)]
    command = ["jumpmaze", "stress", "--rules", program.rules, *options, *subject]
    return subprocess.run(command, capture_output=True, text=True, check=False, env=os.environ | {"PATH": path})


def gets_its_verdict(program: Program, path: str = PATH) -> tuple[str, bool]:
    name = program.source.stem
    ran = stress(program, path=path) if program.verdict == "wrong" else stress(program, "--json", path=path)
    if program.verdict == "right":
        passed = ran.returncode == 0
    elif program.verdict != "wrong":
        passed = ran.returncode == 1 and names_its_cause(program, ran.stdout)
    else:
        cells = re.findall(r"an input of (\d+) cell", ran.stdout)
        is_small = bool(cells) and int(cells[-1]) <= LARGER_THAN_20.get(name, 20)
        names = re.findall(r"^Mistake: (\S+)", ran.stdout, re.MULTILINE)
        lines = [int(number) for number in re.findall(r"^  line (\d+): ", ran.stdout, re.MULTILINE)]
        passed = ran.returncode == 1 and names == [name] and is_small and program.marked_lines() in ([], lines)
    return f"stress on {program.source}:\n{ran.stdout[:2000]}{ran.stderr}", passed


def names_its_cause(program: Program, printed: str) -> bool:
    found, name = json.loads(printed), program.source.stem
    names = found["mistakes"] if program.verdict == "slips" else found["mistakes"][:1]
    return name in names and program.marked_lines() in ([], [found["line"]])


def path_with(folder: Path, script: str, compiler: str = "g++") -> str:
    """A PATH on which g++ is this script around that compiler."""
    folder.mkdir()
    (folder / "g++").write_text(script.format(shutil.which(compiler)))
    (folder / "g++").chmod(0o755)
    return f"{folder}:{PATH}"


def with_other_compilers(scratch: Path) -> Iterator[tuple[str, bool]]:
    def program(name: str) -> Program:
        return Program(name.split("/")[0], name.split("/")[1], ROOT / "checks/programs" / name)

    no_sanitizers = path_with(scratch / "no-sanitizers", NO_SANITIZERS)
    ran = stress(program("city/causes/index-out-of-range.cpp"), path=no_sanitizers)
    yield f"without sanitizers:\n{ran.stdout}{ran.stderr}", "index-out-of-range" in ran.stdout and "line 10: " in ran.stdout

    # As on a Mac, where the library is Clang's own, and has no bits/stdc++.h.
    clang = path_with(scratch / "clang", '#!/bin/sh\nexec {} -stdlib=libc++ "$@"\n', "clang++")
    yield gets_its_verdict(program("city/slips/wrong-order.cpp"), clang)

    old = path_with(scratch / "old", OLD_COMPILER)
    for text, advice in REFUSED.items():
        (scratch / "typo.cpp").write_text(text, encoding="utf-8")
        for path in old, clang:
            ran = stress(Program("lift", "", scratch / "typo.cpp"), path=path)
            yield f"{text}:\n{ran.stderr}", ran.returncode == 2 and advice in ran.stderr and ran.stderr.count(": error") == 1


def fails(command: list[str], test: Path, folder: Path) -> bool:
    answer = folder / "pils.out"
    answer.unlink(missing_ok=True)
    (folder / "pils.in").write_bytes(test.read_bytes())
    ran = subprocess.run(command, input=test.read_text(), cwd=folder, capture_output=True, text=True, check=False, timeout=60)
    printed = answer.read_text() if answer.exists() else ran.stdout
    return printed.split() != test.with_suffix(".ans").read_text().split()


def meets_tests(program: Program, scratch: Path) -> tuple[str, bool]:
    """A wrong program fails three of a default set, and a right one none."""
    source, folder = program.source, Path(tempfile.mkdtemp(dir=scratch))
    built = f"{folder}/program"
    if source.suffix == ".cpp":
        output("g++", "-O1", "-w", "-o", built, source)
    elif source.suffix == ".pas":
        output("fpc", f"-FU{folder}", f"-o{built}", source)
    program.built = [sys.executable, "-B", str(source)] if source.suffix == ".py" else [built]
    failed = sum(fails(program.built, test, folder) for test in sorted((scratch / program.rules).glob("*.in")))
    return f"{source} fails {failed} tests", failed == 0 if program.verdict == "right" else failed >= 3


def is_the_citys_set(tests: Path, listing: str) -> Iterator[tuple[str, bool]]:
    """It is valid, catches every mistake thrice, and is the same on every machine."""
    yield listing, all(aim in listing for aim in ["a very long route", "thin and tall", "thin and wide"])
    audit = output("jumpmaze", "audit", "--rules", "city", tests)
    counts = [int(count) for count in re.findall(r"fails at least (\d+)$", audit, re.MULTILINE)]
    yield audit, "20 tests: 0 faulty; 0 mistakes" in audit and "\nAll " in audit and len(counts) >= 14 and min(counts) >= 3
    answers = [file.read_text().strip() for file in tests.glob("*.ans")]
    yield f"the answers are {answers}", answers.count("NEVER") <= 4 and any(int(it) > 255 for it in answers if it.isdigit())
    checksum = zlib.crc32(b"".join(file.read_bytes() for file in sorted(tests.iterdir())))
    yield f"seed 1 now gives tests whose checksum is {checksum}", checksum == CITY_CHECKSUM


def main(baselines: Path, scratch: Path) -> None:
    programs = [Program(path.parts[-3], path.parts[-2], path) for path in sorted(ROOT.glob("checks/programs/*/*/*.*"))]
    published = [Program("city", "right", baselines / "original-pils.pas"), Program("gourd", "right", baselines / "original-gourd.c")]
    plain = [each for each in programs if each.verdict == "wrong" or each.source.stem in ("bfs", "count", "table")]
    plain = [each for each in plain if each.source.suffix in (".cpp", ".pas", ".py")]
    for rules in {each.rules for each in plain}:
        listing = output("jumpmaze", "tests", "--rules", rules, "--seed", "1", "-o", scratch / rules)
        if rules == "city":
            report("city's set", is_the_citys_set(scratch / rules, listing))
    with ThreadPoolExecutor(2) as pool:
        report("test-sets", pool.map(lambda each: meets_tests(each, scratch), plain))
        others = pool.submit(lambda: list(with_other_compilers(scratch)))
        report("stress", [*pool.map(gets_its_verdict, programs + published), *others.result()])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]).resolve(), Path(temporary))
