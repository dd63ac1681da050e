"""Right programs as learners keep them, code that a real judge refuses, and machines at fault."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, edited, posix_only, require_tool, require_tools_for, runner_for, write

from babyshark.cases import SAMPLES
from babyshark.languages.files import MAX_SOURCE_BYTES
from babyshark.messages import UserError

FAULTS = ROOT / "tests" / "faults"
JAVA_MAIN = "public static void main(String[] a) { System.out.print(7); }"


def output_of(path):
    with runner_for(path) as runner:
        return runner.confirm(SAMPLES[3]).stdout


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("named-size.cpp", "built as C++14"),
        ("needs-cpp20.cpp", "built as C++20"),
        ("scratch-file.py", "Passed"),
        ("padded.py", "Passed"),
        ("two-files/Main.java", "also uses Sea.java. A real judge takes one file"),
    ],
)
def test_right_programs_pass(babyshark, name, note):
    require_tools_for(name)
    result = babyshark("judge", FAULTS / name, "--jobs", 2)
    assert result.returncode == 0 and note in result.out


@pytest.mark.parametrize(
    ("name", "cause"), [("brace.js", "a brace or a bracket above is never closed"), ("bracket.js", "is not closed")]
)
def test_an_unclosed_bracket_in_javascript_is_told_in_plain_words(told, name, cause):
    assert cause in told(FAULTS / "page-crashes" / name)


@pytest.mark.parametrize("name", ["coloured.js", "module.mjs", "text-block.java"])
def test_right_programs_give_their_answer(name, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert output_of(FAULTS / name) == b"60"


@pytest.mark.parametrize(
    "files",
    [
        {"a.java": f"package 문제.골드; public class 상어 {{ {JAVA_MAIN} }}"},
        {"a.java": f"package a; import a.Main.Fish; public class Main {{ static class Fish {{}} {JAVA_MAIN} }}"},
        {"a.java": f"public class Main {{}} class Other {{ {JAVA_MAIN} }}"},
        {"a.java": f"/* class X {{ void main( */ class A {{ class 물고기 {{}} char c = '}}'; {JAVA_MAIN} }}"},
        {"day2/B.java": f"package day2; import day1.A.Fish; class B {{ {JAVA_MAIN} }}", "day1/A.java": "package day1; public class A { public static class Fish {} }"},
        {"B.java": f"import java.util.*; class B {{ Queue<Fish> q; {JAVA_MAIN} }}", "A.java": "class A {} class Fish {}", "Queue.java": "not Java"},
        {"a.cpp": '#include <cstdio>\n#include "바다/sea.h"\nint main() { printf("%d", seven()); }', "바다/sea.h": '#include "../n.h"\nint seven();', "바다/sea.cpp": '#include "sea.h"\nint seven() { return N; }', "n.h": "#define N 7"},
        {"a.c": 'main() { int *p = 7L; printf("%d", twice(p) / 2); }\ntwice(n) { return 2 * n; }'},
        {"a.py": "import queue, main\nfrom 바다.sea import N\nprint(N + main.M)", "main.py": "M = 1", "바다/sea.py": "from .n import N", "바다/n.py": "N = 6", "queue.py": "not Python"},
        {"a.js": 'console.log(require("./sea").n + require("fs").readFileSync("./dev/stdin")[0] - 54)', "sea.js": "exports.n = 7"},
        {"a.js": 'import { n } from "./sea.mjs"; console.log(n)', "sea.mjs": "export const n = 7"},
    ],
    ids=lambda files: "+".join(files).encode("ascii", "replace").decode(),
)  # fmt: skip
def test_any_names_and_the_files_that_it_names(files, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8" if "바다/sea.py" in files else "C")
    paths = [write(name, text) for name, text in files.items()]
    assert output_of(paths[0]) == b"7"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp949"])
def test_a_source_in_any_encoding(encoding):
    assert (
        output_of(write("a.py", "# coding: cp949\r\n상어 = '아기 상어'\r\nprint(len(상어) + 2)\r\n", encoding)) == b"7"
    )


def test_a_source_may_be_one_megabyte_and_no_more():
    assert output_of(write("a.py", "print(7)#".ljust(MAX_SOURCE_BYTES, "x"))) == b"7"
    with pytest.raises(UserError, match="1 MB at most"):
        output_of(write("a.py", "print(7)#".ljust(MAX_SOURCE_BYTES + 1, "x")))


def test_the_stand_in_for_bits_stdcpp_is_enough():
    program = write("a.cpp", "#include <bits/stdc++.h>\nint main() { std::queue<std::tuple<int>> q; return INT_MAX; }")
    folder = ROOT / "src" / "babyshark" / "languages" / "runtime"
    assert subprocess.run([require_tool("g++"), "-std=gnu++14", "-I", folder, "-fsyntax-only", program]).returncode == 0


def test_a_students_folder_holds_many_programs_but_a_part_is_not_one(babyshark):
    for name in ("a.py", "b.py"):
        write(f"class/kim/{name}", "import sea\nprint(sea.answer(input()))")
    write("class/kim/sea.py", "def answer(n):\n    return -1")
    result = babyshark("judge", "class", "--json")
    assert result.out.count('"other_files": ["sea.py"]') == len(result.out.splitlines()) == 2


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("a.c", (FAULTS / "visual-studio.c").read_text(), ["scanf_s is Visual Studio's", "void main, at line 21"]),
        ("a.cpp", "void main() {}", ["void main, at line 1"]),
        ("a.cpp", "#include <ctime>\nint n, time = 0;\nint main() {}", ["your global time clashes"]),
        ("a.cpp", "int a[2];\nint main() { memset(a, 0, 8); return INT_MAX; }", ["#include <cstring>", "#include <climits>"]),
        ("a.c", "#include <iostream>\nint main() {}", ["This is C++"]),
        ("a.c", "// a\xa0b\nint main() {\n\xa0\xa0return 0;\n}", ["Line 3 has no-break spaces"]),
        ("a.py", (FAULTS / "pasted-from-web.py").read_text("utf-8"), ["Line 7 has no-break spaces"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)  # fmt: skip
def test_a_refusal_gets_a_plain_sentence_above_the_compilers_text(babyshark, name, source, words):
    require_tools_for(name)
    result = babyshark("judge", write(name, source))
    above = result.out.partition("The compiler says")[0]
    assert result.returncode == 1 and "Compile error" in above and all(word in above for word in words)


@pytest.mark.parametrize("source", ["\nint main() { oops; }", "int go;\nint go() { return 0; }\nint main() {}", "void f() { int sort; }\nint main() { return sort; }"])  # fmt: skip
def test_an_ordinary_compile_error_gets_no_such_sentence(quick_judge, source):
    require_tools_for("a.cpp")
    result = quick_judge(write("mine.cpp", source))
    assert (result["verdict"], result["advice"]) == ("compile-error", []) and "mine.cpp:2" in result["errors"]


def test_renamed_java_classes_keep_their_own_names_in_errors(quick_judge):
    require_tools_for("a.java")
    errors = quick_judge(write("상어.java", "public class 상어 { 물고기 먹이; }"))["errors"]
    assert "상어.java:1" in errors and "class 물고기" in errors and "U_" not in errors


def test_a_function_that_does_not_return_is_named(babyshark):
    require_tools_for("a.cpp")
    assert "function visit, from line 3 to line 5" in babyshark("judge", FAULTS / "no-return.cpp").out


def test_a_harmless_read_outside_an_array_does_not_hide_the_missing_return(quick_judge):
    require_tools_for("a.cpp")
    peek = {"int main() {": "int main() { volatile int before = -1; at = far[before] * 0;"}
    assert quick_judge(edited("faults/no-return.cpp", peek))["advice"] == ["no-return"]


def test_a_crash_in_a_thread_is_a_runtime_error(quick_judge):
    result = quick_judge(FAULTS / "in-a-thread.py")
    assert (result["verdict"], result["where"]["line"]) == ("runtime-error", 19) and "IndexError" in result["errors"]


def test_a_missing_compiler_says_what_to_install(babyshark):
    result = babyshark("judge", write("Main.java", ""), PATH="")
    assert result.returncode == 2 and "needs javac" in result.err and "Install JDK" in result.err


@posix_only
def test_a_stub_compiler_is_not_the_learners_fault(babyshark):
    for tool in ("javac", "java"):
        write(f"bin/{tool}", "#!/bin/sh\necho Unable to locate a Java Runtime. >&2; exit 1").chmod(0o755)
    result = babyshark("judge", edited("Shark.java", {}), PATH=f"{Path('bin').absolute()}:{os.environ['PATH']}")
    assert (result.returncode, result.out) == (2, "") and "Unable to locate a Java Runtime" in result.err


def test_a_full_disk_is_not_the_learners_fault(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path, real=shutil.disk_usage: real(path)._replace(free=0))
    with pytest.raises(UserError, match="is full"):
        output_of(write("a.py", "def ("))


@posix_only
def test_the_learners_own_python(babyshark, judge):
    write("site/mine.py", "")
    python = write("python", f"#!/bin/sh\nPYTHONPATH='{Path('site').absolute()}' exec '{sys.executable}' \"$@\"")
    python.chmod(0o755)
    program = write("a.py", "import mine\nprint(input())")
    assert judge(program)["advice"] == ["missing-module"]
    assert judge(program, "--python", "./python")["counterexample"]["output"] == "3"
    assert "--python: gone is not on your PATH" in babyshark("judge", program, "--python", "gone").err
