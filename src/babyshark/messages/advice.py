"""These sentences tell of slips, crashes and slowness, in a beginner's words."""

from typing import NamedTuple

from . import Text


class Words(NamedTuple):
    title: Text
    sentence: Text


# fmt: off
A_SLIP = Text("Your program has a slip, apart from the rules: {title}.", "규칙과는 상관없는 실수가 있습니다: {title}.")
ADVICE = {
    "reads-file": Words(Text("reads a file", "파일에서 입력받음"), Text(
        "Your program reads a file, at line {line}, but the board comes on standard input. Read that instead.",
        "{line}번째 줄에서 파일을 읽고 있는데, 보드는 표준 입력으로 들어옵니다. 파일 대신 표준 입력에서 읽으세요.")),
    "writes-file": Words(Text("writes a file", "파일에 출력함"), Text(
        "Your program writes its answer to a file, at line {line}. Print it to standard output instead.",
        "{line}번째 줄에서 답을 파일에 쓰고 있습니다. 파일 대신 표준 출력으로 출력하세요.")),
    "ignores-input": Words(Text("does not read the board", "입력을 읽지 않음"), Text(
        "Your program prints {output} whatever the board, so it does not read it. Remove the sample that is left in the source, and read standard input.",
        "입력을 읽지 않아서, 어떤 보드를 줘도 출력은 {output}입니다. 코드에 적어 둔 예제를 지우고 표준 입력에서 읽으세요.")),
    "test-case-loop": Words(Text("reads a count of tests", "테스트 개수를 읽음"), Text(
        "Your program first reads a number of test cases. The input is one board, and its first number is N: remove that loop.",
        "테스트 케이스의 개수를 먼저 읽고 있습니다. 입력은 보드 하나이고 첫 숫자는 N이므로, 그 반복문을 지우세요.")),
    "extra-input": Words(Text("waits for a key", "끝에서 입력을 기다림"), Text(
        "Your program reads once more after it has printed, as if to keep its window open. Nothing follows the board: remove that line.",
        "답을 출력한 뒤에 입력을 한 번 더 받습니다. 보드 뒤에는 입력이 없으니, 창이 닫히지 않게 하려고 넣은 줄이라면 지우세요.")),
    "opens-file": Words(Text("opens a file", "파일을 열지 못함"), Text(
        "Your program crashes when it opens a file to write, at line {line}. A judge does not have your folders: remove that file, and print any notes to standard error.",
        "{line}번째 줄에서 기록용 파일을 열다가 오류가 납니다. 채점기에는 내 컴퓨터의 폴더가 없으니 그 부분을 지우고, 확인할 내용은 표준 에러로 출력하세요.")),
    "second-reader": Words(Text("a second reader", "입력 객체 중복 생성"), Text(
        "Lines {line} and {other} each make a reader of System.in. The first to read takes the whole input, and the other finds nothing left. Make one reader, and use it everywhere.",
        "{line}번째 줄과 {other}번째 줄에서 System.in을 읽는 객체를 따로 만듭니다. 먼저 읽는 객체가 입력을 모두 가져가서 남은 것이 없으니, 하나만 만들어 계속 쓰세요.")),
    "markdown-fence": Words(Text("a Markdown fence", "마크다운 기호"), Text(
        "Line {line} is a Markdown fence, which was copied with the code and is no part of it. Remove the fences.",
        "{line}번째 줄은 코드와 함께 복사된 마크다운 기호이고 코드가 아닙니다. 앞뒤의 이 기호를 지우세요.")),
    "uncalled-function": Words(Text("a function that nothing calls", "호출하지 않은 함수"), Text(
        "Nothing calls {name}, at line {line}. Here no site calls it for you: read the board from standard input, call it, and print the answer.",
        "{line}번째 줄의 {name} 함수를 아무 데서도 호출하지 않습니다. 이 문제는 채점기가 함수를 불러 주지 않으니, 표준 입력에서 보드를 읽고 직접 호출한 뒤 답을 출력하세요.")),
    "debug-prints": Words(Text("debug prints", "디버그 출력"), Text(
        "Your program must print one number alone, but it prints more, starting with {output}. Remove the debug prints and labels, or send them to standard error.",
        "숫자 하나만 출력해야 하는데 다른 내용이 함께 출력됩니다(출력의 앞부분: {output}). 디버그 출력과 설명 문구를 지우거나 표준 에러로 보내세요.")),
    "prompt": Words(Text("a prompt", "입력 안내 문구"), Text(
        "Line {line} prints a prompt, and that counts as output. Read without one: input(), not input(\"...\").",
        "{line}번째 줄의 입력 안내 문구도 출력으로 취급됩니다. input(\"...\")이 아니라 input()처럼 문구 없이 입력받으세요.")),
    "case-prefix": Words(Text("a prefix such as #1", "답 앞의 번호"), Text(
        "Your program prints a prefix such as #1. This problem wants the number alone.",
        "답 앞에 #1 같은 번호가 붙어 있습니다. 이 문제에서는 숫자만 출력해야 합니다.")),
    "decimal-point": Words(Text("a decimal point", "소수점 출력"), Text(
        "Your program prints the answer with a decimal point. Print a whole number: 3, not 3.0.",
        "답에 소수점이 붙어 있습니다. 3.0이 아니라 3처럼 정수로 출력하세요.")),
    "unseen-characters": Words(Text("unseen characters", "보이지 않는 문자"), Text(
        "Your program prints characters that cannot be seen, beside its answer: {output}. Print the digits alone.",
        "답과 함께 눈에 보이지 않는 문자가 출력됩니다: {output}. 숫자만 출력하세요.")),
    "no-output": Words(Text("prints no answer", "답 출력 없음"), Text(
        "Your program ends without printing. Print the answer to standard output, even when it is 0, and check that your main function is called and its output flushed.",
        "아무것도 출력하지 않고 끝납니다. 답이 0일 때도 표준 출력으로 출력해야 합니다. 풀이 함수를 호출했는지, 출력 버퍼를 flush했는지도 확인하세요.")),
    "no-main": Words(Text("no main", "main 없음"), Text(
        "Your program has no main to start from. In Java it is public static void main(String[] args) (any other form needs JDK 25), and in C and C++ int main().",
        "실행을 시작할 main이 없습니다. Java에서는 public static void main(String[] args)(다른 형태는 JDK 25부터 가능), C와 C++에서는 int main()이 있어야 합니다.")),
    "exit-code": Words(Text("a failing exit code", "0이 아닌 종료 코드"), Text(
        "Your program ends with exit code {code}, which a judge takes for a crash. End with 0: return 0, or exit(0).",
        "종료 코드가 {code}입니다. 0이 아니면 채점기는 런타임 에러로 봅니다. return 0이나 exit(0)으로 끝내세요.")),
    "sleeps": Words(Text("sleeps", "sleep으로 기다림"), Text(
        "Line {line} tells your program to sleep, and a judge counts that time. Remove every sleep.",
        "{line}번째 줄에 sleep이 있습니다. 기다리는 시간도 실행 시간에 들어가니, sleep을 모두 지우세요.")),
    "missing-module": Words(Text("a missing module", "없는 모듈"), Text(
        "Your program imports {name}, which this Python does not have. Most judges have only the standard library. To use your own Python, add --python python.",
        "이 Python에는 없는 모듈({name})을 import하고 있습니다. 대부분의 채점기에서는 표준 라이브러리만 쓸 수 있습니다. 평소 쓰는 Python으로 채점하려면 --python python을 붙이세요.")),
    "visual-studio": Words(Text("Visual Studio only", "Visual Studio 전용"), Text(
        "{name} is Visual Studio's own, and a judge does not have it. Write {instead} instead.",
        "{name}: Visual Studio에만 있어서 채점기에서는 쓸 수 없습니다. 대신 이렇게 쓰세요: {instead}")),
    "void-main": Words(Text("void main", "void main 사용"), Text(
        "void main, at line {line}, works only in Visual Studio. Write int main, and end it with return 0.",
        "{line}번째 줄의 void main은 Visual Studio에서만 됩니다. int main으로 바꾸고 return 0으로 끝내세요.")),
    "taken-name": Words(Text("a name that is taken", "이미 쓰이는 이름"), Text(
        "The standard library already has something called {name}, so your global {name} clashes with it. Rename yours.",
        "전역에 선언한 이름({name})이 표준 라이브러리의 이름과 겹칩니다. 다른 이름으로 바꾸세요.")),
    "missing-include": Words(Text("a missing #include", "빠진 #include"), Text(
        "{name} needs #include <{header}>, although some compilers let you leave it out. Add that line.",
        "{name} 사용에 필요한 #include <{header}> 줄이 빠져 있습니다. 없어도 되는 컴파일러가 있지만, 채점기에서는 꼭 써야 합니다.")),
    "odd-spaces": Words(Text("no-break spaces", "특수 공백 문자"), Text(
        "Line {line} has no-break spaces, or others that only look like spaces, as pasting from a web page leaves. Replace them all with ordinary spaces.",
        "{line}번째 줄에 공백처럼 보이는 특수 문자가 있습니다. 웹 페이지에서 복사하면 흔히 생깁니다. 모두 보통 공백으로 바꾸세요.")),
    "cpp-in-c": Words(Text("C++ in a .c file", ".c 파일의 C++ 코드"), Text(
        "This is C++, but a file that ends in .c is built as C. Rename it to end in .cpp.",
        "C++ 코드인데 확장자가 .c여서 C로 컴파일됩니다. 확장자를 .cpp로 바꾸세요.")),
    "no-return": Words(Text("a missing return", "빠진 return"), Text(
        "The function {name}, from line {line} to line {end}, can end without returning a value, and in C++ anything may then happen. Return one on every path, or declare it void.",
        "{name} 함수({line}~{end}번째 줄)가 값을 반환하지 않고 끝날 수 있습니다. C++에서는 이때 무슨 일이 생길지 알 수 없습니다. 모든 경우에 return을 쓰거나, 반환형을 void로 바꾸세요.")),
    "never-eats": Words(Text("always prints 0", "항상 0 출력"), Text(
        "Your program prints 0 on each of the {count} boards tried. The usual causes: the shark is not found or its 9 blocks the search, the test for an edible fish is never true, the search ends at once, or the seconds are never added to the variable that is printed.",
        "시험해 본 보드 {count}개에서 모두 0을 출력합니다. 흔한 원인은 이렇습니다. 상어의 위치를 못 찾았거나 9가 탐색을 막음, 먹을 수 있는지 보는 조건이 늘 거짓임, 탐색이 바로 끝남, 출력하는 변수에 시간을 더하지 않음.")),
    "right-meals": Words(Text("right meals, wrong seconds", "순서는 맞고 시간이 틀림"), Text(
        "On this board your shark eats the right fish in the right order, so look at how the seconds are counted and printed.",
        "이 반례에서 먹는 물고기와 순서는 맞습니다. 시간을 세고 출력하는 부분을 살펴보세요.")),
    "too-slow": Words(Text("right but slow", "맞지만 느림"), Text(
        "Its answers are right on all {count} boards that it finished, but it is too slow for this one.",
        "끝까지 실행된 보드 {count}개에서는 답이 모두 맞지만, 이 보드에서는 너무 느립니다.")),
}
IMPORTS_THE_JUDGE = Text("Your program imports babyshark, which a judged program may not use. Work out the answer in the program itself.",
                         "채점받는 프로그램에서는 babyshark를 import할 수 없습니다. 답은 프로그램 안에서 직접 구하세요.")
