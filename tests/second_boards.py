"""Writes a second board in many forms, decorated and damaged, to see that the reader never drops it unsaid."""

from itertools import product

FIRST = "3\n0 0 1\n0 0 0\n0 9 0\n"
SECOND_BOARDS = [
    [[9, 1], [1, 0]],
    [[0, 0], [0, 9]],
    [[1, 2], [3, 9]],
    [[1, 0, 2], [0, 9, 0], [3, 0, 1]],
    [[9, 1, 2], [3, 4, 5], [6, 1, 2]],
    [[0, 0, 0], [0, 0, 0], [0, 0, 9]],
    [[4, 3, 2, 1], [0, 0, 0, 0], [0, 0, 9, 0], [1, 2, 3, 4]],
]
DECORATIONS = [
    *("{}", "> {}", "#{}", "**{}**", "│ {} │", "★ {} ★", "<li>{}</li>", "output: {}", "x -> {}", "print('{}')"),
    *("{line}: {}", "{line} | {}", "{line}\t{}", "L{line} {}", "{line}행 {}", "the next line is {} I think"),
    *("[A] [2:1{line} PM] {}", "2024. 3. 9. 오후 2:1{line}, 철수 : {}", "철수 (2:1{line})\n{}\n"),
    *("row {line} is {}", "{} 입니다", "({})", "{word} {}", "{} {word}"),
]
WORDS = ["then", "and", "next", "after that", "last"]  # so that no two lines are worded alike
SEPARATORS = [" ", ",", ", ", "\t", " | ", "/", " & ", "x", "-", ".", ""]
DAMAGES = {
    "whole": lambda rows: rows,
    "first row lost": lambda rows: rows[1:],
    "last row lost": lambda rows: rows[:-1],
    "a cell lost": lambda rows: [*rows[:-1], rows[-1][1:]],
    "no shark": lambda rows: [[cell % 9 for cell in row] for row in rows],
}


def forms():
    """Yields each text with the second board's rows, and the name of its damage."""
    choices = product(SECOND_BOARDS, DECORATIONS, SEPARATORS, DAMAGES, (True, False))
    for rows, decoration, separator, damage, has_size in choices:
        lines = [separator.join(map(str, row)) for row in DAMAGES[damage](rows)]
        if has_size:
            lines.insert(0, str(len(rows)))
        if _cannot_be_told_from_prose(lines, len(rows), decoration, damage):
            continue
        decorated = (decoration.format(text, line=line, word=WORDS[line - 1]) for line, text in enumerate(lines, 1))
        yield FIRST + "\n".join(decorated) + "\n", rows, damage


def _cannot_be_told_from_prose(lines, size, decoration, damage):
    """Such are "expected 39, mine 40", and "case 2: 14"."""
    is_a_pair = len(lines) < 3
    has_two_plain_rows = [len(line) for line in lines].count(size) == 2 and "".join(lines).isdigit()
    has_size = lines[0] == str(size)
    if "{word}" in decoration and ((has_two_plain_rows and not has_size) or (size, damage) == (2, "a cell lost")):
        return True
    return is_a_pair and damage != "whole" and (size == 2 or "9" not in "".join(lines))
