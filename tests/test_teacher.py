"""A class in, and a gradebook, a report and a page for each student out."""

import csv
import json
import re
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from support import COMMAND, ROOT, posix_only, write

from babyshark import solve
from babyshark.cases import suite
from babyshark.cli import main
from babyshark.judge import build
from babyshark.solutions import solution

RIGHT = solution("python", "sort")
ECHO = "print(input())"


def gradebook(path="grades.csv"):
    assert (
        Path(path)
        .read_bytes()
        .startswith(b"\xef\xbb\xbfstudent,file,verdict,samples,passed,tests,mistakes,note,rule\r\n")
    )
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def test_a_downloaded_class(babyshark):
    write("class/김민수/draft.py", "def (")
    write("class/김민수/shark.py.txt", RIGHT)
    write("class/=1+1/zero.py", "print(0)  # only-in-this-source")
    write("class/lee/answer.docx", "")
    write("class/park/main.py", "n = int(input())\nprint([][n])")
    shutil.make_archive("class", "zip", "class")
    outputs = "--csv", "grades.csv", "--report", "class.html", "--pages", "pages"
    result = babyshark("judge", "class.zip", *outputs, "--hint", "line")
    assert result.returncode == 1 and "1 of 4 passed; 2 failed; 1 not judged." in result.out
    assert all(name in result.out for name in ("김민수", "=1+1", "lee", "park", "(draft.py)"))

    rows, tests = gradebook(), str(len(suite()))
    zeros = str(sum(solve(case.board) == 0 for case in suite()))
    assert {name: [row[key] for key in ("verdict", "samples", "passed", "tests")] for name, row in rows.items()} == {
        "'=1+1": ["wrong-answer", "1", zeros, tests],
        "lee": ["not-judged", "", "", tests],
        "park": ["runtime-error", "0", "0", tests],
        "김민수": ["passed", "6", tests, tests],
    }
    assert rows["김민수"]["file"] == "class.zip/김민수/shark.py.txt" and "draft.py" in rows["김민수"]["note"]
    assert "answer.docx" in rows["lee"]["note"]

    assert sorted(path.stem for path in Path("pages").iterdir()) == ["_1+1", "lee", "park", "김민수"]
    page = Path("pages/park.html").read_text("utf-8")
    assert "<mark>print([][n])</mark>" in page
    assert not any(other in page for other in ("김민수", "only-in-this-source", "answer.docx"))


def test_every_program_has_its_line_of_json_and_no_student_goes_unmentioned(babyshark):
    for name in ("kim/main.py", "kim/old.py", "lee/Main.py", "lee/module-info.java"):
        write(f"class/{name}", "print(5)")
    Path("class/choi").mkdir()
    result = babyshark("judge", "class", "--json")
    programs = [Path(json.loads(line)["program"]).as_posix() for line in result.out.splitlines()]
    assert (result.returncode, programs) == (1, ["class/kim/main.py", "class/kim/old.py", "class/lee/Main.py"])
    assert "choi" in result.err
    assert sorted(path.name for path in Path("counterexamples").iterdir()) == ["kim-main.in", "lee-Main.in", "old.in"]
    result = babyshark("judge", "gone.py", "class/choi", "class/lee")
    assert result.returncode == 2 and "gone.py: there is no such file" in result.err and "0 of 3 passed" in result.out


def test_a_graded_student_cannot_use_anothers_file(babyshark):
    write("class/kim.py", "import lee")
    write("class/lee.py", "def (")
    babyshark("judge", "class", "--csv", "grades.csv")
    assert [(row["verdict"], row["note"]) for row in gradebook().values()] == [
        ("runtime-error", "missing-module: a missing module."),
        ("compile-error", ""),
    ]


@pytest.mark.parametrize("option", ["--csv=no/a.csv", "--csv=a.xlsx", "--report=no/a.html", "--pages=no/pages", "--pages=mine"])  # fmt: skip
def test_a_bad_output_is_refused_before_any_judging(babyshark, tmp_path, option):
    write("class/kim.py", f"open({str(tmp_path / 'ran')!r}, 'w')")
    mine = write("mine/kim.html", "my own")
    assert babyshark("judge", "class", option).returncode == 2
    assert not (tmp_path / "ran").exists() and mine.read_text() == "my own"


def test_our_own_outputs_are_no_students_and_may_be_written_again(babyshark):
    write("kim.py", "def (")
    for _ in range(2):
        assert babyshark("judge", ".", "--csv", "grades.csv", "--pages", "pages").returncode == 1
    assert list(gradebook()) == ["kim"]


@posix_only
def test_ctrl_c_keeps_what_is_finished():
    for name, source in (("a", "def ("), ("b", "while True: pass"), ("c", ECHO)):
        write(f"class/{name}.py", source)
    command = [*COMMAND, "judge", "class", "--json", "--time-limit=600", "--csv=grades.csv", "--report=class.html"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130 and "was stopped" in Path("class.html").read_text("utf-8")
    assert [row["verdict"] for row in gradebook().values()] == ["compile-error", "not-judged", "not-judged"]
    assert list(Path("../temp").iterdir()) == []


def test_a_broken_diagnosis_costs_no_grade(monkeypatch):
    write("class/a.py", "input(); print(0)")
    monkeypatch.setattr("babyshark.judge.examine.explain", lambda *_, **__: 1 / 0)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["judge", "class", "--csv", "grades.csv"]) == 1
    row, zeros = gradebook()["a"], sum(solve(case.board) == 0 for case in suite())
    assert (row["verdict"], int(row["passed"])) == ("wrong-answer", zeros) and "ZeroDivisionError" in row["note"]


