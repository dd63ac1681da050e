import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import OJ, PROGRAMS, ROOT, SAMPLES, require, require_tool, write

from babyshark import BoardError
from babyshark.cases import generate, suite
from babyshark.cli import main
from babyshark.export import icpc
from babyshark.export.validator import is_valid
from babyshark.messages import LOCALES, statement
from babyshark.parsing.strict import parse_strict
from babyshark.solutions import solution


def peer(name):
    return require(shutil.which(name, path=Path(sys.executable).parent), f"{name} (uv run --group peers)")


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_folder_and_a_zip_hold_the_same_bytes_every_time(babyshark):
    Path("second").mkdir()
    for target in ("first", "second", "first.zip", "second.zip"):
        assert babyshark("export", target).returncode == 0
    assert Path("first.zip").read_bytes() == Path("second.zip").read_bytes()
    with zipfile.ZipFile("first.zip") as archive:
        assert contents("first") == contents("second") == {name: archive.read(name) for name in archive.namelist()}
    assert "아기 상어" in contents("first")["problem_statement/problem.ko.tex"].decode()


def test_nothing_is_overwritten(babyshark):
    kept = [write("full/.hidden", "mine"), write("old.zip", "mine"), write("file", "mine")]
    assert [babyshark("export", target).returncode for target in ("full", "old.zip", "file")] == [2, 2, 2]
    assert contents(".") == {path.as_posix(): b"mine" for path in kept}


@pytest.mark.parametrize("target", ["new", "."])
def test_a_failed_export_leaves_nothing(monkeypatch, target):
    writes = iter(range(40))

    def fill_the_disk(path, data):
        path.touch()
        if next(writes) == 39:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["export", target]) == 2
    assert list(Path().iterdir()) == []


def test_the_stand_alone_validator_agrees_with_strict():
    def is_official(data):
        try:
            return bool(parse_strict(data))
        except BoardError:
            return False

    good = [str(case.board).encode() for case in suite()]
    others = [path.read_bytes() for path in (ROOT / "tests" / "forms").iterdir()]
    assert all(map(is_valid, good))
    assert all(is_valid(data) == is_official(data) for data in [*others, str(generate("full", 21)).encode()])


def test_the_model_solution_passes_on_the_plain_export(babyshark, judge):
    babyshark("export", "tests", "--format", "plain")
    result = judge(write("right.py", solution("python", "sort")), "--cases", "tests")
    assert (result["verdict"], result["cases"]) == ("passed", 2 * len(suite()))


def test_the_statements_have_one_source():
    package = icpc()
    for lang in LOCALES:
        for name in ("problem.html", f"problem_statement/problem.{lang}.tex"):
            assert all(rule[lang] in package[name] for rule in statement.RULES)
    assert "$N \\times N$ cells" in package["problem_statement/problem.en.tex"]
    assert all(f"<pre>{sample.read_text()}</pre>" in package["problem.html"] for sample in SAMPLES)
    assert not re.search(r"<link|src=|url\(", package["problem.html"])


def test_every_exported_script_runs_on_python_3_8():
    of_pyenv = next(Path.home().glob(".pyenv/versions/3.8*/bin/python"), None)
    python = of_pyenv or require_tool("python3.8")
    scripts = {name: text for name, text in icpc().items() if name.endswith(".py")}
    for name, text in scripts.items():
        result = subprocess.run([python, "-c", text], input=b"2\n9 0\n0 0\n", capture_output=True)
        expected = (42, b"") if "validator" in name else (0, b"0\n")
        assert (result.returncode, result.stdout) == expected, result.stderr


def test_verifyproblem_accepts_the_package(babyshark):
    command = [peer("verifyproblem"), "babyshark", "-p", "config", "data", "validators", "submissions"]
    require_tool("pypy3")
    babyshark("export", "babyshark")
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0 and "0 errors" in result.stdout, result.stdout + result.stderr
    assert "first_found.py" in result.stdout


def test_oj_passes_a_right_program_and_fails_a_wrong_one(babyshark):
    def oj_test(program):
        peer("oj")
        command = [*OJ, "test", "--jobs", "2", "--command", f'"{sys.executable}" "{program}"']
        return subprocess.run(command, capture_output=True, text=True)

    babyshark("export", "test", "--format", "plain")
    right, wrong = oj_test(PROGRAMS / "shark.py"), oj_test(ROOT / "examples" / "shark.py")
    assert right.returncode == 0 and f"{len(suite())} cases" in right.stdout
    assert wrong.returncode == 1 and "WA" in wrong.stdout
