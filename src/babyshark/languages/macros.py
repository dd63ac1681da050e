"""Writes out the C macros that make statements, such as `rep(i, n)`, which no grammar can see into."""

import re
from collections.abc import Iterator
from typing import NamedTuple

DEFINITION = re.compile(r"#\s*define\s+(\w+)(?:\(([\w\s,]*)\))?(.*)", re.DOTALL)
STATEMENT = re.compile(r"\b(?:for|while|if|do|goto)\b|;")
COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
TOKEN = re.compile(rf"""#(?:\\\n|[^\n])*|{COMMENT}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\s+|.""", re.DOTALL)
MOST_NESTING = 4  # of macros within macros; one that uses itself would never end
MOST_CHARACTERS = 1 << 20  # since a few lines of macros can expand to gigabytes


class Macro(NamedTuple):
    parameters: list[str] | None
    body: list[str]


def expand_statement_macros(text: str) -> str:
    """Writes each out on the line that uses it. Macros that stand for a value keep their names."""
    if "define" not in text:
        return text
    for _ in range(MOST_NESTING):
        text = "".join(_expanded(text))
    return text


def _expanded(text: str) -> Iterator[str]:
    macros: dict[str, Macro] = {}
    tokens, room = iter(TOKEN.findall(text)), MOST_CHARACTERS - len(text)
    for token in tokens:
        if definition := DEFINITION.match(token):
            name, parameters, body = definition.groups()
            if "#" not in body and STATEMENT.search(body):  # `#` would quote or join tokens
                names = None if parameters is None else re.findall(r"\w+", parameters)
                macros[name] = Macro(names, TOKEN.findall(re.sub(rf"(?s){COMMENT}|\\\n", " ", body)))
        if token in macros and room > 0:
            token = _call(macros[token], tokens)
            room -= len(token)
        yield token


def _call(macro: Macro, tokens: Iterator[str]) -> str:
    """Takes the arguments from the tokens. Their line breaks go after the body, so later lines keep their numbers."""
    if macro.parameters is None:
        return "".join(macro.body)
    arguments = _arguments(tokens)
    values = dict(zip(macro.parameters, (argument.replace("\n", " ").strip() for argument in arguments), strict=False))
    return "".join(values.get(word, word) for word in macro.body) + "\n" * "".join(arguments).count("\n")


def _arguments(tokens: Iterator[str]) -> list[str]:
    arguments, depth = [""], 0
    for token in tokens:
        if token == "(":
            depth += 1
        elif token == ")":
            depth -= 1
        if token == ")" and depth == 0:
            break
        if token == "," and depth == 1:
            arguments.append("")
        elif not (token == "(" and depth == 1):
            arguments[-1] += token
    return arguments
