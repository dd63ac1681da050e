"""These sentences are the help, and say what can be wrong with a command line or a file."""

import errno

from . import Text

# fmt: off
ABOUT = Text("Baby Shark: the right answer, why it is right, and what is wrong with your program.",
             "아기 상어: 정답과 그 이유, 그리고 내 프로그램이 틀린 곳을 알려 줍니다.")
EXAMPLES = Text("examples:", "예:")
MORE_HELP = Text("For a command's options: babyshark COMMAND --help. Also: --version, --lang en|ko.",
                 "명령별 옵션은 babyshark COMMAND --help로 볼 수 있습니다. 그 밖에 --version, --lang en|ko가 있습니다.")
USAGE = Text("usage: ", "사용법: ")
ARGUMENTS = Text("arguments", "인자와 옵션")
FOR_TEACHERS = Text("for teachers", "선생님용 옵션")
OTHER_OPTIONS = Text("other options", "그 밖의 옵션")
COMMANDS = {
    "judge": Text("test your program and show where it goes wrong", "프로그램을 채점하고 실수를 찾아 줍니다"),
    "problem": Text("print the problem and its samples", "문제와 예제를 보여 줍니다"),
    "solution": Text("print a solution that can be submitted", "그대로 제출할 수 있는 풀이를 보여 줍니다"),
    "solve": Text("print the answer to each board (the default)", "각 보드의 답을 출력합니다(기본 명령)"),
    "explain": Text("tell the story meal by meal", "먹는 순서를 한 줄씩 설명합니다"),
    "replay": Text("draw it as a page, a picture or an animation", "웹 페이지, 그림, 애니메이션으로 그립니다"),
    "mistakes": Text("list the common mistakes", "자주 하는 실수를 보여 줍니다"),
    "generate": Text("print test boards", "테스트용 보드를 만듭니다"),
    "export": Text("write the problem and its tests for another judge", "다른 채점기에 올릴 문제와 테스트를 내보냅니다"),
}

