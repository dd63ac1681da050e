"""How each language is built and run: a table, close to the original judge's flags and limits."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from . import sources

STACK_BYTES = 256 << 20


class Limits(NamedTuple):
    seconds: float
    megabytes: int


class Language(NamedTuple):
    """In `build` and `run`, the first word is a tool to find on PATH: any of `a|b`, or `./main`."""

    name: str
    endings: tuple[str, ...]
    copy: str  # the ASCII name under which the source is built
    build: list[str]
    run: list[str]
    limits: Limits
    install: str
    prepare: Callable[[str], str] = str
    entry: Callable[[str], list[str]] = lambda prepared: []  # the last words of `run`
    helpers: tuple[tuple[str, str], ...] = ()  # more files to put beside it


NATIVE = "./main.exe" if sys.platform == "win32" else "./main"
DEFINES = ["-DONLINE_JUDGE", "-DBOJ"]
LINK = {  # Linux takes the stack size from the judge's own limit
    "win32": ["-static", f"-Wl,--stack,{STACK_BYTES}"],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
}.get(sys.platform, [])
GCC = {"win32": "MinGW-w64 (https://www.msys2.org)", "darwin": "Xcode Command Line Tools (xcode-select --install)"}.get(
    sys.platform, "GCC (sudo apt install g++)"
)
JDK = "JDK (https://adoptium.net)"
JAVA = ["java", "-Xss512m", "-Xmx1024m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"]
JAVA += ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1"]
JAVAC = ["javac", "-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"]
PYTHON = [sys.executable, "-X", "utf8", "-W", "ignore"]

# fmt: off
LANGUAGES = (
    Language("Python", (".py",), "main.py",
             [*PYTHON, "-m", "py_compile", "main.py"], [*PYTHON, "main.py"],
             Limits(8, 1056), "Python", sources.prepare_python),
    Language("C", (".c",), "main.c",
             ["gcc|clang|cc", "-O2", "-std=gnu11", *DEFINES, "main.c", "-o", NATIVE, "-lm", *LINK], [NATIVE],
             Limits(2, 512), GCC),
    Language("C++", (".cpp", ".cc", ".cxx", ".c++"), "main.cpp",
             ["g++|clang++|c++", "-O2", "-std=gnu++17", *DEFINES, "-idirafter", ".", "main.cpp", "-o", NATIVE,
              *LINK], [NATIVE],
             Limits(2, 512), GCC, helpers=(("bits/stdc++.h", sources.EVERY_CPP_HEADER),)),
    Language("Java", (".java",), "Main.java",
             [*JAVAC, "-encoding", "UTF-8", "-d", ".", "Main.java"], [*JAVA, "-cp", "."],
             Limits(5, 1040), JDK, sources.prepare_java, sources.java_main_class),
    Language("JavaScript", (".js", ".cjs"), "main.js",
             ["node", "--check", "main.js"], ["node", *sources.NODE_FLAGS, "main.js"],
             Limits(8, 1056), "Node.js (https://nodejs.org)", helpers=(("stdin.cjs", sources.NODE_STDIN),)),
    Language("Kotlin", (".kt",), "main.kt",
             ["kotlinc", "main.kt", "-include-runtime", "-d", "main.jar"], [*JAVA, "-jar", "main.jar"],
             Limits(5, 1040), f"Kotlin (https://kotlinlang.org/docs/command-line.html), {JDK}"),
    Language("Rust", (".rs",), "main.rs",
             ["rustc", "--edition", "2021", "-O", "main.rs", "-o", NATIVE], [NATIVE],
             Limits(2, 512), "Rust (https://rustup.rs)"),
    Language("Go", (".go",), "main.go",
             ["go", "build", "-o", NATIVE, "main.go"], [NATIVE],
             Limits(2, 512), "Go (https://go.dev/dl)"),
    Language("Swift", (".swift",), "main.swift",
             ["swiftc", "-O", "main.swift", "-o", NATIVE], [NATIVE],
             Limits(2, 512), "Swift (https://www.swift.org/install)"),
)
# fmt: on


def language_of(path: Path) -> Language | None:
    return next((language for language in LANGUAGES if path.suffix.lower() in language.endings), None)
