"""These sentences say what can be wrong with a board."""

from . import Text

# fmt: off
AT_LINE = Text("line {line}: {problem}",
               "{line}번째 줄: {problem}")
IN_SOURCE = Text("{source}: {problem}",
                 "{source}: {problem}")
IN_SOURCE_AT_LINE = Text("{source}, {problem}",
                         "{source}, {problem}")

NO_BOARD = Text("there is no board here. A board is its size N, then N rows of N numbers.",
                "보드가 없습니다. 첫 줄에 크기 N을 쓰고, 이어서 N개의 줄에 숫자를 N개씩 써 주세요.")
NOT_ROWS = Text("a board is a Board or a list of rows, each a list of numbers. For text, call parse() first.",
                "보드는 Board이거나 숫자 리스트의 리스트여야 합니다. 문자열이라면 먼저 parse()를 호출하세요.")
NOT_TEXT = Text("parse() takes str or bytes, not {kind}. A list of rows needs no parsing: pass it to solve() or Board().",
                "parse()는 {kind} 대신 str이나 bytes를 받습니다. 행의 리스트는 solve()나 Board()에 바로 넘기세요.")
MIXED_ENCODINGS = Text("the cells from here on are garbled. The file probably mixes encodings, as when another shell appends to it. Save all of it as UTF-8.",
                       "여기서부터 글자가 깨져서 숫자를 읽을 수 없습니다. 다른 셸에서 내용을 덧붙여 인코딩이 섞인 것 같습니다. 파일 전체를 UTF-8로 다시 저장해 주세요.")
BINARY = Text("this is not a text file. Save the board as plain text.",
              "텍스트 파일이 아닙니다. 보드를 일반 텍스트로 저장해 주세요.")
TOO_MUCH_INPUT = Text("the input is over the limit of {limit} MB. Split it into smaller files.",
                      "입력이 한도인 {limit} MB를 넘습니다. 여러 파일로 나누어 주세요.")
BAD_SIZE = Text("this board's size is {size}, but it must be from 2 to {limit}.",
                "보드의 크기 N은 2 이상 {limit} 이하여야 합니다(지금은 N = {size}).")
WRONG_WIDTH = Text("this row has {found}, but the board is {size} wide.",
                   "한 행에 숫자가 {size}개 있어야 하는데, 이 행에는 {found}가 있습니다.")
RAGGED = Text("row {row} has {found}, but the board has {size} rows, and it must be square.",
              "행이 {size}개이면 각 행의 숫자도 {size}개여야 하는데, {row}행에는 {found}가 있습니다.")
NUMBER = Text("1 number", "숫자 1개")
NUMBERS = Text("{count} numbers", "숫자 {count}개")
ROW = Text("1 row", "1개")
ROWS = Text("{count} rows", "{count}개")
MISSING_ROWS = Text("board {number}, which starts here, has {found}, but it needs {size}.",
                    "여기서 시작하는 {number}번 보드는 행이 {size}개여야 하는데 {found}뿐입니다.")
STRAY_ROW = Text("this row belongs to no board: the board above is complete with {size} rows. Remove it, or check the size.",
                 "어느 보드에도 속하지 않는 행입니다. 위의 보드는 {size}개 행으로 이미 끝났습니다. 이 행을 지우거나 크기를 확인해 주세요.")
UNREAD_CELLS = Text("this looks like a board's cells, but the words or marks around them keep them from being read. Leave only the numbers, or remove these lines.",
                    "보드의 일부로 보이는데, 숫자 주변의 글자나 기호 때문에 읽을 수 없습니다. 숫자만 남기거나 이 부분을 지워 주세요.")
EMPTY_CELLS = Text("this row has empty cells. If they are water, write 0 in each; if not, remove them.",
                   "이 행에는 값이 없는 칸이 있습니다. 빈칸이라면 0을 써 주고, 보드의 칸이 아니라면 지워 주세요.")
LABELS = Text("the first row and column may be labels. If they are, remove them; if they are cells, put the size, {size}, on a line above.",
              "첫 행과 첫 열이 행 번호와 열 번호처럼 보입니다. 번호라면 지우고, 보드의 칸이라면 윗줄에 크기({size})를 써 주세요.")
