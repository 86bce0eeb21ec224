"""Which modules of a Rust crate name which others. It reads the text, and compiles nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# The parts of a path. As a module's name it starts from `crate`.
Name = tuple[str, ...]

COMMENT_OR_LITERAL = re.compile(r"""//[^\n]*|/\*.*?\*/|\br(\#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL)
# Unit tests are last in their file, and may use what they like.
UNIT_TESTS = re.compile(r"^#\[cfg\((?:all\()?test\b[^\n]*\nmod \w+ \{.*", re.DOTALL | re.MULTILINE)
USE = re.compile(r"\buse\s+([\w:{][^;]*);")
PATH_IN_CODE = re.compile(r"\w+(?:::\w+)+")


@dataclass
class Module:
    # What each name that a `use` brings in stands for.
    imports: dict[str, Name]
    # Every path that is written, in a `use` or in code.
    paths: list[Name]


def leaves(tree: str) -> Iterator[tuple[str, Name]]:
    """Each name that a `use` brings in, and its path: `a::{b, c as d}` gives b for a::b, and d for a::c."""
    prefixes: list[Name] = [()]
    path: Name = ()
    alias = None
    for token in [*re.findall(r"\bas \w+|\w+|[{},*]", tree), ","]:
        if token == "{":
            prefixes.append(prefixes[-1] + path)
            path = ()
        elif token in (",", "}"):
            if path:
                whole = prefixes[-1] + (() if path == ("self",) else path)
                yield alias or whole[-1], whole
            if token == "}":
                prefixes.pop()
            path = ()
            alias = None
        elif token.startswith("as "):
            alias = token.removeprefix("as ")
        else:
            path += (token,)


def parse(text: str) -> Module:
    code = COMMENT_OR_LITERAL.sub(" ", UNIT_TESTS.sub("", text))
    imported = [leaf for tree in USE.findall(code) for leaf in leaves(tree)]
    in_code = [tuple(path.split("::")) for path in PATH_IN_CODE.findall(USE.sub("", code))]
    return Module(dict(imported), [path for _, path in imported] + in_code)


class Crate:
    def __init__(self, folder: Path) -> None:
        self.modules: dict[Name, Module] = {}
        for file in sorted((folder / "src").rglob("*.rs")):
            parts = file.relative_to(folder / "src").with_suffix("").parts
            if parts[0] == "bin":
                continue
            if parts[-1] == "mod" or parts in [("lib",), ("main",)]:
                parts = parts[:-1]
            self.modules[("crate", *parts)] = parse(file.read_text(encoding="utf-8"))

    def resolve(self, module: Name, path: Name) -> Name:
        """A path as written in a module, followed through imports to where it is defined."""
        for place, part in enumerate(path):
            imported = self.modules[module].imports.get(part)
            if part == "crate":
                module = ("crate",)
            elif part == "super":
                module = module[:-1]
            elif (*module, part) in self.modules:
                module = (*module, part)
            elif imported and imported[0] != part:
                return self.resolve(module, imported + path[place + 1 :])
            elif part != "self":
                # If even the first part is not ours, it is another crate's, or a type of this module.
                return path if place == 0 else module + path[place:]
        return module

    def named_by(self, module: Name) -> set[Name]:
        return {self.resolve(module, path) for path in self.modules[module].paths}
