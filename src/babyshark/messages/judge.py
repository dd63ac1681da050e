"""These are the verdicts, and the words of a class's table and report."""

from . import Text

# fmt: off
VERDICTS = {
    "passed": Text("Passed", "맞았습니다"),
    "wrong-answer": Text("Wrong answer", "틀렸습니다"),
    "time-limit": Text("Time limit exceeded", "시간 초과"),
    "memory-limit": Text("Memory limit exceeded", "메모리 초과"),
    "output-limit": Text("Output limit exceeded", "출력 초과"),
    "runtime-error": Text("Runtime error", "런타임 에러"),
    "compile-error": Text("Compile error", "컴파일 에러"),
}
NOT_JUDGED = Text("Not judged", "채점 못 함")
SAMPLES = Text("{count} of {of} samples pass.", "예제 {of}개 중 {count}개를 통과합니다.")
ONE_SAMPLE = Text("{count} of {of} samples passes.", "예제 {of}개 중 {count}개를 통과합니다.")
ALL_SAMPLES = Text("{of} of {of} samples pass.", "예제는 모두 맞았습니다.")
SAMPLE_FAILS = Text("Sample {numbers} fails.", "틀린 예제는 {numbers}번입니다.")
SAMPLES_FAIL = Text("Samples {numbers} fail.", "틀린 예제는 {numbers}번입니다.")

NOW_PASSES = Text("The board that it failed the last time is now right.", "지난번 반례는 이제 맞습니다.")
PASSED = Text("It is right on all {rules} rules, all {count} tests and {further} further boards, the slowest in {slowest:.2f} s of {limit:g} s. That is good evidence, not a proof.",
              "규칙 {rules}개와 테스트 {count}개, 추가 보드 {further}개를 모두 맞혔고, 가장 오래 걸린 것은 {slowest:.2f}초입니다(제한 {limit:g}초). 맞는 풀이일 가능성이 높지만, 증명된 것은 아닙니다.")
DIALECT = Text("It was built as {dialect}, since the default does not take it. Choose that where you submit it.",
               "기본 설정으로는 빌드되지 않아 {dialect} 기준으로 빌드했습니다. 제출할 때도 같은 버전을 고르세요.")
SEVERAL_FILES = Text("It also uses {names}. A real judge takes one file, so join them before you submit it.",
                     "다른 파일({names})도 함께 쓰고 있습니다. 실제 채점기에는 파일 하나만 낼 수 있으니, 제출하기 전에 하나로 합치세요.")
RIGHT_HERE_BUT_FOR_THAT = Text("With that put right, it is right on this board.", "이것을 고친 사본은 이 보드를 맞힙니다.")
STILL_WRONG_HERE = Text("With that put right, it is still wrong here: {what}.", "이것을 고쳐도 이 보드에서는 틀립니다. 이때 {what}.")
ON_YOUR_BOARD = Text("The answer is {expected}; {what}.", "답은 {expected}이고, {what}.")
PRINTED = Text("your program printed {output}", "프로그램의 출력은 {output}입니다")
PRINTED_NOTHING = Text("your program printed nothing", "프로그램은 아무것도 출력하지 않았습니다")
PRINTED_MORE = Text("your program printed something else", "프로그램은 다른 내용을 출력했습니다")
FAILURES = {
    "time-limit": Text("your program had not ended after {seconds:g} s", "프로그램이 {seconds:g}초 안에 끝나지 않았습니다"),
    "memory-limit": Text("your program needed more than {megabytes} MB of memory", "프로그램이 메모리 제한({megabytes} MB)을 넘었습니다"),
    "output-limit": Text("your program printed more than 1 MB", "프로그램이 1 MB 넘게 출력했습니다"),
    "disk-limit": Text("your program wrote more than {disk_megabytes} MB to the disk", "프로그램이 디스크에 {disk_megabytes} MB 넘게 썼습니다"),
    "runtime-error": Text("your program crashed ({how})", "프로그램이 비정상 종료했습니다({how})"),
}
THREAD_DIED = Text("a thread of your program crashed", "프로그램의 스레드에서 예외가 났습니다")
EXIT_CODE = Text("exit code {code}", "종료 코드 {code}")
ITS_OUTPUT = Text("It printed:", "프로그램의 출력:")
ITS_ERRORS = Text("On standard error:", "표준 에러 출력:")
COMPILER_SAYS = Text("The compiler says:", "컴파일러의 메시지:")
PAST_LIMITS = Text("This board is larger than the problem allows (N = 20), so a right program need not handle it.",
                   "이 보드는 문제의 제한(N = 20)보다 큽니다. 맞는 풀이도 처리하지 못할 수 있습니다.")

NAMED = Text("{id}", "{title}")
ACTS_LIKE = Text("Its answers fit the known mistake {id}, which `babyshark mistakes {id}` shows.",
                 "출력만 보면 '{title}' 실수를 한 프로그램과 같습니다. `babyshark mistakes {id}` 명령으로 볼 수 있습니다.")