BOARD_IN_SOURCE = Text("Your program does not read the board: it uses the one that is written at line {line}. Read standard input instead.",
                       "입력을 읽지 않고 {line}번째 줄에 적어 둔 보드를 쓰고 있습니다. 보드는 표준 입력에서 읽으세요.")
DEBUG_PRINT_AT = Text("Your program must print one number alone, but line {numbers} prints something else. Remove debug prints and labels, or send them to standard error.",
                      "숫자 하나만 출력해야 하는데 {numbers}번째 줄에서 다른 내용이 출력됩니다. 디버그 출력과 설명 문구는 지우거나 표준 에러로 보내세요.")
DEBUG_PRINTS_AT = Text("Your program must print one number alone, but lines {numbers} print something else. Remove debug prints and labels, or send them to standard error.",
                       "숫자 하나만 출력해야 하는데 {numbers}번째 줄에서 다른 내용이 출력됩니다. 디버그 출력과 설명 문구는 지우거나 표준 에러로 보내세요.")
NO_SUCH_FILE = Text("Your program opens a file that is not there ({error}). The board comes on standard input, and a judge has none of your files.",
                    "없는 파일을 열려고 합니다({error}). 보드는 표준 입력으로 들어오고, 채점기에는 내 컴퓨터의 파일이 없습니다.")
