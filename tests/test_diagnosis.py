"""Wrong programs that share no code with the models, through the real command."""

import json
from pathlib import Path

import pytest
from support import ROOT, edited, require_tool, write

from babyshark import Board, parse, solve
from babyshark.board import complexity
from babyshark.mistakes import CATALOGUE, find_model

SORT, STOP, EAT = "sort(food.begin(), food.end());", "if (food.empty()) break;", "sea[r][c] = 0;\n        row"
KEEP_NINE = {"col = c; sea[r][c] = 0; }": "col = c; }"}
EDIBLE = "int edible = 0; for (auto& line : sea) for (int f : line) edible += 0 < f && f < size;"


def sorted_by(key):
    return {SORT: f"auto key = [](auto f) {{ return tuple(f[0], {key}); }};"
                  "sort(food.begin(), food.end(), [&](auto a, auto b) { return key(a) < key(b); });"}  # fmt: skip


WRONG_CPP = {
    "first-found": {SORT: ""},
    "left-first": sorted_by("f[2], f[1]"),
    "bottom-first": sorted_by("-f[1], f[2]"),
    "right-first": sorted_by("f[1], -f[2]"),
    "start-is-wall": KEEP_NINE,
    "start-is-food": {**KEEP_NINE, "> size) continue": "> size && sea[nr][nc] != 9) continue"},
    "shark-as-nine": {EAT: "sea[row][col] = 0; sea[r][c] = 9; row"},
    "endless-on-unreachable": {STOP: EDIBLE + "if (!edible) break; if (food.empty()) continue;"},
    "stops-at-unreachable": {STOP: EDIBLE + "if (!edible || edible > (int)food.size()) break;"},
    "count-not-reset": {"size++; eaten = 0;": "size++;"},
    "grows-every-meal": {"++eaten == size": "++eaten"},
    "starts-at-1": {"size = 2": "size = 1"},
    "through-bigger": {"push_back({d,": "push_back({abs(r - row) + abs(c - col),"},
    "counts-straight-line": {"seconds += d;": "seconds += abs(r - row) + abs(c - col);"},
    "visited-on-pop": {"dist[nr][nc] = d + 1;": "", "todo.pop();": "todo.pop(); dist[r][c] = d;"},
    "equal-blocks": {"sea[nr][nc] > size": "sea[nr][nc] >= size"},
    "eats-equal": {"sea[r][c] < size": "sea[r][c] <= size"},
    "counts-meals": {"seconds += d;": "seconds++;"},
    "stale-candidates": {"food.clear();": "", "seconds += d;": "seconds += d; food.erase(food.begin());"},
}
VERDICTS = {
    "shark-as-nine": ["time-limit"],
    "endless-on-unreachable": ["time-limit"],
    "visited-on-pop": ["time-limit", "memory-limit"],
}


@pytest.mark.parametrize("mistake", [mistake.id for mistake in CATALOGUE])
def test_each_mistake_is_caught_named_and_shrunk(judge, mistake):
    require_tool("g++")
    result = judge(edited("shark.cpp", WRONG_CPP[mistake]), "--time-limit", 0.5)
    assert result["verdict"] in VERDICTS.get(mistake, ["wrong-answer"])
    assert (result["mistakes"], result["alternatives"]) == ([mistake], [])
    board, model = Board(result["counterexample"]["board"]), find_model(result["model"])
    assert complexity(board) <= complexity(model.witness())
    assert result["counterexample"]["expected"] == solve(board)
    assert result["confirmed"] >= 2


def test_the_usual_mistake_comes_out_on_three_fish(judge):
    assert judge(ROOT / "examples" / "shark.py")["counterexample"] == {
        "board": [[0, 9, 0, 1], [1, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]],
        "expected": 7,
        "output": "8",
    }


def test_the_direction_order_is_found_too(judge):
    require_tool("javac")
    edits = {
        "new PriorityQueue<>(Arrays::compare)": "new ArrayDeque<>()",
        "{0, -1}, {0, 1}, {1, 0}": "{0, 1}, {1, 0}, {0, -1}",
    }
    assert judge(edited("Shark.java", edits))["model"] == "first-found:URDL"


