"""Measures how often Find my bug names a mistake that a real program does not have.
Usage: quiz.py [GROUP...]   The groups are tuning, held-out and written; all are taken by default.

This compiles the programs, once, into a folder that it keeps, and makes the inputs on which a name is
checked. `crates/jumpmaze-contest/tests/contest/quiz/measure.rs` then takes them through the quiz.
docs/find-my-bug.md gives the method. It needs g++, and fpc for the programs in Pascal.
"""

import hashlib
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import ROOT
from mutants import GENERATORS, mutants_of

CACHE = Path(tempfile.gettempdir(), "jumpmaze-quiz")
# The mutants of each problem's first program, those of its others, and programs with a fault put in on purpose.
GROUPS = ("tuning", "held-out", "written")
# QUIZ_STEP=4 takes every fourth program, to save time.
STEP = int(os.environ.get("QUIZ_STEP", "1"))
FRESH_INPUTS = 400
# The quiz makes no claim about sizes, and the models of wrong searches give up on large grids.
MAX_INPUT_BYTES = 2500
# Linked into C and C++ programs: it stops those that run away, and keeps all on the standard streams.
LIMITS = """
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
FILE *freopen(const char *name, const char *mode, FILE *stream) { return stream; }
__attribute__((constructor)) static void limit(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){{0, 0}, {0, 100000}}, 0);
    setrlimit(RLIMIT_AS, &(struct rlimit){1 << 29, 1 << 29});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}
"""


def built(text: str, suffix: str) -> Path | None:
    """The program of this source, or None if it does not compile."""
    source = CACHE / f"p{hashlib.sha256(text.encode()).hexdigest()[:16]}{suffix}"
    program = source.with_suffix("")
    if not source.exists():
        source.write_text(text)
        if suffix == ".py":
            program.write_text(f"#!{sys.executable} -S\n{text}")
            program.chmod(0o755)
        else:
            compiler = ["fpc"] if suffix == ".pas" else ["gcc" if suffix == ".c" else "g++", "-O0", "-w", "limits.o"]
            subprocess.run([*compiler, f"-o{program}", source], cwd=CACHE, capture_output=True, check=False)
    return program if program.exists() else None


def sources(group: str, rules: str) -> Iterator[tuple[str, str, str]]:
    """The name, text and suffix of each."""
    if group == "written":
        for path in sorted(ROOT.glob(f"checks/programs/{rules}/*/*")):
            if path.suffix in (".c", ".cpp", ".pas", ".py"):
                yield f"{path.parent.name}/{path.name}", path.read_text(errors="replace"), path.suffix
        return
    originals = sorted(ROOT.glob(f"checks/mutated/{rules}-*"))
    for original in originals[:1] if group == "tuning" else originals[1:]:
        for mutant in mutants_of(original, random.Random(original.name)):
            yield f"{original.name}, {mutant.change}", mutant.text, original.suffix


def fresh_inputs(rules: str) -> list[str]:
    rng = random.Random(rules)
    inputs: set[str] = set()
    while len(inputs) < FRESH_INPUTS:
        if len(text := GENERATORS[rules](rng)) <= MAX_INPUT_BYTES:
            inputs.add(text)
    return sorted(inputs)


def prepare(groups: list[str]) -> None:
    CACHE.mkdir(exist_ok=True)
    subprocess.run(["gcc", "-xc", "-c", "-olimits.o", "-"], input=LIMITS, cwd=CACHE, text=True, check=True)
    lines = []
    for rules in GENERATORS:
        (CACHE / f"{rules}.inputs").write_text("\f".join(fresh_inputs(rules)))
        for group in groups:
            programs = ((name, built(text, suffix)) for name, text, suffix in list(sources(group, rules))[::STEP])
            lines += [f"{rules}\t{group}\t{program}\t{name}\n" for name, program in programs if program]
    (CACHE / "programs.tsv").write_text("".join(lines))


def main(groups: list[str]) -> int:
    prepare(groups)
    test = ["cargo", "test", "--test", "contest", "--", "--ignored", "--nocapture", "real_programs_are_seldom"]
    return subprocess.run(test, cwd=ROOT, env={**os.environ, "QUIZ_PROGRAMS": str(CACHE)}, check=False).returncode


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(GROUPS) or not shutil.which("g++"):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1:] or list(GROUPS)))
