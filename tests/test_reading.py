import json
import re
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import COMMAND, ROOT, SAMPLES, boards

from babyshark import Board, BoardError, parse, solve
from babyshark.cases import generate
from babyshark.reading import MAX_INPUT, parse_all
from babyshark.reading.strict import parse_strict

FORMS = ROOT / "tests" / "forms"
EXPECTED = dict(line.split("\t") for line in (FORMS / "expected.tsv").read_text().splitlines()[1:])
CAUSES = {
    "bad-empty.txt": "there is no board",
    "bad-short-row.txt": "line 4: this row has 3 numbers, but the board is 4 wide",
    "bad-missing-row.txt": "line 1: board 1, .* has 3 rows, but it needs 4",
    "bad-extra-row.txt": "line 6: this row belongs to no board",
    "bad-second-cut.txt": "line 7: board 2, .* has 2 rows, but it needs 3",
    "bad-no-shark.txt": "no shark",
    "bad-two-sharks.txt": r"line 4: there are two sharks, at \(1,1\) and \(2,2\)",
    "bad-fish-7.txt": "line 2: .* holds 7, which is no fish",
    "bad-letter.txt": "line 3: .* the letter O",
    "bad-other-problem.txt": "no shark.*square.*17086",
}
ROWS = [[0, 0, 1], [0, 0, 0], [0, 9, 0]]
GRID = "0 0 1\n0 0 0\n0 9 0\n"
BOARD = "3\n" + GRID


@pytest.mark.parametrize("name", EXPECTED)
def test_forms_from_a_file_and_from_stdin(name, babyshark):
    for result in (babyshark(FORMS / name), babyshark(stdin=(FORMS / name).read_bytes())):
        if EXPECTED[name].startswith("error"):
            assert (result.returncode, result.out) == (2, "")
            assert re.search(CAUSES[name], result.err)
        else:
            assert (result.returncode, result.out.split(), result.err) == (0, EXPECTED[name].split(), "")


