"""Small changes to the judge's copy of a source, so that it runs here as it did on its author's machine.

No change adds or removes a line: a compiler's line numbers stay true.
"""

import re
import sys
from collections.abc import Iterator

# Apple's compiler lacks this header. It is searched last, so a real one wins.
EVERY_CPP_HEADER = "".join(
    f"#include <{header}>\n"
    for header in """
    algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring
    ctime deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue
    random set sstream stack string tuple unordered_map unordered_set utility vector
    """.split()  # noqa: SIM905
)

# Submissions read /dev/stdin, often only when the platform says "linux". Windows has neither.
NODE_STDIN = """\
const fs = require("fs");
const { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
"""
NODE_FLAGS = ["--max-old-space-size=1024", "--require", "./stdin.cjs"]
if sys.platform == "linux":  # elsewhere the real stack cannot be made this large
    NODE_FLAGS.append("--stack-size=65536")

COMMENT_OR_LITERAL = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL)
JAVA_TOKEN = re.compile(
    r"\bpackage\s+(?P<package>[\w.]+)|(?P<public>\bpublic\b)"
    r"|\b(?:class|interface|enum|record)\s+(?P<type>[\w$]+)|(?P<main>\bvoid\s+main\s*\()|[{}]"
)


def prepare_python(source: str) -> str:
    """The copy is UTF-8, whatever the original declared."""
    return re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1coding was", source)


def prepare_java(source: str) -> str:
    """Makes no class public, so that any file name will do, and gives classes and packages ASCII names."""
    edited = list(source)
    names: set[str] = set()
    for depth, token in _java_tokens(source):
        names.update((token["type"] or token["package"] or "").split("."))
        if depth == 0 and token["public"]:
            edited[token.start() : token.end()] = _blank(token[0])
    renamed = {name: f"Name{number}_" for number, name in enumerate(sorted(names)) if not name.isascii()}
    return re.sub(r"[\w$]+", lambda word: renamed.get(word[0], word[0]), "".join(edited))


def java_main_class(source: str) -> list[str]:
    package, outer, with_main = "", "", []
    for depth, token in _java_tokens(source):
        if token["package"]:
            package = token["package"] + "."
        elif depth == 0 and token["type"]:
            outer = token["type"]
        elif depth == 1 and token["main"]:
            with_main.append(outer)
    return [package + (with_main[0] if with_main and "Main" not in with_main else "Main")]


def _java_tokens(source: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Each token that matters, with the number of braces open around it."""
    depth = 0
    for token in JAVA_TOKEN.finditer(COMMENT_OR_LITERAL.sub(lambda match: _blank(match[0]), source)):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        yield depth, token


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)
