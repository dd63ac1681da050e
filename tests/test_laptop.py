"""Learners' machines and files as they are."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import quick_result
from support import COMMAND, PROGRAMS, ROOT, SAMPLES, edited, posix_only, require_tool, write

from babyshark import parse, solve
from babyshark.classroom.search import submission_of
from babyshark.languages import language_of
from babyshark.languages.c import CPP
from babyshark.languages.source import Source
from babyshark.machine import tools
from babyshark.messages import UserError

LAPTOP = ROOT / "tests" / "faults" / "laptop"


def on_path(monkeypatch, name, script):
    write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path('bin').absolute()}{os.pathsep}{os.environ['PATH']}")


def unwrapped(path):
    Path("scratch").mkdir(exist_ok=True)
    return submission_of(path, Path("scratch"), language_of)


def test_a_learners_own_queue_and_heapq_do_not_stand_for_the_librarys(babyshark):
    for name in ("heapq", "queue", "random", "json", "re", "math"):
        write(f"{name}.py", "raise SystemExit('mine')")
    assert babyshark("judge", edited("shark.py", {}), "--board", SAMPLES[2]).returncode == 0


def test_the_readmes_command_works_beside_a_babyshark_py():
    write("babyshark.py", "print('mine')")
    installed = shutil.which("babyshark", path=Path(sys.executable).parent)
    assert subprocess.check_output([installed, SAMPLES[3]]).strip() == b"60"


def test_utf_16_with_no_mark_and_odd_spaces():
    assert solve(parse((LAPTOP / "utf16-nobom-nbsp.txt").read_bytes())) == 3


def test_a_pasted_sample_in_a_notebook_is_left_out_and_a_broken_program_is_not():
    text = (LAPTOP / "broken-cell.ipynb").read_text()
    program = unwrapped(write("download.ipynb.json", text))
    assert "left out: 2" in program.note.en and quick_result(program.path).verdict == "passed"
    assert (
        quick_result(unwrapped(write("a.ipynb", text.replace("while True:", "while True"))).path).verdict
        == "compile-error"
    )


@pytest.mark.parametrize("name", ["shark.py", "shark.c", "shark.cpp", "Shark.java", "shark.js"])
def test_plain_code_saved_as_text_is_judged_and_a_report_that_quotes_it_is_not(name):
    code = (PROGRAMS / name).read_text()
    assert unwrapped(write("homework.txt", code)).path.suffix == Path(name).suffix
    assert unwrapped(write("report.txt", f"My program is below; I hope it is right!\n\n{code}")) is None


def test_a_syntax_error_has_its_line_and_its_cause_in_korean(babyshark):
    text = babyshark("judge", write("tab.py", "if True:\n    a = 1\n     b = 2\n"), "--lang", "ko").out
    assert "3번째 줄: 들여쓰기가 윗줄과 맞지 않습니다." in text


def test_korean_for_all_six_samples_and_for_the_rules_column(babyshark):
    program = edited("shark.py", {"food.sort()": "food.sort(key=lambda f: f[:2])"})
    text = babyshark("judge", program, "--lang", "ko", "--hint", "meal").out
    assert "예제는 모두" in text and "✗ 멀리서도 위쪽, 왼쪽 순서" in text


def test_a_runaway_recursion_prints_only_the_end_of_its_traceback():
    result = quick_result(
        write("deep.py", "import sys\nsys.setrecursionlimit(10**4)\ndef go():\n    go()\ngo()"), hint="board"
    )
    assert result.verdict == "runtime-error" and "bs_start" not in result.errors and "<module>" not in result.errors


def test_a_source_in_a_western_encoding_is_read():
    assert quick_result(LAPTOP / "umlaut-cp1252.java").verdict == "passed"


@posix_only
def test_a_pause_prints_nothing_even_where_there_is_one(monkeypatch):
    on_path(monkeypatch, "pause", "echo Press any key")
    assert quick_result(LAPTOP / "pause.cpp").verdict == "passed"


def test_a_program_for_a_newer_jdk_is_told_so():
    version = subprocess.run([require_tool("javac"), "-version"], capture_output=True, text=True)
    if int((version.stdout + version.stderr).split()[1].partition(".")[0]) >= 25:
        assert [quick_result(LAPTOP / name).verdict for name in ("compact.java", "static_main.java")] == ["passed"] * 2
    else:
        with pytest.raises(UserError, match="needs JDK 25"):
            quick_result(LAPTOP / "compact.java")


def test_a_helper_called_main_is_no_sign_of_a_newer_jdk():
    code = "class Main { static void main() {} public static void main(String[] a) { IO.print(1) } }"
    assert quick_result(write("Main.java", code)).verdict == "compile-error"


@posix_only
@pytest.mark.parametrize(("name", "line"), [("crash.cpp", 21), ("hang.cpp", 10)])
def test_a_compiler_like_gcc_6_still_gives_the_line(monkeypatch, quick_judge, name, line):
    lacks = 'case "$*" in *sanitize=address*) exit 1;; esac; grep -qs __builtin_addressof bs_trace.* && exit 1'
    on_path(monkeypatch, "g++", f'{lacks}; exec {require_tool("g++")} "$@"')
    assert quick_judge(LAPTOP / name, hint="meal", time_limit=0.5)["where"]["line"] == line


@posix_only
def test_when_tracing_is_impossible_that_is_said(monkeypatch, told):
    on_path(monkeypatch, "gcc", f'case "$*" in *bs_trace*) exit 1;; esac; exec {require_tool("gcc")} "$@"')
    assert told(edited("shark.c", {"++eaten == size": "++eaten"}), hint="meal").count("could not be built") == 1


@posix_only
def test_visual_studios_clang_is_passed_over_and_the_extra_is_named(monkeypatch):
    on_path(monkeypatch, "clang++", "echo x86_64-pc-windows-msvc")
    monkeypatch.setenv("PATH", str(Path("bin").absolute()))
    monkeypatch.setattr(tools, "_zig", lambda: None)
    monkeypatch.setattr("support.TOOLS", {})
    with pytest.raises(UserError, match=r'pip install "\.\[cpp\]"'):
        quick_result(edited("shark.cpp", {}))
    monkeypatch.setattr(tools, "_zig", lambda: "zig")
    assert tools.find_tool("g++|clang++|c++", Source(CPP)).command[:2] == ["zig", "c++"]


@posix_only
def test_more_interrupts_do_not_cost_the_outputs():
    write("class/a.py", "def (")
    write("class/b.py", "while True: pass")
    command = [
        *COMMAND,
        "judge",
        "class",
        "--json",
        "--time-limit=600",
        "--csv=a.csv",
        "--report=a.html",
        "--pages=pages",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert b"Wrote a.csv" in process.stderr.readline()
        for _ in range(3):
            process.send_signal(signal.SIGINT)
            time.sleep(0.01)
        assert b"are being written" in process.stderr.read()
    assert process.returncode == 130 and Path("a.html").exists() and Path("pages/b.html").exists()
