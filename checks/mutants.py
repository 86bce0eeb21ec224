"""Measures how many wrong programs `stress` and a default test set catch, with no help from the catalogue.
Usage: mutants.py [SEED]   It needs g++, and takes about ten minutes on two cores.

Each right program in checks/mutated is changed mechanically in one place. A mutant is put aside if
it does not compile, or if random inputs, made here, cannot tell it from its original. The rest meet
the inputs of `stress`, which are recorded once; those that pass them all are given to `stress` itself.
They also meet the tests that `tests` writes.
"""

import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from common import ROOT, output

MUTANTS_A_PROGRAM = 52
RANDOM_INPUTS = 2000
# One random input in so many is as large as the statement allows, or nearly.
LARGE_EVERY = 25
WANTED_SHARE = 0.99
COMMANDS = ("stress", "tests")
OPERATORS = {
    "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"], "==": ["!="], "!=": ["=="],
    "&&": ["||"], "||": ["&&"], "+": ["-"], "-": ["+"], "*": ["+"], "+=": ["-=", "="],
    "continue": ["break"], "break": ["continue"], "while": ["if"],
}  # fmt: skip
TOKEN = re.compile(r'"[^"]*"|\'[^\']*\'|\w+|<<|>>|->|\+\+|--|[-+<>=!]=|&&|\|\||\S')

Case = tuple[str, list[str]]


@dataclass
class Mutant:
    original: Path
    change: str
    text: str


def changes_to(line: str) -> Iterator[str]:
    if re.fullmatch(r"\s+(?!int |long |return |bool |char )[^{}]*;", line):
        yield ";"
    for token in TOKEN.finditer(line):
        word = token[0]
        others = [str(int(word) + 1), str(int(word) - 1)] if word.isdigit() else OPERATORS.get(word, [])
        # Angle brackets without spaces belong to templates.
        if word not in "<>" or line[token.start() - 1] == " ":
            yield from (line[: token.start()] + other + line[token.end() :] for other in others)


def mutants_of(original: Path, rng: random.Random) -> list[Mutant]:
    lines = original.read_text().splitlines()
    mutants = [
        Mutant(original, f"line {number + 1}: {changed.strip()}", "\n".join([*lines[:number], changed, *lines[number + 1 :]]))
        for number, line in enumerate(lines)
        if not line.startswith("#")
        for changed in changes_to(line)
    ]
    return rng.sample(mutants, min(MUTANTS_A_PROGRAM, len(mutants)))


def sides(rng: random.Random, least: int, most: int) -> tuple[int, int]:
    if rng.randrange(LARGE_EVERY) == 0:
        return rng.choice([most, rng.randint(least, most)]), rng.choice([most, rng.randint(least, most)])
    rows = rng.randint(least, rng.choice([4, 8, 16]))
    return rows, rng.randint(max(least, 2 if rows == 1 else 1), rng.choice([4, 8, 16]))


def city(rng: random.Random) -> str:
    (rows, cols), numbers = sides(rng, 1, 100), range(1, rng.choice([2, 3, 5, 13]) + 1)
    return f"{cols} {rows}\n" + "".join(" ".join(map(str, rng.choices(numbers, k=cols))) + "\n" for _ in range(rows))


def grid(rng: random.Random) -> str:
    (rows, cols), digits = sides(rng, 1, 500), rng.choice(["12", "123", "0123", "12345", "0123456789"])
    return f"{rows} {cols}\n" + "".join("".join(rng.choices(digits, k=cols)) + "\n" for _ in range(rows))


def castle(rng: random.Random) -> str:
    (rows, cols), share, strongest = sides(rng, 3, 100), rng.random(), rng.choice([1, 3, 10, 200, 10**9])
    cells = [(row, col) for row in range(1, rows + 1) for col in range(1, cols + 1)]
    ends = rng.sample(cells, 2)
    inner = [(row, col) for row, col in cells if 1 < row < rows and 1 < col < cols and (row, col) not in ends]
    springs = [f"{row} {col} {rng.randint(1, strongest)}\n" for row, col in inner if rng.random() < share]
    return f"{rows} {cols}\n{len(springs)}\n" + "".join(springs) + "".join(f"{row} {col}\n" for row, col in ends)


