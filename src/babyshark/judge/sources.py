"""Small changes to the judge's copy of a source, so that it runs here as it did on its author's machine.

No change adds or removes a line: a compiler's line numbers stay true.
"""

import re
import sys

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
    r"(?P<package>\bpackage\s+[\w.]+\s*;)|(?P<public>\bpublic\b)"
    r"|\b(?:class|interface|enum|record)\s+(?P<type>[\w$]+)|(?P<main>\bvoid\s+main\s*\()|(?P<brace>[{}])"
)


def prepare_python(source: str) -> str:
    """The copy is UTF-8, whatever the original declared."""
    return re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1coding was", source)


def prepare_java(source: str) -> str:
    """Drops the package, makes no class public, and calls the one with `main` Main."""
    code = COMMENT_OR_LITERAL.sub(lambda match: _blank(match[0]), source)
    depth, outer, main_class, edited = 0, "", "", list(source)
    for token in JAVA_TOKEN.finditer(code):
        if token["brace"]:
            depth += 1 if token["brace"] == "{" else -1
        elif depth == 0 and token["type"]:
            outer = token["type"]
        elif depth == 0 and (token["package"] or token["public"]):
            edited[token.start() : token.end()] = _blank(token[0])
        elif depth == 1 and token["main"] and (not main_class or outer == "Main"):
            main_class = outer
    if main_class in ("", "Main"):
        return "".join(edited)
    names = {main_class: "Main", "Main": "Main_"}
    return re.sub(r"[\w$]+", lambda word: names.get(word[0], word[0]), "".join(edited))


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)
