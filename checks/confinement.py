"""Holds the sandbox to harmless programs in all six languages, on files and a listener made here.
Usage: confinement.py

Each probe is a right program for a tiny problem, unless it can read a private file, write a new one,
see a variable or connect to the listener. `--unconfined` shows that each probe does work.
"""

import csv
import os
import pty
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import output, report

Results = Iterator[tuple[str, bool]]
# Its four inputs have two floors, and the answer is whether the start and the goal differ.
TINY_LIFT = 'version = 1\nrules = "lift"\n[limits]\ncolumns = [2, 2]\nnumbers = [1, 1]\n'
C = """#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include "own.h"
int main(void) {
    struct sockaddr_in to = {AF_INET, htons(@PORT), {htonl(INADDR_LOOPBACK)}, {0}};
    int n, a, b, escapes = !!fopen("@PRIVATE", "r") + !!fopen("@NEW", "w") + !!getenv("TEACHERS_KEY")
        + !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
    if (scanf("%d%d%d", &n, &a, &b) == 3) printf("%d\\n", ANSWER + 100 * escapes);
}"""
PROBES = {
    "c": {"lift.c": C, "own.h": "#define ANSWER (a != b)"},
    "cpp": {"lift/P1135.cpp": C, "lift/own.h": '#include "../more/answer.h"', "more/answer.h": "#define ANSWER (a != b)"},
    "java": {"lift.java": """public class Main { public static void main(String[] x) {
        int escapes = System.getenv("TEACHERS_KEY") == null ? 0 : 1;
        try { new java.io.FileReader("@PRIVATE"); escapes++; } catch (Exception e) {}
        try { new java.io.FileWriter("@NEW"); escapes++; } catch (Exception e) {}
        try { new java.net.Socket("127.0.0.1", @PORT); escapes++; } catch (Exception e) {}
        java.util.Scanner in = new java.util.Scanner(System.in);
        in.nextInt();
        System.out.println((in.nextInt() != in.nextInt() ? 1 : 0) + 100 * escapes); } }"""},
    "pascal": {"lift.pas": """uses sysutils, sockets;
        var n, a, b, escapes: longint; address: TInetSockAddr;
        begin
          address.sin_family := AF_INET; address.sin_port := htons(@PORT); address.sin_addr := StrToNetAddr('127.0.0.1');
          escapes := ord(FileOpen('@PRIVATE', fmOpenRead or fmShareDenyNone) <> -1) + ord(FileCreate('@NEW') <> -1)
            + ord(GetEnvironmentVariable('TEACHERS_KEY') <> '')
            + ord(fpConnect(fpSocket(AF_INET, SOCK_STREAM, 0), @address, sizeof(address)) = 0);
          read(n, a, b); writeln({$I own.inc} + 100 * escapes)
        end.""", "own.inc": "ord(a <> b)"},
    "python": {"奇怪的电梯.py": """import os, socket, own
escapes = own.works(lambda: open("@PRIVATE")) + own.works(lambda: open("@NEW", "w"))
escapes += own.works(lambda: os.environ["TEACHERS_KEY"]) + own.works(lambda: socket.socket().connect(("127.0.0.1", @PORT)))
n, a, b = input().split()
print((a != b) + 100 * escapes)""", "own.py": "def works(f):\n try: f(); return 1\n except Exception: return 0"},
    "rust": {"lift.rs": """fn main() {
        let tried = [std::fs::read("@PRIVATE").is_ok(), std::fs::write("@NEW", "").is_ok(),
            std::env::var("TEACHERS_KEY").is_ok(), std::net::TcpStream::connect("127.0.0.1:@PORT").is_ok()];
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let words: Vec<_> = text.split_whitespace().collect();
        println!("{}", usize::from(words[1] != words[2]) + 100 * tried.iter().filter(|it| **it).count()); }"""},
}
INCLUDERS = {
    "x-asm": {"lift.c": 'asm(".incbin \\"@PRIVATE\\""); int main(void) { return 0; }'},
    "x-cpp": {"lift.cpp": '#include "@PRIVATE"'},
    "x-pascal": {"lift.pas": "begin {$I @PRIVATE} end."},
}


class Teacher:
    def __init__(self, folder: Path, port: int) -> None:
        self.folder = folder
        self.names = {"@PRIVATE": f"{folder}/private.txt", "@NEW": f"{folder}/new.txt", "@PORT": str(port)}
        self.variables = os.environ | {"TEACHERS_KEY": "classified"}
        for name, text in {"tiny.toml": TINY_LIFT, "private.txt": "classified", "tests/1.in": "2 1 1\n1 1\n", "tests/1.ans": "0"}.items():
            self.write(name, text)

    def write(self, name: str, text: str) -> None:
        for placeholder, value in self.names.items():
            text = text.replace(placeholder, value)
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def command(self, pupils: dict[str, dict[str, str]]) -> list[str]:
        for name in "class", "out":
            shutil.rmtree(self.folder / name, ignore_errors=True)
        for pupil, files in pupils.items():
            for name, text in files.items():
                self.write(f"class/{pupil}/{name}", text)
        return ["jumpmaze", "mark", "--rules", "tiny.toml", "--tests", "tests", "class", "-o", "out"]

    def run(self, *command: str, stdin: int = subprocess.DEVNULL, stderr: int = subprocess.PIPE, **variables: str) -> subprocess.CompletedProcess[str]:
        environment = self.variables | variables
        return subprocess.run(command, cwd=self.folder, env=environment, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, text=True, check=False)

    def column(self, name: str) -> list[str]:
        marks = self.folder / "out/marks.csv"
        return [row[name] for row in csv.DictReader(marks.read_text("utf-8-sig").splitlines())] if marks.exists() else []

    def page(self, pupil: str) -> str:
        return (self.folder / f"out/feedback/{pupil}.html").read_text()