NO_ANSWER = Text("Your program prints no answer that can be found: its output ends with {output}, and not with a number on a line of its own. Print the seconds, and nothing else.",
                 "출력에서 답을 찾을 수 없습니다. 마지막 줄에 숫자 하나만 있어야 하는데 출력의 끝은 이렇습니다: {output}. 걸린 시간만 출력하세요.")

AT_LINE = Text("Line {line}: {cause}", "{line}번째 줄: {cause}")
# By what a compiler says.
NOT_BUILT = {
    r"TabError": Text("tabs and spaces are mixed in the indentation. Use one or the other.", "들여쓰기에 탭과 공백이 섞여 있습니다. 한 가지만 쓰세요."),
    r"expected an indented block": Text("the line after a colon must be indented.", "콜론(:) 다음 줄은 들여 써야 합니다."),
    r"IndentationError": Text("the indentation does not line up with the lines above.", "들여쓰기가 윗줄과 맞지 않습니다."),
    r"never closed|unmatched '|does not match opening": Text("a bracket has no partner.", "괄호의 짝이 맞지 않습니다."),
    r"unterminated (?:triple-quoted )?string": Text("a quotation mark is not closed.", "따옴표가 닫히지 않았습니다."),
    r"expected ':'": Text("Python expects a colon here. Add one or, for an `else` with a condition, write `elif`.", "콜론(:)이 올 자리에 다른 것이 있거나 콜론이 빠졌습니다. 조건이 붙은 `else`는 `elif`로 쓰세요."),
    r"invalid (?:non-printable )?character": Text("it has a character that is not code, as pasting from a web page leaves.", "코드에 쓸 수 없는 문자가 있습니다. 웹 페이지에서 복사하면 흔히 생깁니다."),
    r"Unexpected end of input": Text("the program ends too soon: a brace or a bracket above is never closed.", "코드가 중간에 끝납니다. 위에서 연 중괄호나 괄호가 닫히지 않았습니다."),
    r"missing \) after argument list": Text("a call's bracket is not closed, or a comma is missing.", "함수 호출의 괄호가 닫히지 않았거나 쉼표가 빠졌습니다."),
    r"SyntaxError": Text("there is a syntax error here, or just before.", "이 줄이나 바로 앞에 문법 오류가 있습니다."),
    r"';' expected|expected [‘'];[’']": Text("a semicolon is missing here, or just before.", "이 줄이나 바로 앞에 세미콜론(;)이 빠졌습니다."),
}