def test_a_program_that_cannot_even_be_built_costs_only_its_own_grade(monkeypatch):
    def prepare(path, *rest, real=build.prepare):
        return real(path, *rest) if path.stem == "b" else 1 / 0

    for name in "ab":
        write(f"class/{name}.py", "def (")
    monkeypatch.setattr(build, "prepare", prepare)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["judge", "class", "--csv", "grades.csv"]) == 2
    assert [row["verdict"] for row in gradebook().values()] == ["not-judged", "compile-error"]


@posix_only
def test_an_interrupted_run_replaces_no_output_and_says_where_it_wrote(babyshark):
    for name in "ab":
        write(f"class/{name}.py", "def (")
    outputs = "--csv=grades.csv", "--report=class.html", "--pages=pages", "--grades=grades.xlsx"
    babyshark("judge", "class", *outputs)
    before = {path: path.read_bytes() for path in Path().rglob("*.*") if path.suffix != ".py"}
    write("class/b.py", "while True: pass")
    command = [*COMMAND, "judge", "class", "--json", "--time-limit=600", *outputs]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        said = process.stderr.read()
    assert process.returncode == 130 and len(before) == 5 and before == {path: path.read_bytes() for path in before}
    for name in ("grades.unfinished.csv", "class.unfinished.html", "pages.unfinished", "grades.unfinished.xlsx"):
        assert name in said and Path(name).exists()
    assert "Wrote" not in said and gradebook("grades.unfinished.csv")["a"]["verdict"] == "compile-error"


@posix_only
@pytest.mark.parametrize("name", ["SIGQUIT", "SIGUSR1", "SIGKILL"])
def test_every_signal_that_ends_the_judge_ends_its_children(name):
    program = write("a.py", "import time\ntime.sleep(600)")
    command = [*COMMAND, "judge", program, "--time-limit=600", "--board", ROOT / "samples/1.in"]
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGQUIT, signal.SIG_DFL)) as process:
        running = []
        while not running:
            time.sleep(0.05)
            with suppress(psutil.Error):
                children = psutil.Process(process.pid).children(recursive=True)
                running = [child for child in children if "bs_start.py" in " ".join(child.cmdline())]
        process.send_signal(getattr(signal, name))
    _, alive = psutil.wait_procs(running, timeout=10)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


def test_the_outputs_of_an_earlier_run_are_no_students(babyshark):
    write("kim.py", "def (")
    babyshark("judge", ".", "--csv", "a.csv", "--pages", "pages", "--report", "b.html", "--grades", "c.xlsx")
    babyshark("judge", ".", "--csv", "../grades.csv")
    assert list(gradebook("../grades.csv")) == ["kim"]


@pytest.mark.parametrize("option", ["--report=class/lee.html", "--csv=class/lee/a.csv", "--pages=class/lee", "--pages=class"])  # fmt: skip
def test_what_a_student_handed_in_is_no_output(babyshark, option):
    handed_in = [write(f"class/{name}", "theirs") for name in ("lee.html", "lee/a.csv", "kim.py")]
    result = babyshark("judge", "class", option)
    assert result.returncode == 2 and "also an input" in result.err
    assert sorted(path for path in Path("class").rglob("*") if path.is_file()) == sorted(handed_in)
    assert {path.read_text() for path in handed_in} == {"theirs"}


def test_pages_that_are_left_from_an_earlier_run_are_named(babyshark):
    for name in ("kim", "lee"):
        write(f"class/{name}.py", "def (")
    assert "earlier run" not in babyshark("judge", "class", "--pages", "pages").err
    Path("class/lee.py").unlink()
    assert "not this class's (1): lee.html" in babyshark("judge", "class", "--pages", "pages").err


def test_the_lowest_hint_gives_no_line_and_no_fix_but_the_compilers_own_error(babyshark):
    write("class/crash.py", "n = int(input())\nprint([][n])")
    write("class/prints.py", "n = int(input())\nprint('n is', n)\nprint(0)")
    write("class/prompt.py", "n = int(input('N? '))\nprint(0)")
    write("class/unbuilt.py", "def (")
    babyshark("judge", "class", "--pages", "pages", "--hint", "board")
    pages = {
        path.stem: path.read_text("utf-8").partition("<main>")[2].partition("</main>")[0]
        for path in Path("pages").iterdir()
    }
    assert "SyntaxError" in pages.pop("unbuilt") and "debug prints" in pages["prints"] and "a prompt" in pages["prompt"]
    assert [
        name for name, page in pages.items() if re.search(r"[Ll]ine \d|<mark>\w|Remove|input\(\), not|IndexError", page)
    ] == []


def test_every_link_in_a_report_leads_somewhere(babyshark):
    write("class/crash.py", "n = int(input())\nprint([][n])")
    write("class/two/main.py", "import part\npart.run()")
    write("class/two/part.py", "def run():\n    print([][int(input())])")
    babyshark("judge", "class", "--report", "class.html", "--pages", "pages", "--hint", "line")
    for path in (Path("class.html"), *Path("pages").iterdir()):
        page = path.read_text("utf-8").partition("<main>")[2].partition("</main>")[0]
        links = set(re.findall(r'<a [^>]*href="#([^"]+)"', page))
        assert links and links <= set(re.findall(r' id="([^"]+)"', page))
