"""Holds the crates to what may not depend on what. Usage: boundaries.py"""

import tomllib
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from os.path import commonprefix
from pathlib import Path

from common import ROOT, report
from rust_modules import Crate, Name

CRATES = ROOT / "crates"
APP = ROOT / "web/engine"
PORTABLE = [CRATES / f"jumpmaze-{name}" for name in ["kit", "contest", "grader"]]
# The compiler does not object to these in a browser, but they fail there when called.
SYSTEM = ["std::fs", "std::process", "std::env", "std::time::Instant", "std::time::SystemTime"]
CRATES_OF_THE_COMMAND = ["clap", "anyhow"]
MAX_OF_THE_COMMAND = 0.30


def spelled(name: Name) -> str:
    return "::".join(name)


def no_circle(folder: Path) -> tuple[str, bool]:
    """Among the modules that share a parent, each with all that is inside it. A module and its own parts may use each other."""
    crate = Crate(folder)
    uses: defaultdict[Name, set[Name]] = defaultdict(set)
    reasons = {}
    for module in crate.modules:
        for named in sorted(crate.named_by(module)):
            depth = len(commonprefix([module, named])) + 1
            user, used = module[:depth], named[:depth]
            if len(user) == len(used) == depth and used in crate.modules:
                uses[user].add(used)
                reasons[user, used] = f"\n  {spelled(module)} names {spelled(named)}"
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        circle = reversed(error.args[1])
        return f"{folder.name} has a circle of imports:" + "".join(reasons[step] for step in pairwise(circle)), False
    return f"{folder.name} has no imports to check", bool(uses)


def dependencies(folder: Path) -> list[str]:
    return list(tomllib.loads((folder / "Cargo.toml").read_text())["dependencies"])


def no_system(folder: Path) -> Iterator[tuple[str, bool]]:
    crate = Crate(folder)
    named = [(module, spelled(name)) for module in crate.modules for name in crate.named_by(module)]
    for banned in SYSTEM:
        users = {spelled(module) for module, name in named if f"{name}::".startswith(f"{banned}::")}
        yield f"{folder.name} names {banned} in {', '.join(sorted(users))}", not users
    for banned in CRATES_OF_THE_COMMAND:
        yield f"{folder.name} depends on {banned}", banned not in dependencies(folder)


def lines_of_rust(folder: Path) -> int:
    return sum(file.read_bytes().count(b"\n") for file in folder.rglob("*.rs"))


def thin_command() -> tuple[str, bool]:
    share = lines_of_rust(CRATES / "jumpmaze-cli") / lines_of_rust(CRATES)
    print(f"The command's crate holds {share:.1%} of the lines of Rust.")
    return f"the command's crate must hold under {MAX_OF_THE_COMMAND:.0%} of the Rust", share < MAX_OF_THE_COMMAND


if __name__ == "__main__":
    circles = map(no_circle, [*sorted(CRATES.iterdir()), APP])
    systems = (result for folder in PORTABLE for result in no_system(folder))
    small_app = "the app depends on the grader", "jumpmaze-grader" not in dependencies(APP)
    report("boundaries", [*circles, *systems, small_app, thin_command()])