WASTE = {
    "searches": Text("On a board with {meals} meals, it starts the loop at {line} {times} times.",
                     "{meals}마리를 먹는 보드에서 {line}의 반복문을 {times}번 새로 시작합니다."),
    "revisits": Text("On a board of {cells} cells, the loop at {line} turns about {times} times each time that it starts. A search needs each cell only once.",
                     "칸이 {cells}개인 보드에서 {line}의 반복문이 한 번 시작할 때마다 약 {times}번 돕니다. 한 번의 탐색에서 각 칸은 한 번만 방문하면 됩니다."),
    "marks-late": Text("On a board of {cells} cells, {line} marks one cell about {times} times in a search. A search needs each cell only once.",
                       "칸이 {cells}개인 보드에서 {line}이 탐색 한 번에 같은 칸을 약 {times}번 표시합니다. 한 번의 탐색에서 각 칸은 한 번만 방문하면 됩니다."),
    "recursion": Text("On a board of {cells} cells, the function at {line} is called {times} times.",
                      "칸이 {cells}개인 보드에서 {line}의 함수가 {times}번 호출됩니다."),
}

CAUSES = {
    "named": Text("Index {index} is outside `{name}`, whose length is {length}.", "길이가 {length}인 `{name}`의 범위 밖(인덱스 {index})에 접근합니다."),
    "length": Text("Index {index} is outside a list or array whose length is {length}.", "길이가 {length}인 리스트나 배열의 범위 밖(인덱스 {index})에 접근합니다."),
    "index": Text("An index is outside its list or array.", "리스트나 배열의 범위를 벗어난 인덱스를 씁니다."),
    "outside": Text("It uses memory that is not its own: usually an index outside an array, or an item of an empty container.",
                    "자기 것이 아닌 메모리에 접근합니다. 대개 배열 범위를 벗어난 인덱스이거나, 빈 컨테이너에서 값을 꺼낸 경우입니다."),
    "empty": Text("It takes an item from a list or queue that is empty.", "비어 있는 리스트나 큐에서 값을 꺼냅니다."),
    "nothing": Text("It uses a value that is not there: None, null or undefined.", "값이 없는데(None, null, undefined) 있는 것처럼 씁니다."),
    "recursion": Text("Its calls go too deep: the recursion does not stop, or not soon enough.", "함수 호출이 너무 깊어집니다. 재귀가 끝나지 않거나 너무 늦게 끝납니다."),
    "unknown-name": Text("It uses a name that has not been given a value.", "아직 값을 넣지 않은 이름을 씁니다."),
    "input": Text("What it reads here is not there, or is not a number. The input is N on one line, then N lines of N numbers.", "여기서 읽으려는 입력이 남아 있지 않거나 숫자가 아닙니다. 입력은 첫 줄에 N, 이어서 N개의 줄에 숫자가 N개씩입니다."),
    "unpacking": Text("The names on the left do not match the values on the right.", "왼쪽의 변수와 오른쪽의 값이 짝이 맞지 않습니다."),
    "division": Text("It divides by zero.", "0으로 나눕니다."),
    "changed-in-loop": Text("It changes a collection while it loops over it.", "반복문으로 돌고 있는 컬렉션을 도중에 바꿉니다."),
    "no-order": Text("It sorts or queues objects without saying how to compare them.", "비교 기준을 정하지 않은 객체를 정렬하거나 우선순위 큐에 넣습니다."),
    "overflow": Text("A number grows too large for its type.", "수가 자료형의 범위를 넘습니다."),
    "memory": Text("It runs out of memory here.", "여기서 메모리가 바닥납니다."),
}
