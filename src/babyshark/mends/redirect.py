"""Points a copy of a program at the judge's own two files, whichever files it opens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from ..languages.source import Line, Source
from ..languages.syntax import Edits, ancestors, field, line_of, parse, parts, text_of, walk
from ..oracle.lens import INPUT_FILE, OUTPUT_FILE

CALLS = ("call", "call_expression", "method_invocation", "object_creation_expression")
TAKES_MODE = ("open", "fopen", "freopen")
READS = ("FileInputStream", "FileReader", "readFileSync", "createReadStream", "ifstream", "fstream")
WRITES = ("FileOutputStream", "FileWriter", "writeFileSync", "createWriteStream", "ofstream")
ONLY_A_PATH = ("File", "Paths.get", "Path.of")  # of any number of parts
STANDARD_STREAM = re.compile(r"\d|.*(?:/dev/std|sys\.std|FileDescriptor|fileno).*", re.DOTALL)
FILE_NAME = re.compile(r'".*\.(?:txt|in|out)"')


class Opening(NamedTuple):
    path: Node
    writes: bool
    new: str = '"{}"'


def redirect(source: Source, *, writes: bool) -> tuple[Source, list[Line]]:
    """The files that it reads, or those that it writes; and the lines that open them."""
    lines: list[Line] = []

    def edit(copy: str, text: str) -> str:
        # A language with no grammar here still has strings like JavaScript's.
        root, edits = parse(text, source.language.grammar or "javascript"), Edits(text)
        openings = list(_openings(root) if source.language.grammar else _file_names(root))
        paths = {opening.path for opening in openings}
        scratch = {text_of(opening.path) for opening in openings if opening.writes != writes}
        for path, _, new in (opening for opening in openings if opening.writes == writes):
            is_ours = text_of(path) in scratch or STANDARD_STREAM.fullmatch(text_of(path))
            if not (is_ours or paths.intersection(ancestors(path))):
                edits.replace(path, new.format(OUTPUT_FILE if writes else INPUT_FILE))
                lines.append(source.line(copy, line_of(path)))
        return edits.apply()

    return source.edited(edit), lines


def _openings(root: Node) -> Iterator[Opening]:
    streams: dict[str, str] = {}  # C++ variables, and their types
    for node in walk(root, *CALLS, "declaration"):
        if node.type == "declaration":
            kind = text_of(field(node, "type")).removeprefix("std::")
            for declarator in node.children_by_field_name("declarator") if kind in READS + WRITES else ():
                streams[text_of(field(declarator, "declarator") or declarator)] = kind
                yield from (Opening(path, kind in WRITES) for path in parts(field(declarator, "value"))[:1])
            continue
        callee, arguments = field(node, "function", "name", "type"), field(node, "arguments")
        owner = field(node, "object") or field(callee, "object", "argument")
        name, (path, *rest) = re.split(r"\.|::", text_of(callee))[-1], parts(arguments) or [node]
        if name in ("read_text", "write_text") and owner:
            yield Opening(owner, name == "write_text", '__import__("pathlib").Path("{}")')
        elif name == "getResourceAsStream":
            yield Opening(node, False, 'new java.io.FileInputStream("{}")')
        elif path == node or not arguments:
            continue
        elif name in ONLY_A_PATH or f"{text_of(owner)}.{name}" in ONLY_A_PATH:
            user = next((text_of(field(each, "type", "name")) for each in ancestors(node) if each.type in CALLS), "")
            yield Opening(arguments, bool(re.search("Print|[Ww]rite|Output", user)), '("{}")')
        elif name in TAKES_MODE:
            is_written = streams.get(text_of(owner)) in WRITES or any(re.search("[\"'][wax]", text_of(r)) for r in rest)
            yield Opening(field(path, "value") or path if path.type == "keyword_argument" else path, is_written)
        elif name in READS + WRITES or (name in ("PrintWriter", "PrintStream") and path.type == "string_literal"):
            yield Opening(path, name not in READS)


def _file_names(root: Node) -> Iterator[Opening]:
    names = (node for node in walk(root, "string") if FILE_NAME.fullmatch(text_of(node)))
    return (Opening(name, "out" in text_of(name).rpartition("/")[2]) for name in names)
