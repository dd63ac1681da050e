"""Verdicts, diagnoses and advice."""

from . import Text

# fmt: off
VERDICTS = {
    "passed": Text("Passed", "통과"),
    "wrong-answer": Text("Wrong answer", "틀렸습니다"),
    "time-limit": Text("Time limit exceeded", "시간 초과"),
    "memory-limit": Text("Memory limit exceeded", "메모리 초과"),
    "output-limit": Text("Output limit exceeded", "출력 초과"),
    "runtime-error": Text("Runtime error", "런타임 에러"),
    "compile-error": Text("Compile error", "컴파일 에러"),
}
NOT_JUDGED = Text("Not judged", "채점 못 함")

PASSED = Text("All {count} boards gave the right answer: {samples} samples, {designed} designed for known mistakes, {random} random{own}. The slowest took {slowest:.2f} s of {limit:g} s.",
              "보드 {count}개를 모두 맞혔습니다(예제 {samples}개, 흔한 실수를 노린 보드 {designed}개, 무작위 {random}개{own}). 가장 오래 걸린 시간은 {slowest:.2f}초입니다(제한 {limit:g}초).")
OWN = Text(", {count} of your own", ", 직접 넣은 보드 {count}개")
NOT_A_PROOF = Text("That is good evidence, not a proof.",
                   "맞는 풀이일 가능성이 높지만, 증명된 것은 아닙니다.")
ON_THIS_BOARD = Text("On this board the answer is {expected}; {what}.",
                     "이 반례의 답은 {expected}인데, {what}.")
PRINTED = Text("your program printed {output}", "프로그램의 출력은 {output}입니다")
PRINTED_NOTHING = Text("your program printed nothing", "프로그램은 아무것도 출력하지 않았습니다")
PRINTED_MORE = Text("your program printed something else", "프로그램은 다른 내용을 출력했습니다")
FAILURES = {
    "time-limit": Text("your program had not ended after {seconds:g} s", "프로그램이 {seconds:g}초 안에 끝나지 않았습니다"),
    "memory-limit": Text("your program needed more than {megabytes} MB of memory", "프로그램이 메모리 제한({megabytes} MB)을 넘었습니다"),
    "output-limit": Text("your program printed more than 1 MB", "프로그램이 1 MB 넘게 출력했습니다"),
    "runtime-error": Text("your program crashed ({how})", "프로그램이 비정상 종료했습니다({how})"),
}
EXIT_CODE = Text("exit code {code}", "종료 코드 {code}")
ITS_OUTPUT = Text("It printed:", "프로그램의 출력:")
ITS_ERRORS = Text("Its error text:", "오류 메시지:")
COMPILER_SAYS = Text("The compiler says:", "컴파일러의 메시지입니다.")
PAST_LIMITS = Text("This board is larger than the problem allows (N = 20), so a right program need not handle it.",
                   "이 보드는 문제의 제한(N = 20)보다 큽니다. 맞는 풀이도 처리하지 못할 수 있습니다.")
FIRST_FAILED = Text("The first test that it failed was {name}.", "처음 틀린 테스트는 {name}입니다.")

LIKELY = Text("Likely mistake: {name}. {does}", "의심되는 실수: {name}. {does}")
EVIDENCE = Text("Your program's answers match this on all {tried} boards tried, {confirmed} of which it fails.",
                "시험한 보드 {tried}개(그중 틀린 보드 {confirmed}개)에서 프로그램의 결과가 모두 이 진단과 일치합니다.")
ALTERNATIVES = Text("Its answers fit each of these, and no board that was tried tells them apart: {names}.",
                    "다음 실수들은 결과가 모두 같아서 구별할 수 없습니다: {names}.")
UNKNOWN = Text("Mistake: unknown. No known mistake, or pair of them, predicts every output. Work through this board by hand, beside your program.",
               "실수: 알 수 없음. 알려진 실수 한두 가지로는 모든 출력이 설명되지 않습니다. 이 반례를 손으로 따라가며 프로그램과 비교해 보세요.")
VARIES = Text("Your program's answers vary from run to run: on one board it gave {first}, then {second}. Look for a variable that is never set, an index outside an array, or a choice that depends on chance or on a set's order.",
              "실행할 때마다 결과가 달라집니다. 같은 보드에서 나온 두 결과: {first}, {second}. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 난수나 집합의 순서에 기대는 코드를 찾아보세요.")