SEEN_CLOCK = Text("In your program `{name}` is then {value}.", "내 프로그램에서는 이때 `{name}`의 값이 {value}입니다.")
SEEN_SIZE = Text("In your next search `{name}` is {value}.", "내 프로그램의 다음 탐색에서는 `{name}`의 값이 {value}입니다.")
ONLY_A_MODEL = Text("Your own shark was not seen, but your program gives the same answers as a known mistake.",
                    "내 상어의 움직임은 직접 확인하지 못했지만, 프로그램의 답이 알려진 실수 하나와 똑같습니다.")
PRINTS_ANOTHER = Text("After the last meal `{name}` is {value}, as the rules have it, but your program prints {printed}.",
                      "마지막 먹이를 먹은 뒤 `{name}`의 값은 정답과 같은 {value}인데, 프로그램의 출력은 {printed}입니다.")
ALTERNATIVES = Text("It gives the same answers as each of these mistakes: {names}.",
                    "다음 실수들과 결과가 같습니다. 어느 쪽인지는 구별할 수 없습니다: {names}.")
VARIES = Text("Your program's answers vary from run to run: on one board it gave {first}, then {second}. Look for a variable that is never set, an index outside an array, or a choice that depends on chance.",
              "실행할 때마다 결과가 달라집니다. 같은 보드에서 나온 두 결과: {first}, {second}. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 난수에 기대는 코드를 찾아보세요.")
LINE = Text("line {number} of {file}", "{file} {number}번째 줄")
CRASHES = Text("It crashes at {line}{when}:", "{when}{line}에서 오류가 납니다.")
GOES_ASTRAY = Text("It does not crash, but it does what the language forbids at {line}{when}:",
                   "{when}{line}에서 해서는 안 되는 동작을 합니다. 프로그램이 죽지는 않지만 결과를 믿을 수 없습니다.")
FORBIDDEN = Text("It does what the language forbids at {line}{when}:", "{when}{line}에서 해서는 안 되는 동작을 합니다.")
STUCK = Text("It is stuck in the loop at {line}{when}:", "{when}{line}의 반복문에서 빠져나오지 못합니다.")
STILL_IN = Text("It spends its time in the loop or the recursion at {line}{when}:", "{when}{line}의 반복문이나 재귀 호출에서 시간을 다 씁니다.")
STUCK_RECURSING = Text("It is stuck in the function at {line}, which keeps calling itself{when}:",
                       "{when}{line}의 함수가 자기 자신을 계속 호출하며 끝나지 않습니다.")
BEFORE_ANY_MEAL = Text(", before any meal", "한 마리도 먹기 전에 ")
AFTER_A_MEAL = Text(", after 1 meal", "1마리를 먹은 뒤 ")
AFTER_MEALS = Text(", after {count} meals", "{count}마리를 먹은 뒤 ")
IN_ITS_WORDS = Text("({summary})", "({summary})")
CANNOT_TRACE = Text("A copy that reports what it does could not be built, as happens with an old compiler, so your own shark and lines are not shown.",
                    "실행 과정을 기록하는 사본을 빌드하지 못해서(오래된 컴파일러에서 생기는 일입니다), 내 상어의 움직임과 틀린 줄은 보여 드릴 수 없습니다.")
NEVER_TRACED = Text("Programs in {language} are judged but not traced, so your own shark and lines are not shown.",
                     "{language} 프로그램은 채점만 하고 실행 과정은 살펴보지 않아서, 내 상어의 움직임과 틀린 줄은 보여 드릴 수 없습니다.")
TOO_LONG_TO_TRACE = Text("The source is over 50,000 characters long or nested over 100 deep, which is too much to trace, so your own shark and lines are not shown.",
                   "소스가 50,000자를 넘거나 100단계 넘게 중첩되어 있어서 채점만 했습니다. 내 상어의 움직임과 틀린 줄은 보여 드릴 수 없습니다.")
RIGHT_MEALS = Text("The right meals:", "올바른 순서:")

SAVED = Text("To run it on this board alone, and see all that it prints:", "이 반례만 다시 돌려서 출력을 모두 보려면:")
NOT_SAVED = Text("The board could not be saved. {problem}", "반례를 저장하지 못했습니다. {problem}")
SAVED_ALL = Text("The failing boards are in {folder}.", "반례는 {folder} 폴더에 있습니다.")
FOR_DETAILS = Text("Judge one program alone, or add --report report.html, for the details.",
                   "자세한 내용은 프로그램을 하나만 채점하거나 --report report.html을 붙이면 볼 수 있습니다.")
JUDGING = Text("Judging {program}", "{program} 채점 중")

