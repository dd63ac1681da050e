"""From the wrong meal to the line, and to an edit that was tried."""

import mutants
import pytest
from conftest import quick_result
from support import ROOT, SAMPLES, edited, line_with, require_tools_for, write

from babyshark.languages import language_of
from babyshark.languages.source import prepare
from babyshark.mends.traps import without_a_trap

NO_LINE = ROOT / "tests" / "faults" / "no-line"


@pytest.mark.parametrize(
    ("name", "faulty", "said"),
    [
        ("never-up.py", "for dr, dc", ["tries (2,0) (1,-1) (1,1) (2,0)"]),
        ("two-bugs.py", "0 < nc < n", ["`0 < nc < n` is false, with nc = 0", "| " + " " * 19 + "^" * 10 + "\n"]),
        ("wrong-start.py", "row = col = 0", ["starts from (0,0)"]),
        ("always-zero.py", "dist[nr][nc] == 0", ["`dist[nr][nc] == 0` is false", "dist[nr][nc] = -1"]),
        ("short-memset.cpp", "memset", ["`vis[ny][nx]` is true", "in an earlier search"]),
        ("level-size.cpp", "s < q.size()", ["`ans` is 2"]),
        ("bare-sort.js", "fish.sort()", ["Yours took", "finds both"]),
        ("column-zero.js", "j > 0", ["starts from (0,0)"]),
        ("one-flood.py", "while queue", ["starts once"]),
        ("backtracks.py", "not in path", ["times. The second time"]),
        ("macro-hang.cpp", "FOREVER {", ["stuck in the loop", "`g` holds 1 at (0,0), where by the rules there is 0"]),
    ],
    ids=lambda value: value if isinstance(value, str) and value.endswith(("py", "cpp", "js")) else "",
)
def test_the_search_leads_to_the_line(shown, name, faulty, said):
    result = quick_result(NO_LINE / name, hint="line", time_limit=1)
    text = shown(result)
    assert [words for words in said if words not in text] == [], text
    assert line_with(NO_LINE / name, faulty) in [line.number for line in result.lines], text
    assert "With this change" not in text


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("shark.py", "eaten == size", "eaten > size"),
        ("styles/levels.cpp", "ans += d", "ans = d"),
        ("styles/Sorted.java", "eaten = 0;\n            }", "eaten = 1;\n            }"),
        ("styles/queue.js", "shark.eaten = 0", "shark.eaten = 1"),
    ],
)
def test_the_edit_that_is_shown_makes_the_program_pass(quick_judge, name, right, wrong):
    program = edited(name, {right: wrong})
    before = program.read_text()
    (edit,) = quick_judge(program)["edit"]
    assert program.read_text() == before
    lines = before.split("\n")
    lines[edit["line"] - 1] = edit["new"]
    assert quick_judge(write(f"mended/{program.name}", "\n".join(lines)))["verdict"] == "passed"


def test_an_edit_that_mends_one_of_two_faults_is_not_shown(quick_judge):
    result = quick_judge(NO_LINE / "two-bugs.py")
    assert result["edit"] == [] and result["lines"][0] == {"file": "two-bugs.py", "line": 18}


def test_a_trap_is_explained(told):
    text = told(NO_LINE / "short-memset.cpp")
    assert "memset counts bytes" in text and "12 + memset(vis, 0, sizeof(vis));" in text


@pytest.mark.parametrize(
    ("name", "code", "mended"),
    [
        ("a.py", "v = [[0] * n] * n", "v = [[0] * n for _ in range(n)]"),
        ("a.py", "k = str(r) + str(c)", 'k = str(r) + "," + str(c)'),
        ("a.py", "if v == '9': pass", "if v == 9: pass"),
        ("a.js", "v = Array(n).fill(Array(n).fill(0))", "v = Array.from({ length: n }, () => Array(n).fill(0))"),
        ("a.js", "k = `${r}${c}`", "k = `${r},${c}`"),
        ("a.js", r"t.split('\r\n')", r"t.split('\n')"),
        ("a.cpp", "for (int i = 0; i < q.size(); i++);", "for (int i = 0, levelSize = q.size(); i < levelSize; i++);"),
        ("A.java", "Integer a; if (a.d == b.d);", "Integer a; if ((int) a.d == (int) b.d);"),
    ],
)
def test_each_trap_has_its_mend(name, code, mended):
    path = write(name, code)
    assert [source.main.text for _, source in without_a_trap(prepare(path, language_of(path)))] == [mended]


def test_a_test_after_the_loop_is_not_blamed_for_the_last_cell(babyshark):
    require_tools_for("a.cpp")
    text = babyshark("judge", NO_LINE / "short-memset.cpp", "--board", SAMPLES[2], "--hint", "line").out
    assert "never enters (1,2)" in text and "turned away at line 27" in text


@pytest.mark.parametrize("mutant", mutants.sample(11, seed=1), ids=lambda each: f"{each.name}:{each.line}")
def test_a_test_that_is_quoted_stands_at_its_line(mutant):
    require_tools_for(mutant.name)
    lines = [line for finding in mutants.judged(mutant, "line").of_kind("search") for line in finding.lines]
    assert [line for line in lines if line.part.split("\n")[0] not in mutant.lines()[line.number - 1]] == []


def test_progress_is_told(babyshark):
    program = edited("shark.py", {"eaten == size": "eaten > size"})
    assert "Samples 3, 4, 5, 6 fail." in babyshark("judge", program, "--hint", "board").out
    text = babyshark(
        "judge", edited("styles/per_fish.py", {" and abs(i - sx) + abs(j - sy) < best": ""}, "shark.py")
    ).out
    for words in (
        "saved for this program now passes",
        "a textbook solution",
        "One search for each meal",
        "limit is 2 s",
    ):
        assert text.count(words) == 1, text