ADVICE = {
    "debug-prints": Text("Your program prints more than the answer. Remove the debug prints and labels, or send them to standard error, and print one number alone.",
                         "답 외의 내용이 함께 출력됩니다. 디버그 출력과 설명 문구를 지우거나 표준 에러로 보내고, 숫자 하나만 출력하세요."),
    "prompt": Text("Your program prints a prompt, and that counts as output. Read without one: input(), not input(\"...\").",
                   "입력 안내 문구도 출력으로 취급됩니다. input(\"...\")이 아니라 input()처럼 문구 없이 입력받으세요."),
    "reads-file": Text("Your program reads a file such as input.txt, but the board comes on standard input. Remove the line that opens the file.",
                       "input.txt 같은 파일을 읽고 있는데, 보드는 표준 입력으로 들어옵니다. 파일을 여는 줄을 지우세요."),
    "case-prefix": Text("Your program prints a prefix such as #1. This problem wants the number alone.",
                        "답 앞에 #1 같은 번호가 붙어 있습니다. 이 문제에서는 숫자만 출력해야 합니다."),
    "test-case-loop": Text("Your program first reads a number of test cases. The input is one board, and its first number is N: remove that loop.",
                           "테스트 케이스의 개수를 먼저 읽고 있습니다. 입력은 보드 하나이고 첫 숫자는 N이므로, 그 반복문을 지우세요."),
    "decimal-point": Text("Your program prints the answer with a decimal point. Print a whole number: 3, not 3.0.",
                          "답에 소수점이 붙어 있습니다. 3.0이 아니라 3처럼 정수로 출력하세요."),
    "no-main": Text("Your program has no main method to start from. In Java it is public static void main(String[] args).",
                    "실행할 main 메서드가 없습니다. Java에서는 public static void main(String[] args)가 있어야 합니다."),
    "no-output": Text("Your program ends without printing. Print the answer to standard output, even when it is 0, and check that your main function is called and its output flushed.",
                      "아무것도 출력하지 않고 끝납니다. 답이 0일 때도 표준 출력으로 출력해야 합니다. 풀이 함수를 호출했는지, 출력 버퍼를 flush했는지도 확인하세요."),
}

SAVED = Text("The board is saved as {path}. To follow it meal by meal:", "반례를 {path}에 저장했습니다. 한 단계씩 보려면:")
NOT_SAVED = Text("The board could not be saved. {problem}", "반례를 저장하지 못했습니다. {problem}")
SAVED_ALL = Text("The failing boards are in {folder}. Judge one program alone, or add --report report.html, for the details.",
                 "반례는 {folder} 폴더에 있습니다. 자세한 내용은 프로그램을 하나만 채점하거나 --report report.html을 붙이면 볼 수 있습니다.")
TALLY = Text("{passed} of {count} passed.", "{count}개 중 {passed}개가 통과했습니다.")
PROGRAM = Text("Program", "프로그램")
VERDICT = Text("Verdict", "결과")
MISTAKE = Text("Mistake", "실수")
PROGRAMS = Text("Programs", "프로그램 수")
MEANING = Text("What it means", "설명")
COUNTEREXAMPLE = Text("Counterexample", "반례")
IS_UNKNOWN = Text("unknown", "알 수 없음")
IS_VARYING = Text("varies from run to run", "실행마다 다름")

COMPILING = Text("Compiling {program}", "{program} 컴파일 중")
TESTING = Text("Testing {program}", "{program} 채점 중")
DIAGNOSING = Text("Diagnosing {program}", "{program} 원인 찾는 중")

MISSING_TOOL = Text("{path}: {language} needs {tool}, which is not on your PATH. Install {install}, then open a new terminal.",
                    "{path}: {language} 채점에 필요한 {tool} 명령을 PATH에서 찾을 수 없습니다. 다음을 설치한 뒤 터미널을 새로 여세요: {install}")
UNKNOWN_LANGUAGE = Text("{path}: this is not an executable, and its name ends in none of {endings}. For another language, use --command.",
                        "{path}: 실행 파일이 아니고, 지원하는 확장자({endings})도 아닙니다. 다른 언어는 --command를 쓰세요.")
SOURCE_TOO_LARGE = Text("{path}: a source file may be 1 MB at most.", "{path}: 소스 파일은 1 MB를 넘을 수 없습니다.")
BAD_COMMAND = Text("--command is empty or has an unclosed quote: {command}", "--command가 비어 있거나 따옴표가 닫히지 않았습니다: {command}")
MISSING_COMMAND = Text("--command: {tool} is not on your PATH. Install it, or give its full path.",
                       "--command: {tool} 명령을 PATH에서 찾을 수 없습니다. 설치하거나 전체 경로를 적어 주세요.")
NO_PROGRAMS = Text("{path}: this folder has no source file in a language that can be judged.", "{path}: 채점할 수 있는 소스 파일이 없는 폴더입니다.")
SKIPPED = Text("Skipped, with no source file to judge: {paths}", "채점할 소스 파일이 없어 건너뛰었습니다: {paths}")
NO_CASES = Text("{path}: --cases takes a folder with .in files in it.", "{path}: --cases에는 .in 파일이 든 폴더를 지정해 주세요.")