HELP = Text("show this help", "이 도움말을 보여 줍니다")
LANG = Text("the language of messages (default: BABYSHARK_LANG, then the system's)", "메시지 언어(기본값: BABYSHARK_LANG, 없으면 시스템 언어)")
JSON = Text("print JSON, one object per line", "한 줄에 하나씩 JSON으로 출력합니다")
FILES = Text("files with boards; none, or -, is standard input", "보드가 든 파일. 생략하거나 -이면 표준 입력")
FILE = Text("a file with a board; none, or -, is standard input", "보드가 든 파일. 생략하거나 -이면 표준 입력")
METHOD = Text("how to solve; all three give the same answer (default: fast)", "풀이 방법. 세 가지 모두 답은 같습니다(기본값: fast)")
SOLUTION_LANGUAGE = Text("the programming language (default: python)", "프로그래밍 언어(기본값: python)")
SOLUTION_METHOD = Text("how the fish is chosen: the least so far (the default), a priority queue, or a sort", "물고기를 고르는 방법: least(기본값)는 최솟값 갱신, heap은 우선순위 큐, sort는 정렬")
STRICT = Text("accept only the official format and limits", "공식 입력 형식과 제한을 지킨 입력만 받습니다")
BOARDS = Text("draw the board after each meal", "한 마리 먹을 때마다 보드를 그립니다")
MISTAKE = Text("show this mistake beside the rules; see babyshark mistakes", "이 실수를 올바른 규칙과 나란히 보여 줍니다(목록: babyshark mistakes)")
MISTAKE_ID = Text("one mistake to show in full", "자세히 볼 실수")
OUTPUT = Text("the file to write: .html, .svg or .gif", "만들 파일: .html, .svg, .gif")
PROGRAMS = Text("source files, executables, or a class as a folder or a .zip", "소스 파일, 실행 파일, 또는 제출물이 든 폴더나 .zip 파일")
COMMAND = Text("run each program with this command, where {} is its path: \"ruby {}\"", "이 명령으로 프로그램을 실행합니다. {} 자리에 경로가 들어갑니다: \"ruby {}\"")
TIME_LIMIT = Text("seconds for one board (default: the original judge's, by language)", "보드 하나의 시간 제한(초). 기본값은 원래 채점기의 언어별 제한")
CASES = Text("also try the .in files in this folder", "이 폴더의 .in 파일도 테스트합니다")
SEED = Text("the seed of the random boards (default: 0)", "무작위 보드의 시드(기본값: 0)")
JOBS = Text("how many boards to run at once (default: one for each core)", "동시에 실행할 보드 수(기본값: 코어 수)")
BOARD = Text("run only the board in this file (- is standard input), and show all that the program prints and what goes wrong", "이 파일의 보드만 돌려 보고, 프로그램의 출력과 틀린 곳을 모두 보여 줍니다(-는 표준 입력)")
HINT = Text("how much to give away: the rule and its board; also the meal; also the line; also the idea and the fix (the default)", "어디까지 알려 줄지: board는 틀린 규칙과 반례만, meal은 틀린 지점까지, line은 살펴볼 줄까지, fix(기본값)는 실수의 이름과 고치는 법까지")
PYTHON = Text("run Python programs with this interpreter, such as python or pypy3 (default: babyshark's own)", "Python 프로그램을 실행할 인터프리터. 예: python, pypy3(기본값: babyshark가 쓰는 Python)")
CSV = Text("run every test, and write a gradebook with a row for each student", "모든 테스트를 돌리고, 학생마다 한 줄씩 성적표를 저장합니다")
ROSTER = Text("your list of students, as .csv or .xlsx, to match the files to", "파일과 맞춰 볼 학생 명단(.csv 또는 .xlsx)")
GRADES = Text("write that list with each student's grade added, as .csv or .xlsx", "명단에 점수를 덧붙여 저장합니다(.csv 또는 .xlsx)")
HANDOUT = Text("write it as a page to hand out", "나눠 줄 수 있는 웹 페이지로 저장합니다")
PAGES = Text("write a page for each student in this folder", "학생마다 돌려줄 웹 페이지를 이 폴더에 저장합니다")
UNCONFINED = Text("run programs with your own permissions: they can then read, change or send your files", "프로그램을 격리하지 않고 내 권한으로 실행합니다. 프로그램이 내 파일을 읽거나 바꾸거나 밖으로 보낼 수 있게 됩니다")
REPORT = Text("also write the result as a web page", "결과를 웹 페이지로도 저장합니다")
SIZE = Text("N, from 2 to 1000 (default: 20)", "보드의 크기 N, 2 이상 1000 이하(기본값: 20)")
KIND = Text("the family of boards (default: random)", "보드의 종류(기본값: random)")
KINDS = Text("kinds:", "종류:")
COUNT = Text("how many boards (default: 1)", "보드의 개수(기본값: 1)")
DIRECTORY = Text("a new or empty folder, or a new .zip file", "새 폴더나 빈 폴더, 또는 새 .zip 파일")
FORMAT = Text("icpc: a problem package (the default); plain: .in and .out files", "icpc: 문제 패키지(기본값), plain: .in과 .out 파일")