def gourd(rng: random.Random) -> str:
    return "".join(castle(rng) for _ in range(rng.randint(1, 4)))


GENERATORS: dict[str, Callable[[random.Random], str]] = {"city": city, "gourd": gourd, "grid": grid}


def build(source: Path, program: Path) -> bool:
    compiler = "gcc" if source.suffix == ".c" else "g++"
    return subprocess.run([compiler, "-O2", "-w", "-o", program, source], capture_output=True, check=False).returncode == 0


def printed(program: Path, text: str) -> list[str] | None:
    """None after a crash or a time-out."""
    with tempfile.TemporaryFile() as out:
        try:
            code = subprocess.run([program], input=text.encode(), stdout=out, stderr=subprocess.DEVNULL, timeout=2, check=False).returncode
        except subprocess.TimeoutExpired:
            return None
        out.seek(0)
        return out.read(1 << 16).decode(errors="replace").split() if code >= 0 else None


def with_answers(original: Path, texts: list[str], folder: Path) -> list[Case]:
    if not build(original, folder / "original"):
        sys.exit(f"{original} does not compile")
    return [(text, printed(folder / "original", text) or []) for text in sorted(texts, key=len)]


def inputs_of_stress(rules: str, folder: Path) -> list[str]:
    record = f'cp pils.in "$(mktemp {folder}/{rules}.XXXXXX)" && jumpmaze solve --rules {rules}'
    output("jumpmaze", "stress", "--rules", rules, "--", "sh", "-c", record)
    return [path.read_text() for path in folder.glob(f"{rules}.*")]


def inputs_of_tests(rules: str, folder: Path) -> list[str]:
    output("jumpmaze", "tests", "--rules", rules, "--seed", "1", "-o", folder / rules)
    return [path.read_text() for path in (folder / rules).glob("*.in")]


def outcomes(mutant: Mutant, rules: str, at_random: list[Case], of_stress: list[Case], of_tests: list[Case]) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        source, program = Path(name, mutant.original.name), Path(name, "program")
        source.write_text(mutant.text)
        if not build(source, program):
            return ["does not compile"]

        def fails(cases: list[Case]) -> bool:
            return any(printed(program, text) != answer for text, answer in cases)

        if not fails(at_random):
            return ["put aside"]
        stress = ["jumpmaze", "stress", "--rules", rules, str(source)]
        caught = {
            "stress": fails(of_stress) or subprocess.run(stress, capture_output=True, check=False).returncode == 1,
            "tests": fails(of_tests),
        }
    for command in COMMANDS:
        if not caught[command]:
            print(f"MISSED by {command}: {mutant.original.name}, {mutant.change}", flush=True)
    return ["wrong", *(command for command in COMMANDS if caught[command])]


def measure(rules: str, rng: random.Random, folder: Path) -> Counter[str]:
    originals = sorted(ROOT.glob(f"checks/mutated/{rules}-*"))
    at_random = with_answers(originals[0], [GENERATORS[rules](rng) for _ in range(RANDOM_INPUTS)], folder)
    of_stress = with_answers(originals[0], inputs_of_stress(rules, folder), folder)
    of_tests = with_answers(originals[0], inputs_of_tests(rules, folder), folder)
    mutants = [mutant for original in originals for mutant in mutants_of(original, rng)]
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(lambda mutant: outcomes(mutant, rules, at_random, of_stress, of_tests), mutants)
        counts = Counter(outcome for result in results for outcome in result)
    print(f"{rules}: {dict(sorted(counts.items()))}", flush=True)
    return counts


def main(seed: int, folder: Path) -> None:
    rng = random.Random(seed)
    counts = sum((measure(rules, rng, folder) for rules in GENERATORS), Counter[str]())
    wrong = counts["wrong"]
    for command in COMMANDS:
        print(f"Of {wrong} wrong mutants, {command} catches {counts[command]} ({counts[command] / wrong:.1%})")
    if any(counts[command] < WANTED_SHARE * wrong for command in COMMANDS):
        sys.exit(1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 1, Path(scratch))
