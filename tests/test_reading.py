import json
import re
import subprocess
import sys

import pytest
from hypothesis import example, find, given, settings
from hypothesis import strategies as st
from second_boards import forms
from support import COMMAND, ROOT, SAMPLES, boards

from babyshark import Board, BoardError, parse, solve
from babyshark.cases import generate
from babyshark.parsing import MAX_INPUT, parse_all
from babyshark.parsing.encoding import decode, decode_stream
from babyshark.parsing.strict import parse_strict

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
    "appended-ascii.txt": "line 6: .* mixes encodings",
    "appended-utf16.txt": "line 1: .* mixes encodings",
    "blank-water.csv": "line 1: this row has empty cells",
    "quoted-size.txt": r"line 2: this row has 3 numbers, but the board is 4 wide.\n",
    "row-and-column-labels.csv": "line 1: the first row and column may be labels",
    "second-in-chat.txt": "line 6: this looks like a board's cells",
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
        BOARD.replace(" ", "\xa0").encode("cp1252"),
        f"ㄷㄷㄷㄷ ㅠㅠㅠㅠ ㄹㅇㅋㅋ 以上是输入「テスト」\n{BOARD}".encode("utf-16"),
        *(
            f"{legend}\n{BOARD}"
            for legend in ("0 = water\n1, 2, 3, 4, 5, 6 = fish\n9 = shark", "칸은 0~6, 9\n물고기는 1~6")
        ),
        BOARD + "expected: 39\nmine: 40",
        BOARD + "expected\n39\nmine\n40",
        BOARD + "정답 39\n제 코드는 40",
        BOARD + "answer 1: 39\nanswer 2: 14",
        BOARD + "예제 출력 2\n39\n시간 120 ms\n메모리 129 MB",
        BOARD + "time 0.1\ntime 0.9",
        BOARD + "예제 1, 2, 3은 맞고 4, 5, 6은 틀려요",
        BOARD + "meal 1: (0,2), size 2\nmeal 2: (1,9), size 3",
        "**0 0 1**\n**0 0 0**\n**0 9 0**",
        ",,,\n,0,0,1\n,0,0,0\n,0,9,0",
        "0,0,1,\n\n0,0,0,\n\n0,9,0",
        ",1,2,3\n1,0,0,1\n2,0,0,0\n3,0,9,0",
        "   0  1  2\n0  0  0  1\n1  0  0  0\n2  0  9  0",
        "x 1 2 3\n0 0 0 1\n1 0 0 0\n2 0 9 0",
        "3\n0,1,2,3\n1,0,0,1\n2,0,0,0\n3,0,9,0",
        "".join("<tr>\n" + "".join(f' <td class="c">{cell}</td>\n' for cell in row) + "</tr>\n" for row in ROWS),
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
        ("9,,1\n,1,1", 2, "2 numbers, but the board is 3 wide. If the empty cells are water"),
        ("0,,1\n0,0,0\n0,9,0", 1, "has empty cells"),
        (",0,1\n0,0,0\n0,9,0", 1, "If the empty cells are water"),
        (",1,1\n9,1,", 1, "has empty cells"),
        ("1\t\t1\n\t\t\n9\t\t1", 1, "has empty cells"),
        ("0,1,\n,,\n9,1,", 1, "has empty cells"),
        ("2,,\n1,9,\n1,1,", 2, "has empty cells"),
        (BOARD + ",,\n,9,\n,,", 6, "has empty cells"),
        ("0 0 1 2\n0 0 0 1\n1 0 0 0\n2 0 9 0", 1, "may be labels"),
        ("1 0 0 1\n2 0 0 0\n3 0 9 0", 1, "labels or line numbers"),
        *((f"{size}\n{GRID}", 2, "the board is 4 wide") for size in ('echo "4', "/* 4", "Input: 4", "크기: 4")),
        (BOARD + "try 9 1 / 1 0 too", 5, "looks like a board's cells"),
        (BOARD + "ann then said 2\nann then said 9 1", 5, "looks like a board's cells"),
        ("0 0 1 -> 1 0 0\n0 0 0 -> 0 9 0\n0 9 0 -> 0 0 0", 1, "looks like a board's cells"),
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
        parse_all(f"{len(rows)}\n" + "\n".join(" ".join(map(str, row)) for row in damaged))


@pytest.mark.parametrize("write", [WRITERS[0], *WRITERS[4:]])
def test_cells_that_count_up_are_not_labels(write):
    rows = [[0, 1, 2, 3], [1, 0, 0, 1], [2, 0, 0, 0], [3, 0, 9, 0]]
    assert parse("Case 1\n" + write(rows)).rows == rows


