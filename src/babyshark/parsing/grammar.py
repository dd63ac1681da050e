"""Groups rows of numbers into boards.

    input = [count] (board [answer])+
    board = [size] N rows of N cells | size and N² cells on one line

A row may be packed, with no spaces. A number alone on its line is told apart by what follows it.
Every row must end up in a board, every lone number in a role, and no note may hold cells.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from ..board import MAX_SIZE, Board, BoardError, from_digits, so_many_numbers
from ..messages import boards as say
from ..messages import counted
from . import tables
from .lines import DIGIT, EMPTY, IN_BRACKETS, LETTER, NAMED_SIZE, Row

END = Row(0, [])
MOST_DIGITS = 9  # in a size or a count, since Python is slow to convert thousands
LONGEST_ANSWER = 3  # digits; a longer number below a board is more likely a packed row
LONGEST_QUOTE = 20  # characters of a bad word that a message repeats


class TooLarge(BoardError):
    """The board is too large, which is known from the start of the input, whatever follows."""


def read_boards(rows: Iterable[Row]) -> list[Board]:
    reader = _Reader(iter(rows))
    try:
        reader.read()
    except BoardError as error:
        if type(error) is BoardError and (cause := tables.likely_cause(reader.unused)):
            error.append_sentence(cause)
        raise
    if reader.notes:
        from .leftovers import check_notes  # a clean board need not wait for its patterns to compile

        check_notes(reader.notes, reader.board_lines)
    if not reader.boards:
        raise BoardError(say.NO_BOARD)
    if (count := reader.count) and _number(count) != len(reader.boards):
        raise BoardError(say.WRONG_COUNT(announced=_clip(count.words[0]), found=len(reader.boards)), count.line)
    return reader.boards


class _Reader:
    """Reads rows with a look ahead, as a recursive-descent parser reads tokens."""

    def __init__(self, rows: Iterator[Row]) -> None:
        self.rows = rows
        self.ahead: deque[Row] = deque()
        self.unused: deque[Row] = deque()  # all that was seen since the last board
        self.notes: list[Row] = []
        self.board_lines: list[int] = []
        self.boards: list[Board] = []
        self.answers = 0
        self.count: Row | None = None
        self.was_sized = False  # the last board had its size above it
        self.was_packed = False  # the last board had no spaces between its cells

    def peek(self, index: int = 0) -> Row:
        while len(self.ahead) <= index:
            row = next(self.rows, END)
            self.unused.append(row)
            if row.words or row is END:
                self.ahead.append(row)
            else:
                self.notes.append(row)
        return self.ahead[index]

    def take(self) -> Row:
        self.peek()
        return self.ahead.popleft()

    def read(self) -> None:
        while self.peek() is not END:
            self.drop_labels()
            row = self.peek()
            if self.is_legend():
                self.take()
            elif len(row.words) == 1:
                self.read_from_lone_number(row)
            elif self.has_whole_boards(0):
                self.read_one_line(self.take())
            elif self.is_two_sizes():
                self.read_two_sizes(self.take())
            else:
                self.read_grid(len(row.words), row, sized=False)

    def read_from_lone_number(self, row: Row) -> None:
        word = row.words[0]
        if self.is_size(0) or (row.marks == NAMED_SIZE and self.has_grid_below()):
            self.read_grid(_number(self.take()), row, sized=True)
        elif row.marks == NAMED_SIZE:
            self.take()
        elif self.is_packed_row(word) or row.marks == IN_BRACKETS:
            self.read_grid(len(word), row, sized=False)
        elif self.is_aside():
            self.skip_number()
        elif self.is_count():
            self.count = self.take()
        elif not self.boards or (self.was_sized and self.has_grid_below()):
            self.read_grid(_number(self.take()), row, sized=True)  # to report why it does not fit
        elif self.is_answer():
            self.answers += 1
            self.skip_number()
        else:
            raise BoardError(say.STRAY_NUMBER(number=_clip(word)), row.line)

    def skip_number(self) -> None:
        row = self.take()
        if row.words == ["9"]:  # it may be the shark, in a table whose water is empty
            tables.check_empty_cells([row], self.unused)
        self.notes.append(Row(row.line, [], text=row.text or row.words[0]))  # or a packed row, or a board's size

    def is_legend(self) -> bool:
        """Returns whether this line says what the values mean, and is not the top of a board."""
        if not self.peek().may_be_legend:
            return False
        below = self.peek(1)
        return len(below.words) < 2 or below.after_note or below.may_be_legend

    def is_aside(self) -> bool:
        """Returns whether this number is a heading, an answer in a comment, or the problem's own number."""
        row, below = self.peek(), self.peek(1)
        is_marked_apart = row.marks not in ("", below.marks) and (bool(self.boards) or below is not END)
        return is_marked_apart or (not self.boards and _number(row) > MAX_SIZE and below.after_note)

    def is_count(self) -> bool:
        """Returns whether this number says how many boards follow."""
        if self.boards or self.count:
            return False
        if self.has_grid_below():  # it is a wrong size, unless a second square follows the first
            return self.is_square(1) and self.is_square(1 + len(self.peek(1).words))
        return self.is_size(1) or self.has_whole_boards(1)

    def is_answer(self) -> bool:
        row = self.peek()
        is_plain_number = row.words[0].isdigit() and (row.words[0] == "0" or row.words[0][0] != "0")
        return is_plain_number and (row.after_note or self.lacks_answer())

    def lacks_answer(self) -> bool:
        return self.answers < len(self.boards)

    def is_two_sizes(self) -> bool:
        """Returns whether the input opens with a height and a width."""
        return not self.boards and len(self.peek().words) == 2 and len(self.peek(1).words) > 2

    def has_grid_below(self) -> bool:
        return len(self.peek(1).words) > 1 and not self.has_whole_boards(1)

    def is_square(self, index: int) -> bool:
        size = len(self.peek(index).words)
        return 1 < size <= MAX_SIZE and all(len(self.peek(index + row).words) == size for row in range(size))

    def is_size(self, index: int) -> bool:
        """Returns whether this row is a lone number that fits the rows after it."""
        size, first = _number(self.peek(index)), self.peek(index + 1).words
        if size < 2 or len(self.peek(index).words) != 1:
            return False
        if len(first) == 1:
            return all(_packed_width(self.peek(index + below)) == size for below in (1, 2))
        is_all_its_cells = len(first) == size * size and first.count("9") == 1
        return is_all_its_cells or (len(first) in (size, size * size) and not self.has_whole_boards(index + 1))

    def is_packed_row(self, word: str) -> bool:
        if self.was_packed and len(word) == self.boards[-1].size:
            return True
        could_be_answers = self.boards and self.lacks_answer() and len(word) <= LONGEST_ANSWER
        return 1 < len(word) == _packed_width(self.peek(1)) and not self.is_size(1) and not could_be_answers

    def has_whole_boards(self, index: int) -> bool:
        """Returns whether this row is a size and all its cells, and not the top of a grid that wide."""
        row = self.peek(index)
        size = _number(row)
        if size < 2 or len(row.words) <= size * size:
            return size > 9 and len(row.words) > 2  # no cell has two digits
        rest = row.words[size * size + 1 :]
        is_another_board = 2 <= _number(Row(0, rest)) ** 2 < len(rest)
        if len(rest) > 1 and not is_another_board:
            return False
        below = self.peek(index + 1).words
        return len(below) != len(row.words) or ("9" in below and "9" in row.words[1:])

    def drop_labels(self, size: int = 0) -> None:
        """Drops the numbers along the top and the side of a table, where they cannot be cells."""
        top = self.peek().words
        has_corner = len(top) > 2 and (len(top) == size + 1 or not top[0].isdigit())
        across = top[1:] if has_corner else top
        if not tables.are_labels(across) or len(across) > MAX_SIZE:
            return
        rows = [self.peek(index + 1) for index in range(len(across))]
        if {len(row.words) for row in rows} == {len(across) + 1} and tables.are_labels([row.words[0] for row in rows]):
            self.take()
            for index, row in enumerate(rows):
                self.ahead[index] = row._replace(words=row.words[1:], text="")

    def read_one_line(self, row: Row) -> None:
        words, start = row.words, 0
        while start < len(words) - 1:  # one word left over is the answer
            size = _checked_size(Row(row.line, [words[start]]))
            cells = words[start + 1 : start + 1 + size * size]
            if len(cells) < size * size:
                raise self.missing_rows(len(cells) // size, size, row)
            self.add(_fold(Row(row.line, cells), size), sized=False)
            start += 1 + size * size

    def read_two_sizes(self, row: Row) -> None:
        height, width = _number(row), _number(Row(row.line, row.words[1:]))
        below = self.peek().words
        if width != len(below):
            raise BoardError(say.WRONG_WIDTH(found=so_many_numbers(2), size=len(below)), row.line)
        if height > MAX_SIZE:
            raise TooLarge(say.BAD_SIZE(size=height, limit=MAX_SIZE), row.line)
        cells = {word for index in range(height) for word in self.peek(index).words}
        if cells <= {"0", "1"}:
            raise BoardError(say.OTHER_PROBLEM(rows=height, cols=width), row.line)
        if height != width:
            raise BoardError(say.NOT_SQUARE(rows=height, cols=width), row.line)
        self.read_grid(height, row, sized=True)

    def read_grid(self, size: int, first: Row, *, sized: bool) -> None:
        if sized and len(first.words) == 1:
            self.drop_labels(_checked_size(first))
        elif size > MAX_SIZE:
            raise TooLarge(say.BAD_SIZE(size=size, limit=MAX_SIZE), first.line)
        if sized and len(self.peek().words) == size * size:
            self.add(_fold(self.take(), size), sized=True)
            return
        rows: list[Row] = []
        packed = len(self.peek().words) == 1
        while len(rows) < size:
            self.check_next_row(rows, size, first, sized=sized, packed=packed)
            rows.append(self.take())
        self.check_between(rows)
        if not packed:
            self.peek()  # the table may go on
            tables.check_square(rows, first if sized else None, self.unused)
        self.add(rows, sized=sized)

    def check_between(self, rows: list[Row]) -> None:
        """Refuses a line of digits and marks between the rows, since it may be one of them."""
        lines = {row.line for row in rows}
        for note in self.unused:
            is_between = rows[0].line < note.line < rows[-1].line and note.line not in lines
            if is_between and DIGIT.search(note.text) and not LETTER.search(note.text.replace("x", "")):
                raise BoardError(say.UNREAD_CELLS, note.line)

    def check_next_row(self, rows: list[Row], size: int, first: Row, *, sized: bool, packed: bool) -> None:
        row = self.peek()
        width = _packed_width(row) if packed and len(row.words) == 1 else len(row.words)
        if width == size > 1:
            if rows and row.commented != rows[0].commented:
                raise BoardError(say.PARTLY_COMMENTED, (row if row.commented else rows[0]).line)
        elif self.boards and not sized and len(rows) <= 1:
            raise BoardError(say.STRAY_ROW(size=self.boards[-1].size), first.line)
        elif row is END or (rows and self.is_size(0)):
            raise self.missing_rows(len(rows), size, first)
        else:
            raise BoardError(say.WRONG_WIDTH(found=so_many_numbers(width), size=size), row.line)

    def add(self, rows: list[Row], *, sized: bool) -> None:
        digits = [_digits(row, index) for index, row in enumerate(rows)]
        self.boards.append(from_digits(digits, [row.line for row in rows]))
        self.was_sized = sized
        self.was_packed = len(rows[0].words) == 1
        self.board_lines.append(rows[0].line)
        while self.unused and self.unused[0].line <= rows[-1].line:
            self.unused.popleft()

    def missing_rows(self, found: int, size: int, first: Row) -> BoardError:
        rows = counted(found, say.ROW, say.ROWS)
        return BoardError(say.MISSING_ROWS(number=len(self.boards) + 1, found=rows, size=size), first.line)


def _number(row: Row) -> int:
    """Returns the row's first word as a number, or -1."""
    word = row.words[0] if row.words else ""
    return int(word) if word.isascii() and word.isdigit() and len(word) <= MOST_DIGITS else -1


def _checked_size(row: Row) -> int:
    if not 2 <= _number(row) <= MAX_SIZE:
        error = TooLarge if _number(row) > MAX_SIZE else BoardError
        raise error(say.BAD_SIZE(size=_clip(row.words[0]), limit=MAX_SIZE), row.line)
    return _number(row)


def _packed_width(row: Row) -> int:
    return len(row.words[0]) if len(row.words) == 1 else 0


def _fold(row: Row, size: int) -> list[Row]:
    return [Row(row.line, row.words[start : start + size]) for start in range(0, size * size, size)]


def _digits(row: Row, index: int) -> str:
    cells = row.words if len(row.words) > 1 else row.words[0]
    digits = "".join(cells)
    if len(digits) == len(cells) and digits.isascii() and digits.isdigit():
        return digits
    col, cell = next((col, cell) for col, cell in enumerate(cells) if cell not in set("0123456789"))
    if cell == EMPTY and EMPTY not in row.text:
        raise tables.Ambiguous(say.EMPTY_CELLS, row.line)
    problem = say.BAD_LETTER if len(cell) == 1 and cell.isalpha() else say.BAD_CELL
    raise BoardError(problem(row=index, col=col, value=_clip(cell)), row.line)


def _clip(word: str) -> str:
    return word if len(word) <= LONGEST_QUOTE else word[:LONGEST_QUOTE] + "..."
