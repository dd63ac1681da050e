"""Says how C and C++ are built and traced."""

import os
import re
import sys
from pathlib import Path

from ..messages import programs as say
from .files import Files, FileSet, read_source
from .language import (
    COMPILED_LIMITS,
    EXECUTABLE,
    FLAGS,
    SOURCES,
    STACK_BYTES,
    WARM_EXECUTABLE,
    Dialect,
    Extras,
    Language,
    NewerFeature,
    runtime_files,
)
from .macros import expand_statement_macros
from .syntax import Edits, field, name_of, parse, text_of, walk

# MinGW has Visual Studio's scanf_s and its kin, and a judge does not. C would link it even undeclared,
# and Zig's linker has no --wrap.
NO_SCANF_S = ["-D_INC_STDIO_S", "-Dscanf_s=Visual_Studio_scanf_s"]
LINK = {  # Linux takes the stack size from the judge's own limit
    "win32": ["-static", f"-Wl,--stack,{STACK_BYTES}", *NO_SCANF_S],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
}.get(sys.platform, [])
DEFINES = ["-DONLINE_JUDGE", "-DBOJ"]  # programs test these to tell a judge from their own machine
OPTIONS = ["-O2", "-Wall", *DEFINES, "-idirafter", ".", FLAGS, SOURCES, "-o", EXECUTABLE, "-lm", *LINK]
# What GCC 14 and Clang 16 made errors, and the original judge only warned of. Each ignores the other's flags.
LOOSE_C = "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types return-type"
OLD_C = ("-std=gnu11", "-fpermissive", *(f"-Wno-{warning}" for warning in LOOSE_C.split()))
USUAL_COMPILER = {"win32": say.INSTALL_MINGW, "darwin": say.INSTALL_XCODE}.get(sys.platform, say.INSTALL_GCC)

CPP_INCLUDE = r"^#include *<(?:\w+|bits/stdc\+\+\.h)>"
NEWER_FEATURES = (
    NewerFeature(r"\branges::|<=>", "#include <ranges>\nnamespace r = std::ranges;\nint main() {}", "GCC 10 (C++20)"),
    NewerFeature(r"\bauto *&* *\[", "int main() { int pair[2] = {}; auto [a, b] = pair; }", "GCC 7 (C++17)"),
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
        **{name: name for name in ("vector", "deque", "stack", "set", "map", "list", "array", "string")},
        "optional": "optional",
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
    def adapt(self, files: FileSet, name: str) -> str:
        file = files[name]
        edits = Edits(file.original)
        for include in walk(parse(file.original, "cpp"), "preproc_include"):
            quoted = field(include, "path")
            if not quoted or quoted.type != "string_literal":
                continue
            header = file.path.parent / text_of(quoted).strip('"').replace("\\", "/")
            if self._is_own_header(header, files) and files.may_add(header):
                self._add_header_and_its_source(header, files)
            if included := files.name_of(header):
                files[included] = files[included]._replace(compiled=included == self.main_file)
                edits.replace(quoted, f'"{included}"')
        return PAUSE.sub("0", edits.apply())  # on the original judge it printed nothing, and on Windows it does

    def _is_own_header(self, path: Path, files: FileSet) -> bool:
        """A compiler quotes what it cannot parse, so `#include` must not reach the user's other files."""
        folder = files.home or files[self.main_file].path.parent
        is_inside = Path(os.path.realpath(path)).is_relative_to(folder.resolve())
        return is_inside and path.suffix.lower() in (*HEADER_ENDINGS, *self.endings)

    def _add_header_and_its_source(self, header: Path, files: FileSet) -> None:
        files.add(header, f"part{len(files)}.h", compiled=False)
        for path in map(header.with_suffix, self.endings):
            if files.may_add(path) and not self.has_start(read_source(path)):
                files.add(path, f"part{len(files)}{self.endings[0]}")

    def has_start(self, text: str) -> bool:
        return "main" in map(name_of, walk(parse(text, self.grammar), "function_definition"))

    def quick_build_extras(self, files: Files) -> Extras | None:
        """Most of a C++ build goes on bits/stdc++.h, so this gives one with only the headers that the program needs."""
        text = "\n".join(file.text for file in files.values())
        if EVERY_HEADER not in text:
            return None
        needed = {STANDARD_HEADERS[name] for name in STANDARD_HEADERS.keys() & re.findall(r"\w+", text)}
        includes = "".join(f"#include <{header}>\n" for header in (*CHEAP_HEADERS, *sorted(needed)))
        return Extras({f"light/{EVERY_HEADER}": includes}, ["-Ilight"])

    def expand_macros(self, text: str) -> str:
        return expand_statement_macros(text)

    def tracer(self) -> Extras:
        header, body = runtime_files("bs_trace.h", "bs_trace.c").values()
        return Extras(
            {"bs_trace.h": header, f"bs_trace{self.endings[0]}": body}, ["-O0", "-w", "-include", "bs_trace.h"]
        )


C = CFamily(
    name="C",
    endings=(".c",),
    detection_pattern=rf"\A(?![\s\S]*{CPP_INCLUDE})[\s\S]*^#include *<stdio\.h>",
    limits=COMPILED_LIMITS,
    install=say.EXTRA_OR(usual=USUAL_COMPILER),
    main_file="judged.c",
    build_command=["gcc|clang|cc", *OPTIONS],
    run_command=[EXECUTABLE],
    warm_command=WARM_EXECUTABLE,
    dialects=(Dialect("C11", ("-std=gnu11",)), Dialect("C11, -fpermissive", OLD_C)),
    empty_program="#include <stdio.h>\nint main() { return 0; }",
    grammar="c",
    probe_prefix="bs_",
)
CPP = CFamily(
    name="C++",
    endings=(".cpp", ".cc", ".cxx", ".c++"),
    detection_pattern=CPP_INCLUDE,
    limits=COMPILED_LIMITS,
    install=say.EXTRA_OR(usual=USUAL_COMPILER),
    main_file="judged.cpp",
    build_command=["g++|clang++|c++", *OPTIONS],
    run_command=[EXECUTABLE],
    warm_command=WARM_EXECUTABLE,
    dialects=tuple(Dialect(f"C++{year}", (f"-std=gnu++{year}",)) for year in (17, 14, 20)),
    support_files=(EVERY_HEADER,),
    empty_program="#include <cstdio>\nint main() {}",
    newer_features=NEWER_FEATURES,
    grammar="cpp",
    probe_prefix="bs_",
    clear_template="{0} = {{}}",
    sort_template="sort({0}.begin(), {0}.end())",
    caller_template=CALLER,
)