IF_EMPTY_CELLS = Text("If the empty cells are water, write 0 in each.",
                      "값이 없는 칸이 빈칸이라면 0을 써 주세요.")
IF_LABELS = Text("If the first row or column holds labels or line numbers, remove it.",
                 "첫 행이나 첫 열에 번호를 붙였다면 지워 주세요.")
PARTLY_COMMENTED = Text("this row is commented out, but others of its board are not. Remove the row, or its comment mark.",
                        "같은 보드에서 이 행만 주석 처리되어 있습니다. 행을 지우거나 주석을 풀어 주세요.")
STRAY_NUMBER = Text("the number {number} is neither the size of a board below it nor the answer to one above. Remove it, or add its rows.",
                    "이 수({number})는 아래 보드의 크기도, 위 보드의 답도 아닙니다. 지우거나 빠진 행을 채워 주세요.")
WRONG_COUNT = Text("this line announces {announced} boards, but the input has {found}.",
                   "이 줄에는 보드가 {announced}개라고 되어 있는데, 실제로는 {found}개입니다.")
SEVERAL_BOARDS = Text("there are {count} boards here, but this takes exactly one.",
                      "보드가 하나만 있어야 하는데 {count}개가 있습니다.")
BAD_CELL = Text("cell ({row},{col}) holds {value}, which is no fish. A cell is 0 for water, 1 to 6 for a fish, or 9 for the shark.",
                "({row},{col}) 칸에 올 수 없는 값({value})이 있습니다. 빈칸은 0, 물고기는 1부터 6, 아기 상어는 9입니다.")
BAD_LETTER = Text("cell ({row},{col}) holds the letter {value}, not a number. A cell is 0 for water, 1 to 6 for a fish, or 9 for the shark.",
                  "({row},{col}) 칸에 숫자가 아닌 글자({value})가 있습니다. 빈칸은 0, 물고기는 1부터 6, 아기 상어는 9입니다.")
NO_SHARK = Text("this board has no shark. Mark its start with a 9.",
                "이 보드에는 아기 상어가 없습니다. 시작 위치를 9로 표시해 주세요.")
TWO_SHARKS = Text("there are two sharks, at {first} and {second}. A board has exactly one 9.",
                  "아기 상어가 {first}, {second} 두 곳에 있습니다. 9는 하나만 있어야 합니다.")
OTHER_PROBLEM = Text("this gives two sizes, {rows} by {cols}, and no shark; a board is square and has one 9. Is it the input of Baby Shark 2 (17086)? That is another problem.",
                     "크기가 두 개({rows}×{cols})이고 아기 상어(9)가 없습니다. 보드는 정사각형이어야 합니다. 혹시 아기 상어 2(17086번)의 입력인가요? 그것은 다른 문제입니다.")
NOT_SQUARE = Text("this gives two sizes, {rows} by {cols}, but a board is square.",
                  "크기가 {rows}×{cols}입니다. 보드는 정사각형이어야 합니다.")

STRICT_SIZE = Text("the official format starts with N, from 2 to 20, alone on its line.",
                   "공식 형식의 첫 줄에는 2 이상 20 이하의 N만 있어야 합니다.")
STRICT_CHARACTER = Text("the official format has only digits, single spaces and LF line ends, but this line has {found}.",
                        "공식 형식에는 숫자, 공백 한 칸, LF 줄바꿈만 쓸 수 있는데, 이 줄에는 {found} 문자가 있습니다.")
STRICT_SPACING = Text("the official format has single digits with one space between them, and none at either end.",
                      "공식 형식에서는 한 자리 숫자 사이에 공백을 한 칸씩만 두고, 줄의 앞뒤에는 두지 않습니다.")
STRICT_NEWLINE = Text("the official format ends its last line with a newline.",
                      "공식 형식에서는 마지막 줄도 줄바꿈으로 끝나야 합니다.")
STRICT_EXTRA = Text("the official format has nothing after the last row.",
                    "공식 형식에서는 마지막 행 뒤에 아무것도 없어야 합니다.")