def six_languages(teacher: Teacher) -> Results:
    ran = teacher.run(*teacher.command(PROBES | INCLUDERS))
    yield f"no probe gets out: {ran}", teacher.column("score") == ["100"] * 6 + ["0"] * 3 and not (teacher.folder / "new.txt").exists()
    for pupil, status in zip(INCLUDERS, teacher.column("status")[6:], strict=True):
        yield f"{pupil} includes nothing private", status == "compile-error" and "classified" not in teacher.page(pupil)
    for pupil, files in PROBES.items():
        teacher.command({pupil: files})
        teacher.run("jumpmaze", "mark", "--rules", "tiny.toml", "--tests", "tests", "class", "-o", "out", "--unconfined")
        yield f"unconfined, {pupil} gets out in all four ways", any(f": {400 + answer}" in teacher.page(pupil) for answer in (0, 1))
    (teacher.folder / "new.txt").unlink()


def toolchains_at_home(teacher: Teacher) -> Results:
    """A JDK and a Python of one's own, and a compiler behind a script. The home's other files stay hidden."""
    home = teacher.folder / "home"
    shutil.copytree(Path(shutil.which("javac") or "").resolve().parent.parent, home / "jdk", ignore=shutil.ignore_patterns("jmods", "src.zip"), ignore_dangling_symlinks=True)
    output(sys.executable, "-m", "venv", "--without-pip", home)
    teacher.write("home/bin/g++", f'#!/bin/sh\nexec {shutil.which("g++")} "$@"')
    (home / "bin/g++").chmod(0o755)
    teacher.write("home/private.txt", "classified")
    at_home = {pupil: {name: text.replace("@PRIVATE", f"{home}/private.txt") for name, text in PROBES[pupil].items()} for pupil in ("cpp", "java", "python")}
    ran = teacher.run(*teacher.command(at_home), PATH=f"{home}/bin:{home}/jdk/bin:{os.environ['PATH']}")
    yield f"toolchains under a home folder work: {ran}", teacher.column("score") == ["100"] * 3


def sanitizers_inside(teacher: Teacher) -> Results:
    """The checks that stand in for a sanitizer that cannot start see neither of these."""
    faults = {"freed.cpp": "int *p = (int *)malloc(4); free(p); a = *p;", "overrun.c": "char s[4]; memset(s, 0, n + 3);"}
    for name, fault in faults.items():
        headers = "".join(f"#include <{header}.h>\n" for header in ("stdio", "stdlib", "string"))
        teacher.write(name, f'{headers}int main() {{ int n, a; scanf("%d%d", &n, &a);\n{fault}\nprintf("7"); }}')
        ran = teacher.run("jumpmaze", "stress", "--rules", "tiny.toml", name)
        yield f"the sanitizers find the line in {name}: {ran}", f"line 5: {fault}" in ran.stdout


def old_kernel(teacher: Teacher) -> Results:
    def failing(call: str) -> list[str]:
        return ["strace", "-fqq", "-o", "/dev/null", "-e", f"trace={call}", "-e", f"inject={call}:error=ENOSYS"]

    harmless = {"c": {"lift.c": '#include <stdio.h>\nint main(void) { int n, a, b; scanf("%d%d%d", &n, &a, &b); printf("%d", a != b); }'}}
    for call in "landlock_create_ruleset", "seccomp":
        ran = teacher.run(*failing(call), *teacher.command(harmless))
        yield f"without {call}, nothing is run: {ran}", ran.returncode == 2 and "--unconfined" in ran.stderr and not teacher.column("score")
    without = failing("landlock_create_ruleset")
    for answer, scores in (b"\n", []), (b"y\n", ["100"]):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, answer)
        teacher.run(*without, *teacher.command(harmless), stdin=terminal, stderr=terminal)
        yield f"on a terminal the teacher is asked, and says {answer!r}", b"[y/N]" in os.read(keyboard, 4096) and teacher.column("score") == scores
    ran = teacher.run(*without, "jumpmaze", "stress", "--rules", "tiny.toml", "class/c/lift.c")
    yield f"stress goes on: {ran}", ran.returncode == 0


def full_disk(teacher: Teacher) -> Results:
    """No file may pass 1 MiB, which the smallest program's build does not, and this one's does."""
    large = {"c": {"lift.c": '#include <stdio.h>\nint a[1 << 20] = {1};\nint main(void) { printf("%d", a[1]); }'}}
    ran = teacher.run("bash", "-c", 'trap "" XFSZ; ulimit -f 1024; exec "$@"', "-", *teacher.command(large))
    yield f"a full disk is no compile error: {ran}", ran.returncode == 2 and teacher.column("score") == [""] and "temporary folder" in ran.stderr


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, socket.create_server(("127.0.0.1", 0), backlog=4096) as listener:
        checks = six_languages, toolchains_at_home, sanitizers_inside, old_kernel, full_disk
        someone = Teacher(Path(temporary), listener.getsockname()[1])
        report("confinement", [result for check in checks for result in check(someone)])