SEE_HELP = Text("{problem} See: {command} --help", "{problem} 도움말: {command} --help")
REQUIRED = Text("this command needs {names}.", "다음 인자가 필요합니다: {names}.")
NEEDS_OUTPUT = Text("name the file to write after -o, as in: -o shark.html.", "저장할 파일 이름을 -o 뒤에 적어 주세요(예: -o shark.html).")
UNRECOGNIZED = Text("this command does not take {words}.", "알 수 없는 인자입니다: {words}.")
NEEDS_VALUE = Text("{option} needs a value after it.", "{option} 뒤에 값이 필요합니다.")
BAD_CHOICE = Text("{option} cannot be {value}. Choose from {choices}.", "{option}에 쓸 수 없는 값입니다: {value}. 다음 중에서 고르세요: {choices}.")
BAD_USAGE = Text("{detail}.", "명령을 이해할 수 없습니다({detail}).")
BAD_WHOLE_NUMBER = Text("{option} takes a whole number from {least} to {most}, not {value}.", "{option}에는 {least} 이상 {most} 이하의 정수를 써 주세요. 입력한 값: {value}.")
BAD_SECONDS = Text("--time-limit takes a number of seconds, above 0 and up to 3600, not {value}.", "--time-limit에는 0보다 크고 3600 이하인 초를 써 주세요. 입력한 값: {value}.")
BAD_ENDING = Text("{path}: the name must end in {endings}.", "{path}: 파일 이름은 다음 중 하나로 끝나야 합니다: {endings}.")
NO_SUCH_MISTAKE = Text("there is no mistake called {name}. Choose from {choices}.", "그런 실수는 없습니다: {name}. 다음 중에서 고르세요: {choices}.")
NO_SUCH_VARIANT = Text("{name} has no variant {variant}. Choose from {choices}.", "{name}에 그런 변형은 없습니다: {variant}. 다음 중에서 고르세요: {choices}.")
MISTAKES_CLASH = Text("{name}: one program cannot make these mistakes at once.", "{name}: 한 프로그램이 동시에 할 수 없는 실수입니다.")

STDIN = Text("standard input", "표준 입력")
STREAMS = Text("input or output", "입출력")
PASTE = Text("Paste a board, then press {keys} on an empty line.", "보드를 붙여 넣은 뒤, 빈 줄에서 {keys} 키를 누르세요.")
NOT_FOUND = Text("{path}: there is no such file or folder. Check the name, and the folder you are in.", "{path}: 그런 파일이나 폴더가 없습니다. 이름과 현재 폴더를 확인해 주세요.")
NO_FOLDER = Text("{path}: the folder to put it in does not exist. Make it first.", "{path}: 저장할 폴더가 없습니다. 폴더를 먼저 만들어 주세요.")
IS_FOLDER = Text("{path}: this is a folder. Name a file.", "{path}: 폴더입니다. 파일을 지정해 주세요.")
NO_PERMISSION = Text("{path}: you do not have permission to use this.", "{path}: 접근 권한이 없습니다.")
SYSTEM_ERROR = Text("{path}: the system reports: {reason}.", "{path}: 시스템 오류가 났습니다({reason}).")
SAME_FILE = Text("{path}: this is also an input. Choose another name for the output.", "{path}: 입력으로도 쓰인 파일입니다. 다른 출력 이름을 골라 주세요.")
TWO_OUTPUTS = Text("{path}: this is named for two outputs. Give each its own name.", "{path}: 두 출력에 같은 이름을 썼습니다. 서로 다른 이름을 지정해 주세요.")
NOT_EMPTY = Text("{path}: something is already there. Name a new or empty folder, or a new .zip file.", "{path}: 이미 내용이 있습니다. 새 폴더나 빈 폴더, 또는 새 .zip 파일을 지정해 주세요.")
DID_YOU_MEAN = Text("{word} is neither a file nor a command. Did you mean: babyshark {command}", "그런 파일이나 명령이 없습니다: {word}. 혹시 이 명령인가요? babyshark {command}")
IS_PROGRAM = Text("{path} looks like a program, not a board. To test it, run: {command}", "{path} 파일은 보드가 아니라 프로그램 같습니다. 채점하려면 이렇게 실행하세요: {command}")
WORKING = Text("Working", "계산 중")
WROTE = Text("Wrote {path}", "저장했습니다: {path}")


def describe(error: OSError, path: object) -> Text:
    known = {errno.ENOENT: NOT_FOUND, errno.EISDIR: IS_FOLDER, errno.EACCES: NO_PERMISSION}
    return known.get(error.errno or 0, SYSTEM_ERROR)(path=path, reason=error.strerror or error)
