"""Repairs code that the original judge would have refused to build."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..findings.words import slip
from ..languages import nodes
from ..languages.c import CPP, STANDARD_HEADERS
from ..languages.source import Source, prepare
from ..languages.syntax import field, text_of, walk
from . import Repair, sources

ODD_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u3000]")
VISUAL_STUDIO = {
    "scanf_s": "scanf",
    "printf_s": "printf",
    "fscanf_s": "fscanf",
    "sscanf_s": "sscanf",
    "__int64": "long long",
    **dict.fromkeys(("stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h", "tchar.h"), "#include <stdio.h>"),
}
NAME = r"[‘'](?:[\w ]* |std::)?(\w+)[^’'\n]*[’']"  # GCC may quote a whole declaration
# Each of these matches an error as GCC or Clang words it.
UNDECLARED = re.compile(
    rf"error: (?:{NAME} (?:was not declared|is not a member of|does not name a|has incomplete)|undeclared"
    rf"|(?:use of undeclared identifier|no (?:member|template) named) {NAME})"
)
TAKEN = re.compile(
    rf"error: (?:{NAME} redeclared as different kind|reference to {NAME} is ambiguous"
    rf"|redefinition of {NAME} as different kind)(?:.*\n){{1,20}}?(?:/|[A-Za-z]:).*: note: "
)
NO_MAIN = re.compile(r"undefined reference to .(?:main|WinMain)|\"_main\", referenced")


def odd_spaces(source: Source, _errors: str) -> Iterator[Repair]:
    """Names a line outside comments and strings, since inside them such spaces do no harm."""
    code = bytearray(source.main.text.encode(errors="replace"))
    for node in walk(source.tree, *nodes.COMMENTS, "string", "string_literal"):
        code[node.start_byte : node.end_byte] = re.sub(rb"[^\n]", b" ", code[node.start_byte : node.end_byte])
    text = code.decode(errors="replace")
    if odd := ODD_SPACE.search(text):
        line = source.main_line(text.count("\n", 0, odd.start()) + 1)
        yield Repair([slip("odd-spaces", line)], source.with_text(ODD_SPACE.sub(" ", source.main.text)))


def cpp_in_c(source: Source, _errors: str) -> Iterator[Repair]:
    headers = (text_of(field(line, "path")) for line in walk(source.tree, "preproc_include"))
    if source.language.grammar == "c" and any("." not in name or "c++" in name for name in headers):
        as_cpp = prepare(source.main.path, replace(CPP, limits=source.language.limits), source.home)
        yield Repair([slip("cpp-in-c")], replace(as_cpp, dialect=CPP.dialects[0]))


def visual_studio(source: Source, errors: str) -> Iterator[Repair]:
    for name, instead in VISUAL_STUDIO.items():
        if re.search(rf"(?:error: |undefined reference to ).*{name}|_{name}\", referenced", errors):
            own = rf"#\s*include\s*.{name}." if name.endswith(".h") else rf"\b{name}\b"
            repaired = source.with_text(re.sub(own, instead, source.main.text))
            yield Repair([slip("visual-studio", name=name, instead=instead)], repaired)


def void_main(source: Source, _errors: str) -> Iterator[Repair]:
    return sources.with_int_main(source)


def taken_name(source: Source, errors: str) -> Iterator[Repair]:
    for name in dict.fromkeys(map("".join, TAKEN.findall(errors))):
        if _is_own(name, source):
            uses = {node: f"my_{name}" for node in walk(source.tree, "identifier") if text_of(node) == name}
            yield Repair([slip("taken-name", name=name)], source.replacing(uses))


def missing_include(source: Source, errors: str) -> Iterator[Repair]:
    for name in dict.fromkeys(map("".join, UNDECLARED.findall(errors))):
        # A name that the learner declares somewhere is their own, and only out of scope.
        if (header := STANDARD_HEADERS.get(name)) and source.language.grammar == "cpp" and not _is_own(name, source):
            yield Repair(
                [slip("missing-include", name=name, header=header)], source.built_with({}, ["-include", header])
            )


def no_main(source: Source, errors: str) -> Iterator[Repair]:
    if NO_MAIN.search(errors):
        yield from sources.without_a_start(source)


def _is_own(name: str, source: Source) -> bool:
    variables = (declared for node in walk(source.tree, *nodes.DECLARATORS) for declared in nodes.declared_by(node))
    return name in map(text_of, variables) or name in nodes.functions_in(source.tree)