def test_a_row_that_lists_the_fish_is_not_a_legend():
    assert parse("1, 2, 3, 4, 5, 6 # top\n" + "0 0 0 0 0 0\n" * 4 + "9 0 0 0 0 0").rows[0] == [1, 2, 3, 4, 5, 6]


BYTES_OF_A_ZERO = {
    **dict.fromkeys(["utf-8", "utf-8-sig", "cp949"], b"0"),
    **dict.fromkeys(["utf-16", "utf-16-le"], b"0\0"),
    "utf-16-be": b"\x000",
    "utf-32": b"0\0\0\0",
}
ENCODINGS = st.sampled_from(list(BYTES_OF_A_ZERO))


def test_a_decorated_or_damaged_second_board_is_read_or_refused_and_never_dropped():
    read, refused, lost = [], [], []
    for text, rows, _ in forms():
        try:
            boards_read = [board.rows for board in parse_all(text)]
        except BoardError as error:
            refused.append(error.line)
        else:
            (read if boards_read == [ROWS, rows] else lost).append(text)
    assert lost == []
    assert len(read) > 600 and min(refused) > BOARD.count("\n")


@settings(max_examples=400)
@given(boards(4), boards(4), ENCODINGS, ENCODINGS, st.sampled_from(WRITERS[:5]), st.sampled_from(["", "예제\n"]))
def test_two_encodings_are_read_if_their_digits_agree_and_else_refused(first, second, encoding, other, write, heading):
    data = (heading + str(Board(first))).encode(encoding) + (heading + write(second)).encode(other)
    if BYTES_OF_A_ZERO[encoding] == BYTES_OF_A_ZERO[other]:
        assert [board.rows for board in parse_all(data)] == [first, second]
    else:
        with pytest.raises(BoardError):
            parse_all(data)


@given(st.text(st.characters(exclude_characters="\0\ufeff", exclude_categories=["Cs"]), max_size=12))
@example("2×2")
@example("k = `${r}${c}`")
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode()).text == decode_stream(text.encode()) == text


def test_any_input_gives_a_board_or_a_board_error():
    read = []

    @settings(max_examples=400)
    @given(boards(4), st.sampled_from(WRITERS), st.text("0123 9\n,[]{}#:=->.O답\0", max_size=3), st.integers(0, 60))
    def check(rows, write, noise, place):
        text = write(rows)
        try:
            found = parse_all((text[:place] + noise + text[place:]).encode())
        except BoardError as error:
            assert str(error).endswith(".") and error.text.ko.endswith(".")
            found = []
        assert all(parse_strict(str(board).encode()) == board for board in found)
        read.append(bool(found))

    check()
    assert 0.2 < sum(read) / len(read) < 0.8


def test_drawn_boards_shrink():
    assert find(boards(), lambda rows: len(rows) > 2) == [[9, 0, 0], [0, 0, 0], [0, 0, 0]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16", "utf-32"])
@pytest.mark.parametrize("lines_before", [0, 30_000])
@pytest.mark.parametrize("comment", ["끝", "상어 크기", "똠방각하 먹이를 찾는다"])
def test_a_source_with_a_korean_comment_is_decoded(encoding, lines_before, comment):
    source = "int size = 2;\n" * lines_before + f"// {comment}\n"
    assert decode(source.encode(encoding)).text == source


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"\x89PNG\r\n\x1a\n", b"# coding: rot13\n"]), st.binary())
def test_any_bytes_become_text(start, rest):
    assert len(decode(start + rest).text.encode("utf-32-le")) <= 4 * len(start + rest)


@pytest.mark.parametrize("size", [3, 50, 200])
@pytest.mark.parametrize("arguments", [[], ["board.txt"]])
def test_the_official_format_needs_no_library(size, arguments, tmp_path):
    board = generate("mixed", size)
    (tmp_path / "board.txt").write_text(str(board))
    script = "import sys; from babyshark.cli import main; main(); print('charset_normalizer' in sys.modules)"
    command = [sys.executable, "-c", script, *arguments]
    output = subprocess.check_output(command, input=str(board), text=True, cwd=tmp_path)
    assert output.split() == [str(solve(board)), "False"]


def test_parse_sends_rows_to_solve():
    with pytest.raises(TypeError, match=r"not list.*solve\(\)"):
        parse(ROWS)


def test_an_error_shows_its_message():
    with pytest.raises(BoardError) as caught:
        parse("2\n0 0\n0 0")
    assert repr(caught.value) == "BoardError('line 2: this board has no shark. Mark its start with a 9.')"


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
