"""Repairs for code that the original judge would have refused to build."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..findings.words import slip
from ..languages import nodes
from ..languages.c import CPP, STANDARD_HEADERS
from ..languages.source import Source, prepare
from ..languages.syntax import field, text_of, walk
from ..parsing.encoding import encoding_of
from . import Repair, texts

LATIN_WORD = re.compile("[a-z][À-ÿ]|[À-ÿ][a-z]")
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
UNDECLARED = re.compile(
    rf"error: (?:{NAME} (?:was not declared|is not a member of|does not name a|has incomplete)|undeclared"
    rf"|(?:use of undeclared identifier|no (?:member|template) named) {NAME})"
)
TAKEN = re.compile(
    rf"error: (?:{NAME} redeclared as different kind|reference to {NAME} is ambiguous"
    rf"|redefinition of {NAME} as different kind)(?:.*\n){{1,20}}?(?:/|[A-Za-z]:).*: note: "
)
NO_MAIN = re.compile(r"undefined reference to .(?:main|WinMain)|\"_main\", referenced")


def western_encoding(source: Source, _errors: str) -> Iterator[Repair]:
    if not source.main.original.isascii() and encoding_of(data := source.main.path.read_bytes()) == "cp949":
        text = data.decode("cp1252", "replace").replace("\r\n", "\n")
        reread = replace(source, files={source.language.copy: source.main._replace(original=text)})
        if LATIN_WORD.search(text) and not re.search(r"[^\x00-\x7fÀ-ÿ]", text):
            yield Repair([slip("encoding")], reread.with_text(source.language.adapt(reread, source.language.copy)))


def odd_spaces(source: Source, _errors: str) -> Iterator[Repair]:
    """Its line is one outside comments and strings, where they do no harm."""
    code = bytearray(source.main.text.encode(errors="replace"))
    for node in walk(source.tree, *nodes.COMMENTS, "string", "string_literal"):
        code[node.start_byte : node.end_byte] = re.sub(rb"[^\n]", b" ", code[node.start_byte : node.end_byte])
    if odd := ODD_SPACE.search(text := code.decode(errors="replace")):
        line = source.line(source.language.copy, text.count("\n", 0, odd.start()) + 1)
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
    return texts.with_int_main(source)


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
        yield from texts.without_a_start(source)


def _is_own(name: str, source: Source) -> bool:
    declared = (each for node in walk(source.tree, *nodes.DECLARATORS) for each in nodes.declared_by(node))
    return name in map(text_of, declared) or name in nodes.functions_in(source.tree)
