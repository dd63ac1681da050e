"""Points a copy of a program at the judge's own two files, whichever files it opens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from ..languages.source import Line, Source
from ..languages.syntax import Edits, ancestors, field, line_of, parse, parts, text_of, walk
from ..runner.options import INPUT_FILE, OUTPUT_FILE

CALLS = ("call", "call_expression", "method_invocation", "object_creation_expression")
TAKES_MODE = ("open", "fopen", "freopen")
READS = ("FileInputStream", "FileReader", "readFileSync", "createReadStream", "ifstream", "fstream")
WRITES = ("FileOutputStream", "FileWriter", "writeFileSync", "createWriteStream", "ofstream")
ONLY_A_PATH = ("File", "Paths.get", "Path.of")  # these only build a path, from any number of parts
STANDARD_STREAM = re.compile(r"\d|.*(?:/dev/std|sys\.std|FileDescriptor|fileno).*", re.DOTALL)
FILE_NAME = re.compile(r'".*\.(?:txt|in|out)"')


class Opening(NamedTuple):
    path: Node
    writes: bool
    new: str = '"{}"'


def redirect(source: Source, *, writes: bool) -> tuple[Source, list[Line]]:
    """Returns a copy that reads, or writes, the judge's file in place of its own, and the lines that open those."""
    lines: list[Line] = []

    def edit(file_name: str, text: str) -> str:
        # A language with no grammar here still has strings like JavaScript's.
        root, edits = parse(text, source.language.grammar or "javascript"), Edits(text)
        openings = list(_openings(root) if source.language.grammar else _file_names(root))
        paths = {opening.path for opening in openings}
        scratch = {text_of(opening.path) for opening in openings if opening.writes != writes}
        for path, _, new in (opening for opening in openings if opening.writes == writes):
            is_ours = text_of(path) in scratch or STANDARD_STREAM.fullmatch(text_of(path))
            if not (is_ours or paths.intersection(ancestors(path))):
                edits.replace(path, new.format(OUTPUT_FILE if writes else INPUT_FILE))
                lines.append(source.line(file_name, line_of(path)))
        return edits.apply()

    return source.edited(edit), lines


def _openings(root: Node) -> Iterator[Opening]:
    streams: dict[str, str] = {}  # C++ variables, and their types
    for node in walk(root, *CALLS, "declaration"):
        if node.type != "declaration":
            if opening := _opening_in(node, streams):
                yield opening
        elif (kind := text_of(field(node, "type")).removeprefix("std::")) in READS + WRITES:
            for declarator in node.children_by_field_name("declarator"):
                streams[text_of(field(declarator, "declarator") or declarator)] = kind
                yield from (Opening(path, kind in WRITES) for path in parts(field(declarator, "value"))[:1])


def _opening_in(call: Node, streams: dict[str, str]) -> Opening | None:
    callee, arguments = field(call, "function", "name", "type"), field(call, "arguments")
    owner = field(call, "object") or field(callee, "object", "argument")
    name = re.split(r"\.|::", text_of(callee))[-1]
    if name in ("read_text", "write_text") and owner:
        return Opening(owner, name == "write_text", '__import__("pathlib").Path("{}")')
    if name == "getResourceAsStream":
        return Opening(call, False, 'new java.io.FileInputStream("{}")')
    if not (arguments and parts(arguments)):
        return None
    if name in ONLY_A_PATH or f"{text_of(owner)}.{name}" in ONLY_A_PATH:
        user = next((text_of(field(outer, "type", "name")) for outer in ancestors(call) if outer.type in CALLS), "")
        return Opening(arguments, bool(re.search("Print|[Ww]rite|Output", user)), '("{}")')
    return _opening_by_name(name, parts(arguments), is_output_stream=streams.get(text_of(owner)) in WRITES)


def _opening_by_name(name: str, arguments: list[Node], *, is_output_stream: bool) -> Opening | None:
    path, *rest = arguments
    if name in TAKES_MODE:
        is_written = is_output_stream or any(re.search("[\"'][wax]", text_of(mode)) for mode in rest)
        if path.type == "keyword_argument":
            path = field(path, "value") or path
        return Opening(path, is_written)
    if name in READS + WRITES or (name in ("PrintWriter", "PrintStream") and path.type == "string_literal"):
        return Opening(path, name not in READS)
    return None


def _file_names(root: Node) -> Iterator[Opening]:
    names = (node for node in walk(root, "string") if FILE_NAME.fullmatch(text_of(node)))
    return (Opening(name, "out" in text_of(name).rpartition("/")[2]) for name in names)