@pytest.mark.parametrize(
    "text",
    [
        *(re.sub("(?m)^(?=.)", mark, BOARD) for mark in ("// ", "-- ", "% ", "; ", "> ", "/// ", "#", "- ")),
        *(f"{heading}\n{BOARD}" for heading in ("Sample Input 2", "## 2", "#1", "1.", "[2]", "TC1", "1번")),
        *(f"{heading}\n{BOARD}" for heading in ("16236번: 아기 상어", "2024-01-05 12:30", "N = 3", "-----", "1")),
        *(f"{BOARD}{answer}" for answer in ("answer: 99", "정답 99", "=> 99", "// 99", "#1 99", "99초", "(99)")),
        *(f"{BOARD[:-1]} {answer}" for answer in ("-> 99", "# 99", "// 답 99", "답: 99", "(answer 99)", "= 99")),
        BOARD + "expected\n3\nmine\n4\n",
        BOARD + "output: 0 3 14",
        BOARD + "메모리: 2020 KB, 시간: 0 ms",
        "3 # size\n0 0 1 # a fish\n// nothing here\n0 0 0\n0 9 0 <- shark",
        "Input: 3\n" + GRID,
        "입력: 3 0 0 1 0 0 0 0 9 0",
        "3 0 0 1 0 0 0 0 9 0 99",
        "3\n0 0 1 0 0 0 0 9 0",
        "3 3\n" + GRID,
        "001\n000\n090",
        f"2021. 3. 14. 21:05\n{BOARD[:-1]}예제 출력 2\n3",
        "assert solve([[0,0,1],[0,0,0],[0,9,0]]) == 3",
        "dx = [-1,0,0,1]\ndy = [0,-1,1,0]\nboard = ((0,0,1),(0,0,0),(0,9,0))\nexpected = [3, 4]",
        f"const input = `{BOARD[:-1]}`.trim();",
        f'echo "{BOARD[:-1]}" | java Main',
        "3\n0 0 1 먹이\n0 0 0\n0 9 0 출처: https://example.org/12 [블로그]",
        BOARD + "상어 위치 (2,1)\n(0,2)에서 먹음",
        "이 반례도 한번 넣어 보세요 3 0 0 1 0 0 0 0 9 0 그러면 바로 어디가 틀렸는지 알 수 있을 거예요",
        "[[0. 0. 1.]\n [0. 0. 0.]\n [0. 9. 0.]]",
        re.sub(r"\d", r"\g<0>.000e+00", GRID),
        "3,,\n0,0,1\n0,0,0\n0,9,0\n,,\n",
        '"0";"0";"1"\r"0";"0";"0"\r"0";"9";"0"',
        "| 0 | 0 | 1 |\n|---|---|---|\n| 0 | 0 | 0 |\n| 0 | 9 | 0 |",
        "int map[3][3] = {{0,0,1},{0,0,0},{0,9,0}};",
        "int[][] map = new int[][] {\n {0, 0, 1},\n {0, 0, 0},\n {0, 9, 0},\n};",
        "val map = arrayOf(intArrayOf(0, 0, 1),\n intArrayOf(0, 0, 0),\n intArrayOf(0, 9, 0))",
        "let map: [[u8; 3]; 3] = [[0, 0, 1], [0, 0, 0], [0, 9, 0]];",
        "vec![vec![0,0,1], vec![0,0,0], vec![0,9,0]]",
        "sea := [][]int{{0, 0, 1}, {0, 0, 0}, {0, 9, 0}}",
        "n = 3\nboard = [[0, 0, 1],\n         [0, 0, 0],\n         [0, 9, 0]]  # 3",
        "array([[0 0 1]\n [0 0 0]\n [0 9 0]])",
        "[0 0 1; 0 0 0; 0 9 0]",
        "[['0', '0', '1'], ['0', '0', '0'], ['0', '9', '0']]",
        json.dumps(ROWS, indent=2),
        '["0 0 1", "0 0 0", "0 9 0"]',
        r'String input = "3\n0 0 1\n0 0 0\n0 9 0\n";',
        f"data = '''{BOARD}'''",
        "<pre>3<br>0 0 1<br>0&nbsp;0&nbsp;0<br>0 9 0</pre>",
        "３\n０\u3000０\u3000１\n０ ０ ０\n０ ９ ０\x1a",
        "3\u20280 0 1\u20280 0 0\u20280 9 0",
        *(f"예제\n{BOARD}".encode(name) for name in ("utf-16-le", "utf-16-be", "utf-32", "euc-kr", "utf-8-sig")),
        f"Entrée\n{BOARD}".encode("cp1252"),
    ],
)
def test_kinds_of_pasted_board(text):
    assert parse(text).rows == ROWS


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("4\n" + GRID, 2, "3 numbers, but the board is 4 wide"),
        ("2\n" + GRID, 2, "3 numbers, but the board is 2 wide"),
        (BOARD + "\n5\n" + GRID, 7, "3 numbers, but the board is 5 wide"),
        (GRID + "0 0 0", 4, "belongs to no board"),
        (BOARD + "0 0", 5, "belongs to no board"),
        (BOARD + "0 1 0 (extra)", 5, "belongs to no board"),
        ("0 0 0\n" + BOARD, 1, "has 1 row, but it needs 3"),
        ("3\n001\n000\n090\n100", 5, "belongs to no board"),
        ("3\n001\n0O0\n090", 3, "letter O"),
        ("3\n0 0 1\nO O O\n0 9 0", 1, "has 2 rows"),
        ("3\n0 0 -1\n0 0 0\n0 9 0", 2, "holds -1"),
        ("3\n-1 0 0\n0 0 0\n0 9 0", 2, "holds -1"),
        ("3\n0 0 10\n0 0 0\n0 9 0", 2, "holds 10"),
        ("3\n0 0 1.5\n0 0 0\n0 9 0", 2, "holds 1.5"),
        ("3\n0 0 1 0\n0 0\n0 9 0", 2, "4 numbers"),
        ("[[0,0,1],[0,0],[0,9,0]]", 1, "2 numbers"),
        ("[[9,1],[1,0],[1]]", 1, "belongs to no board"),
        ("3 0 0 1 0 0 0 0 9", 1, "has 1 row"),
        ("2 0 9 1 1\n0 0 0 0 0\n", 1, "has 2 rows, but it needs 5"),
        ("3\n" + BOARD * 2, 1, "announces 3 boards, but the input has 2"),
        (BOARD + "3\n4\n", 6, "neither the size"),
        ("2 3\n0 9 0\n1 0 0", 1, "2 by 3"),
        ("{{0,0,1},\n//{1,1,1},\n{0,9,0}}", 2, "commented out"),
        ("# 0 0 1\n0 0 0\n0 9 0", 1, "commented out"),
        ("3\n0 0 1 top row here\n1 1 1\n0 0 0\n0 9 0", 2, "no shark"),
        ("2 9 1 1 0 -> 3, 2 9 1 0 0 -> 1", 1, "belongs to no board"),
        ("9,,1\n,1,1", 2, "2 numbers"),
        ("int n = 4;\n" + GRID, 2, "the board is 4 wide"),
        ("1\n9\n", 1, "size is 1"),
        ("1001\n" + "0 " * 1001, 1, "size is 1001, but it must be from 2 to 1000"),
        ("0 " * 1001, 1, "size is 1001"),
        ("9" * 5000, 1, "must be from 2 to 1000"),
        (BOARD * 2, None, "2 boards"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not a text file"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_nothing_is_misread(text, line, cause):
    with pytest.raises(BoardError, match=re.escape(cause)) as caught:
        parse(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "text",
    [
        '[{"board":[[9,1],[1,0]],"answer":3},{"board":[[9,1],[0,0]],"answer":1}]',
        "a = [[9,1],[1,0]]; b = [[9,1],[0,0]]",
        "int a[2][2] = {{9,1},{1,0}}, b[2][2] = {{9,1},{0,0}};",
        "[[9,1],[1,0]] -> 3, [[9,1],[0,0]] -> 1",
        "a = [(9, 1), (1, 0)]\nresult = [[9,1],[0,0]]",
        "예제 #1: [[9,1],[1,0]]\n오답 반례: [[9,1],[0,0]]",
        "assert solve([[9,1],[1,0]]) == 3\nassert 1 == solve([[9,1],[0,0]])",
        "2\n9 1\n1 0\n\n2 9 1 0 0 이것도 한번 넣어 보세요",
        "2\n9 1\n1 0\n오답 반례: 2 9 1 0 0",
    ],
)
def test_no_board_is_lost_among_labels_and_remarks(text):
    assert [solve(board) for board in parse_all(text)] == [3, 1]


WRITERS = [
    lambda rows: str(Board(rows)),
    lambda rows: f"{Board(rows)}{solve(rows)}\n",
    lambda rows: f"Case 1\n{Board(rows)}answer: 5\n",
    lambda rows: str(Board(rows)).partition("\n")[2],
    lambda rows: str(Board(rows)).replace(" ", ""),
    lambda rows: str(Board(rows)).replace("\n", " ") + "\n",
    lambda rows: f"{rows}\n",
]


@given(st.lists(boards(12), min_size=1, max_size=6), st.sampled_from(WRITERS))
def test_many_boards_read_back(many, write):
    assert [board.rows for board in parse_all("".join(map(write, many)))] == many


@given(st.lists(boards(12), min_size=1, max_size=4))
def test_counted_boards_read_back(many):
    assert [board.rows for board in parse_all(f"{len(many)}\n" + "".join(map(WRITERS[0], many)))] == many


@given(boards(6), st.data())
def test_a_lost_or_doubled_cell_or_row_is_an_error(rows, data):
    index = data.draw(st.integers(0, len(rows) - 1))
    row = rows[index]
    damaged = [*rows[:index], *data.draw(st.sampled_from([[], [row, row], [row[1:]], [[*row, 0]]])), *rows[index + 1 :]]
    with pytest.raises(BoardError):
        parse_all(f"{len(rows)}\n" + "\n".join(" ".join(map(str, each)) for each in damaged))


@given(st.text("0123 9\n,[]{}#:=->.O답", max_size=40) | st.binary(max_size=40))
def test_any_input_gives_a_board_or_a_board_error(text):
    try:
        assert all(board.cells.count(9) == 1 for board in parse_all(text))
    except BoardError as error:
        assert str(error).endswith(".")


def test_input_past_the_limit_is_refused():
    with pytest.raises(BoardError, match="16 MB"):
        parse(BOARD * (MAX_INPUT // len(BOARD) + 1))
    with pytest.raises(BoardError, match="size is 5000"):
        parse("5000\n" + ("0 " * 5000 + "\n") * 2000)


@pytest.mark.parametrize("start", ["2000\n" + "0 " * 2000, str([[0] * 2000] * 3), "2000 "])
def test_a_large_board_is_refused_before_its_end_arrives(start):
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE)
    with subprocess.Popen(COMMAND, **pipes) as process:
        process.stdin.write((start + " 0" * 20_000).encode())
        process.stdin.flush()
        assert process.wait(60) == 2 and b"size is 2000" in process.stderr.read()


@pytest.mark.parametrize("write", WRITERS)
def test_long_input_is_not_judged_by_its_start(write):
    small, large = generate("mixed", 5), generate("mixed", 200)
    assert parse_all(write(large.rows)) == [large]
    assert parse_all(write(small.rows) * 1200) == [small] * 1200


def test_a_long_run_of_combining_marks_is_just_a_heading():
    """Unicode normalisation would need hours for it."""
    assert parse("a" + "\u0301\u0316" * 1_000_000 + "\n" + BOARD).rows == ROWS


def test_strict_takes_the_samples_and_no_other_form():
    assert all(parse_strict(path.read_bytes()) == parse(path.read_bytes()) for path in SAMPLES)
    others = [(FORMS / name).read_bytes() for name in EXPECTED]
    for data in [*others, b"0" + BOARD.encode(), BOARD.encode() + b"\n", b"21\n"]:
        with pytest.raises(BoardError):
            parse_strict(data)
