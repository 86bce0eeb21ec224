"""What the checks share. Each runs the `jumpmaze` and `pils` that are on the PATH."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def output(*command: str | Path, stdin: str = "", cwd: Path | None = None) -> str:
    """What a command prints; it must succeed."""
    return subprocess.run(command, input=stdin, cwd=cwd, stdout=subprocess.PIPE, text=True, check=True).stdout


def report(name: str, results: Iterable[tuple[str, bool]]) -> None:
    """Prints each failure and a total, and exits with 1 if anything failed or nothing ran."""
    outcomes = list(results)
    failures = [what for what, passed in outcomes if not passed]
    for what in failures:
        print(f"FAILED: {what}")
    print(f"{name}: {len(outcomes) - len(failures)} passed, {len(failures)} failed")
    if failures or not outcomes:
        sys.exit(1)
