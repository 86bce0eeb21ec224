"""Runs a batch of jobs in one process, each on a fresh copy of the program. See mod.rs for the batch."""

from __future__ import annotations

import builtins
import contextlib
import io
import json
import os
import sys
import threading
import time
import warnings
from types import CodeType, FrameType
from typing import Any

NAME = "<program>"


class OutOfFuel(BaseException):
    pass


class Output(io.BytesIO):
    def close(self) -> None:
        """What was written is read after the program has closed it."""


def patched(text: bytes, edits: list[Any]) -> CodeType | None:
    for (start, end), new in reversed(edits):
        text = text[:start] + new.encode() + b"\n" * text.count(b"\n", start, end) + text[end:]
    try:
        return compile(text.decode(), NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return None


def run(code: CodeType, text: bytes, fuel: int, counts: list[int]) -> bytes | None:
    """What it prints, if it ends well. Adds the runs of each line to `counts`."""
    # For a line that is slow itself, as a search of a list is.
    deadline = time.process_time() + 0.3 + fuel / 1e6

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal fuel
        if event == "line":
            counts[frame.f_lineno] += 1
            fuel -= 1
            if not fuel & 255 and time.process_time() > deadline:
                # There is no line 0, so what is left is counted there.
                counts[0], fuel = fuel + 1, -1
            if fuel < 0:
                raise OutOfFuel
        return on_line

    def on_call(frame: FrameType, _event: str, _: object) -> Any:
        return on_line if frame.f_code.co_filename == NAME else None

    def open_file(name: Any, mode: str = "r", *others: Any, **options: Any) -> Any:
        if name in (0, "/dev/stdin"):
            return sys.stdin.buffer if "b" in mode else sys.stdin
        return builtins.open(name, mode, *others, **options)

    output = Output()
    sys.stdin, sys.stderr = io.TextIOWrapper(io.BytesIO(text), "utf-8"), io.StringIO()
    sys.stdout = io.TextIOWrapper(output, "utf-8", write_through=True)
    variables = {"__name__": "__main__", "open": open_file}
    sys.setrecursionlimit(1000)
    threading.settrace(on_call)
    sys.settrace(on_call)
    try:
        exec(code, variables)  # noqa: S102 (running it is the job)
    except SystemExit as ending:
        if ending.code:
            return None
    except BaseException:  # noqa: BLE001 (any way to end badly is a failure)
        return None
    finally:
        sys.settrace(None)
        for thread in threading.enumerate()[1:]:
            thread.join()
        with contextlib.suppress(ValueError):
            sys.stdout.flush()
        # This closes the files that it left open.
        variables.clear()
    return output.getvalue() if fuel >= 0 else None


def passes(code: CodeType, probe: tuple[int, bytes, bytes], files: list[str], counts: list[int]) -> bool:
    fuel, text, expected = probe
    input_file, answer_file = files
    for name, contents in (input_file, text), (answer_file, b""):
        if name != "-":
            with open(name, "wb") as file:
                file.write(contents)
    printed = run(code, text, fuel, counts)
    if printed is not None and answer_file != "-":
        with open(answer_file, "rb") as answer:
            printed = answer.read()
    return printed is not None and printed.split() == expected.split()


def main() -> None:
    warnings.simplefilter("ignore")
    with open(os.path.join(os.path.dirname(__file__), "program.json"), encoding="utf-8") as file:
        program = json.load(file)
    text = program["text"].encode()
    batch, report = io.BytesIO(sys.stdin.buffer.read()), sys.stderr
    files = [batch.readline().decode().strip() for _ in range(2)]
    probes = []
    for _ in range(int(batch.readline())):
        fuel, size, expected = map(int, batch.readline().split())
        probes.append((fuel, batch.read(size), batch.read(expected)))
    for job in batch:
        first, end, _, *pairs = map(int, job.split())
        code = patched(text, [program["edits"][str(switch)] for switch in pairs[1::2]])
        passed = 0
        counts: list[int] = []
        for probe in probes[first:end]:
            counts = [0] * (2 * text.count(b"\n") + 10)
            if code is None or not passes(code, probe, files, counts):
                break
            passed += 1
        print("\njumpmaze", passed, *([] if pairs else counts), ".", file=report, flush=True)


if __name__ == "__main__":
    main()
