"""One plain sentence for code that the original judge would have refused."""

import re
from collections.abc import Iterator

from ..languages.c import STANDARD_HEADERS
from ..languages.source import Source
from ..languages.syntax import FUNCTIONS, field, line_of, name_of, parse, text_of, walk
from .result import Finding
from .words import advice, slip

ODD_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u3000]")
VISUAL_STUDIO = {
    "scanf_s": 'scanf("%d", &n)',
    "printf_s": "printf",
    "fscanf_s": "fscanf",
    "sscanf_s": "sscanf",
    "gets_s": "fgets",
    "fopen_s": "fopen",
    "freopen_s": "freopen",
    "__int64": "long long",
    **dict.fromkeys(("stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h", "tchar.h"), "#include <stdio.h>"),
}
NAME = r"[‘'](?:[\w ]* |std::)?(\w+)[^’'\n]*[’']"  # GCC may quote a whole declaration
UNDECLARED = re.compile(
    rf"error: (?:{NAME} (?:was not declared|is not a member of|does not name a|has incomplete)|undeclared"
    rf"|(?:use of undeclared identifier|no (?:member|template) named) {NAME})"
)
TAKEN = re.compile(
    rf"error: (?:{NAME} redeclared as different kind|reference to {NAME} is ambiguous"
    rf"|redefinition of {NAME} as different kind)(?:.*\n){{1,20}}?(?:/|[A-Za-z]:).*: note: "
)
NO_MAIN = re.compile(r"undefined reference to .(?:main|WinMain)|\"_main\", referenced")


def compile_advice(source: Source, errors: str) -> Iterator[Finding]:
    if source.language.name != "JavaScript" and (line := _line_with_odd_spaces(source)):
        yield slip("odd-spaces", source.line(source.language.copy, line))
    if source.language.grammar not in ("c", "cpp"):
        return
    root = parse(source.main.text, "cpp")
    headers = [text_of(field(line, "path"))[1:-1] for line in walk(root, "preproc_include")]
    if source.language.grammar == "c" and any("." not in name or "c++" in name for name in headers):
        yield slip("cpp-in-c")
        return
    words = {*headers, *map(text_of, walk(root, "identifier", "type_identifier"))}
    for name, instead in VISUAL_STUDIO.items():
        if name in words and re.search(rf"(?:error: |undefined reference to ).*{name}|_{name}\", referenced", errors):
            yield slip("visual-studio", name=name, instead=instead)
    if found := void_main(source):
        yield found
    declared = set(map(name_of, walk(root, "declaration", *FUNCTIONS, "init_declarator"))) | {
        text_of(each) for line in walk(root, "declaration") for each in line.children_by_field_name("declarator")
    }
    for name in dict.fromkeys(map("".join, TAKEN.findall(errors))):
        if name in declared:
            yield slip("taken-name", name=name)
    # A name that the learner declares somewhere is their own, and only out of scope.
    undeclared = (name for name in map("".join, UNDECLARED.findall(errors)) if name not in declared)
    wanted = {STANDARD_HEADERS[name]: name for name in undeclared if name in STANDARD_HEADERS}
    for header, name in wanted.items():
        if not {header, f"{header[1:]}.h", "bits/stdc++.h"}.intersection(headers):
            yield slip("missing-include", name=name, header=header)
    if NO_MAIN.search(errors):
        yield slip("no-main")


def void_main(source: Source) -> Finding | None:
    if source.language.grammar in ("c", "cpp"):
        for function in walk(parse(source.main.text, source.language.grammar), *FUNCTIONS):
            if name_of(function) == "main" and text_of(field(function, "type")) == "void":
                return slip("void-main", source.line(source.language.copy, line_of(function)))
    return None


def no_return(source: Source, copy: str, line: int) -> Finding | None:
    """For the function that holds this line."""
    functions = walk(parse(source.files[copy].text, "cpp"), *FUNCTIONS)
    function = next((each for each in functions if line_of(each) <= line <= each.end_point[0] + 1), None)
    if source.language.grammar != "cpp" or not function or name_of(function) == "main":
        return None
    return advice(
        "no-return", source.line(copy, line_of(function)), name=name_of(function), end=function.end_point[0] + 1
    )


def _line_with_odd_spaces(source: Source) -> int | None:
    """Outside comments and strings, where they do no harm."""
    text = source.main.text
    root = parse(text, source.language.grammar or "cpp")
    harmless = walk(root, "comment", "line_comment", "block_comment", "string", "string_literal")
    code = bytearray(text.encode(errors="replace"))
    for node in harmless:
        code[node.start_byte : node.end_byte] = re.sub(rb"[^\n]", b" ", code[node.start_byte : node.end_byte])
    lines = enumerate(code.decode(errors="replace").split("\n"), 1)
    return next((number for number, line in lines if ODD_SPACE.search(line)), None)
