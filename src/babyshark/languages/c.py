"""C and C++."""

import os
import re
import sys
from pathlib import Path

from ..messages import programs as say
from .adapter import (
    FLAGS,
    NATIVE,
    SERVE_NATIVE,
    SOURCES,
    STACK_BYTES,
    Dialect,
    Language,
    Limits,
    Novelty,
    runtime_files,
)
from .macros import expand_statement_macros
from .source import Source, read_source
from .syntax import Edits, field, name_of, parse, text_of, walk

# MinGW has Visual Studio's scanf_s and its kin, and a judge does not. C would link it even undeclared,
# and Zig's linker has no --wrap.
NO_SCANF_S = ["-D_INC_STDIO_S", "-Dscanf_s=Visual_Studio_scanf_s"]
LINK = {  # Linux takes the stack size from the judge's own limit
    "win32": ["-static", f"-Wl,--stack,{STACK_BYTES}", *NO_SCANF_S],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
}.get(sys.platform, [])
OPTIONS = ["-O2", "-Wall", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", ".", FLAGS, SOURCES, "-o", NATIVE, "-lm", *LINK]
# What GCC 14 and Clang 16 made errors, and the original judge only warned of. Each ignores the other's flags.
LOOSE_C = "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types return-type"
OLD_C = ("-std=gnu11", "-fpermissive", *(f"-Wno-{warning}" for warning in LOOSE_C.split()))
USUAL = {"win32": say.INSTALL_MINGW, "darwin": say.INSTALL_XCODE}.get(sys.platform, say.INSTALL_GCC)
GCC = say.EXTRA_OR(usual=USUAL)

OF_CPP = r"^#include *<(?:\w+|bits/stdc\+\+\.h)>"
NOVELTIES = (
    Novelty(r"\branges::|<=>", "#include <ranges>\nnamespace r = std::ranges;\nint main() {}", "GCC 10 (C++20)"),
    Novelty(r"\bauto *&* *\[", "int main() { int pair[2] = {}; auto [a, b] = pair; }", "GCC 7 (C++17)"),
)
PAUSE = re.compile(r"""(?i)\b(?:std::)?system *\( *"(?:pause|cls)\b[^"\n]*" *\)""")
HEADER_ENDINGS = (".h", ".hpp", ".hh", ".hxx", ".inc")
EVERY_HEADER = "bits/stdc++.h"
CHEAP_HEADERS = ("climits", "cstdint", "cstdio", "cstdlib", "cstring", "utility")
# Where the C++ names that this problem calls for are declared.
STANDARD_HEADERS = {
    name: header
    for header, names in {
        "cstring": "memset memcpy strlen strcpy strcmp",
        "climits": "INT_MAX INT_MIN LLONG_MAX LONG_MAX UINT_MAX",
        "cstdio": "scanf printf getchar puts freopen",
        "cstdlib": "abs malloc free exit",
        "cmath": "sqrt pow fabs",
        "algorithm": "sort stable_sort reverse fill find min_element max_element min max",
        "iostream": "cin cout cerr endl ios ios_base",
        "tuple": "tuple make_tuple tie get",
        "queue": "queue priority_queue",
        "functional": "function",
        "numeric": "accumulate iota",
        "limits": "numeric_limits",
        **{name: name for name in ("vector", "deque", "stack", "set", "map", "list", "array", "string", "optional")},
        "bitset": "bitset",
    }.items()
    for name in names.split()
}


CALLER = """
#include <cstdio>
#include <vector>
std::vector<std::vector<int>> bs_rows;
std::vector<std::vector<int>> &bs_board() {{ return bs_rows; }}
int bs_size() {{ return bs_rows.size(); }}
int main() {{
    int n; scanf("%d", &n); bs_rows.assign(n, std::vector<int>(n));
    for (auto &row : bs_rows) for (int &cell : row) scanf("%d", &cell);
    printf("%d", (int){name}({arguments}));
}}
"""


class CFamily(Language):
    def adapt(self, source: Source, copy: str) -> str:
        file = source.files[copy]
        edits = Edits(file.original)
        names = (field(line, "path") for line in walk(parse(file.original, "cpp"), "preproc_include"))
        for name in (name for name in names if name and name.type == "string_literal"):
            header = file.path.parent / text_of(name).strip('"').replace("\\", "/")
            if self._is_own_header(header, source) and source.may_add(header):
                source.add(header, f"part{len(source.files)}.h", compiled=False)
                for body in filter(source.may_add, map(header.with_suffix, self.endings)):
                    if not self.has_start(read_source(body)):
                        source.add(body, f"part{len(source.files)}{self.endings[0]}")
            if included := source.copy_of(header):
                source.files[included] = source.files[included]._replace(compiled=included == self.copy)
                edits.replace(name, f'"{included}"')
        return PAUSE.sub("0", edits.apply())  # on the original judge it printed nothing, and on Windows it does

    def _is_own_header(self, path: Path, source: Source) -> bool:
        """A compiler quotes what it cannot parse, so `#include` must not reach the user's other files."""
        folder = source.home or source.main.path.parent
        is_inside = Path(os.path.realpath(path)).is_relative_to(folder.resolve())
        return is_inside and path.suffix.lower() in (*HEADER_ENDINGS, *self.endings)

    def has_start(self, text: str) -> bool:
        return any(name_of(each) == "main" for each in walk(parse(text, self.grammar), "function_definition"))

    def lighter(self, source: Source) -> Source | None:
        """Most of a C++ build goes on bits/stdc++.h, so this has only the headers that the program names."""
        text = "\n".join(file.text for file in source.files.values())
        if EVERY_HEADER not in text:
            return None
        named = {STANDARD_HEADERS[name] for name in STANDARD_HEADERS.keys() & re.findall(r"\w+", text)}
        includes = "".join(f"#include <{header}>\n" for header in (*CHEAP_HEADERS, *sorted(named)))
        return source.built_with({f"light/{EVERY_HEADER}": includes}, ["-Ilight"])

    def unfolded(self, text: str) -> str:
        return expand_statement_macros(text)

    def with_probes(self, source: Source) -> Source:
        header, body = runtime_files("bs_watch.h", "bs_watch.c").values()
        support = {"bs_watch.h": header, f"bs_watch{self.endings[0]}": body}
        return source.built_with(support, ["-O0", "-w", "-include", "bs_watch.h"])


# fmt: off
C = CFamily("C", (".c",), "judged.c", ["gcc|clang|cc", *OPTIONS], [NATIVE],
            Limits(2, 512), GCC, "#include <stdio.h>\nint main() { return 0; }",
            rf"\A(?![\s\S]*{OF_CPP})[\s\S]*^#include *<stdio\.h>", "c",
            (Dialect("C11", ("-std=gnu11",)), Dialect("C11, -fpermissive", OLD_C)),
            serve=SERVE_NATIVE, probe_prefix="bs_")
CPP = CFamily("C++", (".cpp", ".cc", ".cxx", ".c++"), "judged.cpp", ["g++|clang++|c++", *OPTIONS], [NATIVE],
              Limits(2, 512), GCC, "#include <cstdio>\nint main() {}", OF_CPP, "cpp",
              tuple(Dialect(f"C++{year}", (f"-std=gnu++{year}",)) for year in (17, 14, 20)), (EVERY_HEADER,),
              novelties=NOVELTIES, serve=SERVE_NATIVE, probe_prefix="bs_", caller=CALLER,
              clearing="{0} = {{}}", sorting="sort({0}.begin(), {0}.end())")
