"""Writes out the C macros that make statements, such as `rep(i, n)`, which no grammar can see into."""

import re
from collections.abc import Iterator
from typing import NamedTuple

DEFINITION = re.compile(r"#\s*define\s+(\w+)(?:\(([\w\s,]*)\))?(.*)", re.DOTALL)
STATEMENT = re.compile(r"\b(?:for|while|if|do|goto)\b|;")
COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
TOKEN = re.compile(rf"""#(?:\\\n|[^\n])*|{COMMENT}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\s+|.""", re.DOTALL)
MOST_ROUNDS, MOST_GROWTH = 4, 1 << 20  # macros within macros; characters


class Macro(NamedTuple):
    parameters: list[str] | None
    body: list[str]


def expand_statement_macros(text: str) -> str:
    """Each on the line that uses it. Macros that stand for a value keep their names."""
    for _ in range(MOST_ROUNDS if "define" in text else 0):
        text = "".join(_expanded(text))
    return text


def _expanded(text: str) -> Iterator[str]:
    macros: dict[str, Macro] = {}
    tokens, room = iter(TOKEN.findall(text)), MOST_GROWTH - len(text)
    for token in tokens:
        if (found := DEFINITION.match(token)) and "#" not in found[3] and STATEMENT.search(found[3]):
            body = re.sub(rf"(?s){COMMENT}|\\\n", " ", found[3])
            macros[found[1]] = Macro(None if found[2] is None else re.findall(r"\w+", found[2]), TOKEN.findall(body))
        if token in macros and room > 0:
            parameters, words = macros[token]
            arguments = [] if parameters is None else _arguments(tokens)
            given = dict(zip(parameters or (), (each.replace("\n", " ").strip() for each in arguments), strict=False))
            token = "".join(given.get(word, word) for word in words) + "\n" * "".join(arguments).count("\n")
            room -= len(token)
        yield token


def _arguments(tokens: Iterator[str]) -> list[str]:
    arguments, depth = [""], 0
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if (token, depth) == (")", 0):
            break
        if (token, depth) == (",", 1):
            arguments.append("")
        elif (token, depth) != ("(", 1):
            arguments[-1] += token
    return arguments