@pytest.mark.parametrize(
    "pair",
    [("first-found", "start-is-wall"), ("left-first", "endless-on-unreachable"), ("start-is-food", "eats-equal")],
)
def test_two_mistakes_at_once(judge, pair):
    require_tool("g++")
    program = edited("shark.cpp", WRONG_CPP[pair[0]] | WRONG_CPP[pair[1]])
    assert judge(program, "--time-limit", 0.5)["mistakes"] == list(pair)


def test_a_mistake_that_ends_in_a_crash(judge):
    result = judge(edited("shark.py", {"if not food:": "if not any(0 < f < size for line in sea for f in line):"}))
    assert (result["verdict"], result["mistakes"]) == ("runtime-error", ["endless-on-unreachable"])
    assert "IndexError" in result["errors"] and 'File "shark.py"' in result["errors"]


def test_a_nine_that_stops_the_shark_is_shown_on_the_smallest_board(judge):
    result = judge(edited("shark.py", {"if not food:": "if not food or size > 9:"}))
    assert (result["model"], len(result["counterexample"]["board"])) == ("shark-as-nine:stops", 7)


@pytest.mark.parametrize(
    ("edits", "verdict", "most_rows"),
    [
        ({"eaten == size": "eaten > size"}, "wrong-answer", 2),
        ({"0 <= nr < n": "0 < nr < n"}, "wrong-answer", 2),
        ({"size + 1, 0": "min(size + 1, 6), 0"}, "wrong-answer", 8),
        ({"if not food:": "if not food or min(food)[0] > 200:"}, "wrong-answer", 20),
        ({"eaten += 1": "eaten += [1] * 10 and ([1] * 10)[size]"}, "runtime-error", 7),
    ],
)
def test_other_slips_are_unknown_and_still_shrunk(judge, edits, verdict, most_rows):
    result = judge(edited("shark.py", edits))
    assert (result["verdict"], result["mistakes"]) == (verdict, [])
    assert len(result["counterexample"]["board"]) <= most_rows


@pytest.mark.parametrize("trouble", ["assert reached < 200", "while reached >= 200: pass"])
def test_trouble_with_large_boards_is_not_taken_for_an_exploding_queue(judge, trouble):
    check = f"reached = sum(d >= 0 for line in dist for d in line)\n        {trouble}\n        if not food:"
    assert judge(edited("shark.py", {"if not food:": check}), "--time-limit", 1)["mistakes"] == []


def test_a_queue_that_is_never_emptied_is_caught_and_not_misnamed(judge):
    require_tool("javac")
    queue = "Queue<int[]> todo = new PriorityQueue<>(Arrays::compare);"
    result = judge(edited("Shark.java", {queue: "", "int[][] moves": f"{queue} int[][] moves"}))
    assert (result["verdict"], result["mistakes"]) == ("wrong-answer", [])


def test_answers_that_vary(babyshark):
    program = write("a.py", "import os; print(int.from_bytes(os.urandom(4), 'big'))")
    assert "vary from run to run" in babyshark("judge", program).out


def test_a_failure_that_never_returns_is_still_reported(judge, tmp_path):
    flag = tmp_path / "flag"
    once = f"import os\nif not os.path.exists({str(flag)!r}): open({str(flag)!r}, 'w'); sys.exit(print(77))\nfrom coll"
    result = judge(edited("shark.py", {"from coll": once}), "--jobs", 1)
    assert (result["varies"], result["mistakes"], result["counterexample"]["output"]) == (True, [], "77")


