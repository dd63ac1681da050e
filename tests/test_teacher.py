"""A class in, and a gradebook, a report and a page for each student out."""

import csv
import json
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from support import COMMAND, posix_only, write

from babyshark import solve
from babyshark.cases import suite
from babyshark.classroom import grading
from babyshark.cli import main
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


@pytest.mark.long
def test_a_graded_student_cannot_use_anothers_file(babyshark):
    write("class/kim.py", "import lee")
    write("class/lee.py", "def (")
    babyshark("judge", "class", "--csv", "grades.csv")
    assert [(row["verdict"], row["note"]) for row in gradebook().values()] == [
        ("runtime-error", "missing-module: a missing module."),
        ("compile-error", ""),
    ]


@pytest.mark.long
def test_a_hang_gets_partial_credit_without_a_time_limit_for_each_test(babyshark, tmp_path):
    log = tmp_path / "log"
    hang = f"    while n in (2, 3) and __import__('time').process_time() < 0.9: pass\n    if n < 4: open({str(log)!r}, 'a').write('x')\n    while n < 4: pass\n"
    write("class/a.py", RIGHT.replace("n = int(input())\n", "n = int(input())\nif True:\n" + hang))
    babyshark("judge", "class", "--csv", "grades.csv", "--time-limit", 1, "--unconfined")
    row = gradebook()["a"]
    assert (row["verdict"], int(row["passed"])) == ("time-limit", sum(case.board.size >= 4 for case in suite()))
    assert "cut short" in row["note"] and len(log.read_text()) <= 8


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


def test_a_program_that_breaks_the_judge_costs_only_its_own_grade(monkeypatch):
    def judge(submission, *rest, real=grading.judge):
        return real(submission, *rest) if submission.path.stem == "b" else 1 / 0

    for name in "ab":
        write(f"class/{name}.py", "def (")
    monkeypatch.setattr(grading, "judge", judge)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["judge", "class", "--csv", "grades.csv"]) == 2
    assert [row["verdict"] for row in gradebook().values()] == ["not-judged", "compile-error"]