TALLY = Text("{passed} of {count} passed; {failed} failed; {unjudged} not judged.", "전체 {count}명 중 통과 {passed}명, 실패 {failed}명, 채점 못 함 {unjudged}명.")
ABSENT_TALLY = Text("{count} handed in nothing.", "미제출 {count}명.")
STRAYS_TALLY = Text("Submissions that are in nobody's grade: {count}.", "누구의 성적에도 넣지 않은 제출물 {count}개.")
STUDENT = Text("Student", "학생")
STUDENTS = Text("Students", "학생 수")
WHO = Text("Who", "해당 학생")
GRADE = Text("Grade", "점수")
NOTE = Text("Note", "비고")
SCORE = Text("Grade: {grade}, with {passed} of {tests} tests passed.", "점수: {grade}점(테스트 {tests}개 중 {passed}개 통과).")
PROGRAM = Text("Program", "프로그램")
VERDICT = Text("Verdict", "결과")
SAMPLES_HEADING = Text("Samples", "예제")
TEACH_NEXT = Text("What to teach next", "다음에 가르칠 것")
BACK = Text("Back to the table", "표로 돌아가기")
COPY = Text("Copy", "복사")
COPIED = Text("Copied", "복사됨")
FIRST_COUNTS = Text("Of these programs the first does best, so it counts.", "프로그램이 여러 개여서, 결과가 가장 좋은 첫 번째 것을 반영했습니다.")
COUNTS = Text("Of a student's programs, the one that does best counts.", "프로그램이 여러 개인 학생은 결과가 가장 좋은 것을 반영합니다.")
OTHER = Text("{name} ({verdict})", "{name}({verdict})")
OTHERS = Text("The best of several programs counts; the others are {others}.", "여러 프로그램 중 결과가 가장 좋은 것을 반영했습니다. 나머지: {others}.")
ADVISED = Text("{id}: {title}.", "{title}.")
CAUSES = Text("{causes}.", "{causes}.")
CUT_SHORT = Text("After ten time-outs, the other tests that were cut short count as failed: {count}.",
                 "시간 초과가 열 번 나서, 도중에 끊었던 나머지 테스트 {count}개는 틀린 것으로 셌습니다.")
INTERRUPTED = Text("Judging was stopped before this program was finished.", "이 프로그램의 채점을 마치기 전에 중단되었습니다.")
STILL_WRITING = Text("The results are being written; this takes only a moment.", "결과를 저장하고 있습니다. 잠시만 기다려 주세요.")
JUDGE_FAILED = Text("{path}: the judge itself failed on this program ({error}).", "{path}: 이 프로그램을 채점하다가 채점기에 오류가 났습니다({error}).")
DIAGNOSIS_FAILED = Text("The judge failed while it looked for the cause ({error}). The verdict and the grade stand.", "원인을 찾다가 채점기에 오류가 났습니다({error}). 결과와 점수에는 영향이 없습니다.")
NOTHING_TO_JUDGE = Text("Not judged ({student}): {problem}", "채점 못 함({student}): {problem}")

MISTAKE = Text("What is wrong", "틀린 점")
OTHER_CAUSES = Text("Apart from the rules", "규칙 밖의 문제")
BREAKS = Text("breaks the rule \"{rule}\"", "'{rule}' 규칙을 어김")
STUDENT_COUNT, ONE_STUDENT = Text("{count} students", "{count}명"), Text("1 student", "1명")
FIRST_RULES = Text("The first rule that they break:", "처음으로 틀리는 규칙:")
ANSWER_IS = Text("The answer is {expected}", "답은 {expected}")
PAST_THE_RULES = {
    "wrong-answer": Text("keeps each rule alone, and fails a test", "규칙별 보드는 맞히지만 테스트에서 틀림"),
    "runtime-error": Text("keeps each rule alone, and crashes on a test", "규칙별 보드는 맞히지만 테스트에서 오류가 남"),
    "time-limit": Text("keeps each rule alone, and takes too long on a test", "규칙별 보드는 맞히지만 테스트에서 시간 초과"),
    "memory-limit": Text("keeps each rule alone, and needs too much memory on a test", "규칙별 보드는 맞히지만 테스트에서 메모리 초과"),
    "output-limit": Text("keeps each rule alone, and writes too much on a test", "규칙별 보드는 맞히지만 테스트에서 출력 초과"),
}
A_CRASH = Text("a crash", "실행 중 오류")

NO_CASES = Text("{path}: --cases takes a folder with .in files in it.", "{path}: --cases에는 .in 파일이 든 폴더를 지정해 주세요.")
NOT_WITH_BOARD = Text("--board runs that board alone, so it does not go with {option}.", "--board는 그 보드만 돌려 보는 옵션이어서 {option} 옵션과 함께 쓸 수 없습니다.")
NOT_OUR_PAGE = Text("{path}: this file was not written by babyshark, so it is left alone. Name another folder for --pages.",
                    "{path}: babyshark가 만든 파일이 아니어서 덮어쓰지 않습니다. --pages에 다른 폴더를 지정해 주세요.")