@pytest.mark.parametrize(
    ("edits", "advice"),
    [
        ({"eaten += 1": "eaten += 1; print(row, col, size)"}, ["debug-prints"]),
        ({"print(solve(": "print('answer', solve("}, ["debug-prints"]),
        ({"input()": "input('N: ')"}, ["prompt"]),
        ({"from coll": "sys.stdin = open('input.txt')\nfrom coll"}, ["reads-file"]),
        ({"print(solve(": "print('#1', solve("}, ["case-prefix"]),
        ({'if __name__ == "__main__":': "for _ in range(int(input())):"}, ["test-case-loop"]),
        ({"2, 0, 0": "2, 0, 0.0"}, ["decimal-point"]),
        ({"print(solve(": "(solve("}, ["no-output"]),
        ({"from coll": "# sys.stdin = open('input.txt')\nfrom coll", "2, 0, 0": "1, 0, 0"}, []),
    ],
)
def test_beginners_slips_get_advice(judge, edits, advice):
    assert judge(edited("shark.py", edits))["advice"] == advice


@pytest.mark.parametrize("source", ["", "class Main { public void main(String[] a, int b) {} }"])
def test_java_without_a_main(judge, source):
    require_tool("javac")
    assert judge(write("Main.java", source))["advice"] == ["no-main"]


def test_freopen_is_a_slip_unless_it_is_guarded(judge):
    require_tool("g++")
    line = 'freopen("input.txt", "r", stdin);'
    assert judge(edited("shark.cpp", {"cin >> n;": f"{line} cin >> n;"}))["advice"] == ["reads-file"]
    guarded = {"cin >> n;": f"\n#ifndef ONLINE_JUDGE\n{line}\n#endif\ncin >> n;"}
    assert judge(edited("shark.cpp", guarded))["verdict"] == "passed"


def test_the_board_is_saved_beside_older_ones_and_its_command_works(babyshark):
    older = write("counterexamples/shark.in", "mine")
    for _ in range(2):
        command = babyshark("judge", ROOT / "examples" / "shark.py").out.splitlines()[-1].replace('"', "").split()
    assert older.read_text() == "mine"
    assert sorted(path.name for path in older.parent.iterdir()) == ["shark-2.in", "shark.in"]
    assert "It prints 8" in babyshark(*command[1:]).out


def test_own_cases_are_added_and_their_stated_answers_ignored(judge):
    write("mine/a.in", "2\n9 5\n5 5\nanswer: 7")
    assert judge(edited("shark.py", {}), "--cases", "mine")["cases"] == 113
    result = judge(edited("shark.py", {"n = len(sea)": "n = len(sea); assert sea[0] != [9, 5]"}), "--cases", "mine")
    assert (result["cases"], result["verdict"]) == (7, "runtime-error")
    assert parse(Path(result["saved"]).read_text()).rows == [[9, 5], [0, 0]]


def test_no_student_goes_unmentioned(babyshark):
    for name in ("kim/main.py", "lee/Main.py", "park/main.py.txt", "lee/module-info.java"):
        write(f"class/{name}", "print(5)")
    Path("class/choi").mkdir()
    result = babyshark("judge", "class")
    assert result.returncode == 1 and "choi" in result.err and "park" in result.err
    assert sorted(path.name for path in Path("counterexamples").iterdir()) == ["kim-main.in", "lee-Main.in"]
    result = babyshark("judge", "class/choi", "class/kim", "--json")
    assert (result.returncode, json.loads(result.out)["verdict"]) == (2, "wrong-answer")


def test_a_class_goes_on_past_broken_programs(babyshark):
    edited("shark.py", {}, "class/가 영/[b]a.py")
    write("class/b.py", "def (")
    edited("shark.py", {"seconds += distance": "seconds += 1"}, "class/c.py")
    write("class/notes.txt", "not a program")
    result = babyshark("judge", "class", "--json")
    verdicts = [json.loads(line)["verdict"] for line in result.out.splitlines()]
    assert (result.returncode, verdicts) == (1, ["compile-error", "wrong-answer", "passed"])
    result = babyshark("judge", "gone.py", "class")
    assert result.returncode == 2 and "gone.py: there is no such file" in result.err
    assert all(words in result.out for words in ("[b]a.py", "Not judged", "1 of 4 passed", "1  counts-meals"))
