"""Only the site has these sentences."""

from babyshark.messages import Text

# fmt: off
STATEMENT = Text("The problem", "문제")
YOUR_PROGRAM = Text("Your program", "내 프로그램")
PROGRAM_LANGUAGE = Text("Language", "언어")
OPEN = Text("Open a file", "파일 열기")
JUDGE = Text("Judge", "채점")
STOP = Text("Stop", "중단")
SHOW_ME = Text("If it is wrong, show", "틀렸을 때 볼 것")
HINTS = {
    "board": Text("the board", "반례"),
    "meal": Text("the meal", "틀린 먹이"),
    "line": Text("the line", "틀린 줄"),
    "fix": Text("the fix", "고치는 법"),
}
NEXT_HINT = Text("Next hint", "다음 힌트")
KEYS = Text("Ctrl-Enter judges. Esc, then Tab, leaves the editor.", "Ctrl-Enter로 채점합니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.")
YOUR_BOARD = Text("Your own board", "내 보드")
TRY = Text("Run my program on it", "내 프로그램 돌려 보기")
REPLAY = Text("Watch the rules play it", "정답 과정 보기")
PHASES = {
    "loading": Text("Loading Python…", "Python을 불러오는 중…"),
    "working": Text("Working… Runs of your program:", "채점 중… 프로그램 실행 횟수:"),
    "stopped": Text("Stopped.", "중단했습니다."),
    "failed": Text("The judge could not go on in this browser. Your code is kept; try again.", "이 브라우저에서 채점을 이어 가지 못했습니다. 코드는 그대로 있으니 다시 시도해 주세요."),
}
PRIVATE = Text("All of it runs in your browser, and nothing is sent anywhere. Python and JavaScript, up to {limit} kB, with no packages such as numpy.",
               "모든 채점은 내 브라우저 안에서 이루어지고, 어디로도 전송되지 않습니다. Python과 JavaScript를 {limit} kB까지 채점하며, numpy 같은 패키지는 쓸 수 없습니다.")
NEEDS_SCRIPTS = Text("To judge a program, let this page run JavaScript.", "채점하려면 이 페이지에서 JavaScript를 허용해 주세요.")

NO_CODE = Text("Paste your program into the editor, or open its file.", "편집기에 프로그램을 붙여 넣거나 파일을 열어 주세요.")
TOO_LARGE = Text("A program may be {limit} kB at most here.", "여기서는 {limit} kB를 넘는 프로그램은 채점할 수 없습니다.")
NO_PROGRAM = Text("{name} is not a program that this page knows. Open a .py or a .js file.", "{name} 파일은 이 페이지에서 채점할 수 있는 프로그램이 아닙니다. .py나 .js 파일을 열어 주세요.")
BY_THE_RULES = Text("By the rules, the answer is {seconds}.", "정답은 {seconds}입니다.")
RIGHT_ON_ONE_BOARD = Text("Right on this one board", "이 보드 하나는 맞습니다")
ONLY_ONE_BOARD = Text("Next: press Judge, which tries every rule and every test.", "다음: '채점'을 누르면 모든 규칙과 테스트로 확인합니다.")
MEMORY_NOT_MEASURED = Text("A page cannot measure JavaScript's memory, so that limit was not checked.", "웹 페이지에서는 JavaScript의 메모리 사용량을 잴 수 없어서, 메모리 제한은 확인하지 않았습니다.")
OUTDATED = Text("The code has changed since this verdict. Judge it again.", "채점한 뒤에 코드가 바뀌었습니다. 다시 채점해 보세요.")

SOLUTIONS = Text("A whole solution. Careful: it gives everything away.", "전체 풀이 보기. 주의: 답이 모두 드러납니다.")
SEE_THE_SOLUTIONS = Text("If you are stuck, there is a whole solution at the foot of this page.", "막히면 이 페이지 맨 아래에서 전체 풀이를 볼 수 있습니다.")

NOT_SAVED = Text("This browser does not let the page keep your code. Copy it somewhere before you leave.", "이 브라우저에서는 코드를 저장할 수 없습니다. 페이지를 닫기 전에 다른 곳에 복사해 두세요.")
SET_ASIDE = Text("Code from another tab was kept", "다른 탭에서 쓰던 코드를 보관해 두었습니다")
RESTORE = Text("Swap it with the editor's", "편집기의 코드와 바꾸기")
DISCARD = Text("Delete it", "삭제")

CANNOT_JUDGE = Text("This page cannot judge that", "이 페이지에서는 채점할 수 없습니다")
CANNOT_GO_ON = Text("The verdict stands, but this page cannot tell you more. {reason}", "채점 결과는 위와 같지만, 이 페이지에서는 더 알려 드릴 수 없습니다. {reason}")
LACKS = {
    "module": Text("The page has no module `{name}`. If that is spelt rightly, it is no fault of your program's.",
                   "이 페이지에는 `{name}` 모듈이 없습니다. 철자가 맞다면 프로그램의 잘못이 아닙니다."),
    "function": Text("The page does not have `{name}`. If that is spelt rightly, it is no fault of your program's.",
                     "이 페이지에는 `{name}` 기능이 없습니다. 철자가 맞다면 프로그램의 잘못이 아닙니다."),
    "stack": Text("At line {name} your program needs more stack than this browser gives. Node gives far more. If that line is in a recursion, see first whether it ever ends.",
                  "{name}번째 줄에서 이 브라우저의 스택 한도를 넘었습니다. Node의 한도는 훨씬 큽니다. 재귀 함수 안의 줄이라면 재귀가 끝나기는 하는지 먼저 확인해 보세요."),
    "memory": Text("Your program asked for more memory than this browser gives.", "프로그램이 이 브라우저가 줄 수 있는 것보다 많은 메모리를 요청했습니다."),
}
NARROW_INTEGERS = Text("In this page a C long, as in `array('l')`, and a length have 32 bits, and your program needs more.",
                       "이 페이지에서는 `array('l')` 같은 C long과 길이 값이 32비트인데, 프로그램에는 더 큰 수가 필요합니다.")
THREADS = Text("Python in this page has no threads that run side by side.", "이 페이지의 Python에서는 스레드 여러 개를 동시에 돌릴 수 없습니다.")
SLOWER = Text("One board took {seconds:.0f} s, and the time limit is {limit:g} s. Python is slower in this page, so your program may be within the limit elsewhere.",
              "제한 시간은 {limit:g}초인데 보드 하나에 {seconds:.0f}초가 걸렸습니다. 이 페이지에서는 Python이 더 느리므로, 다른 곳에서는 제한 시간 안에 끝날 수도 있습니다.")
CUT_OFF = Text("The judging broke off. Most often a run has taken more memory or stack than the browser gives, or could not be stopped, as with a queue that grows without end, a very deep recursion, or one huge operation.",
               "채점이 도중에 끊겼습니다. 대개는 프로그램이 브라우저의 메모리나 스택 한도를 넘었거나 멈출 수 없게 된 경우입니다. 끝없이 늘어나는 큐, 아주 깊은 재귀, 지나치게 큰 연산 하나가 흔한 원인입니다.")
OLD_BROWSER = Text("To judge JavaScript, the page needs a browser with WebAssembly JSPI, such as a recent Chrome, Edge or Firefox.",
                   "JavaScript를 채점하려면 최신 Chrome, Edge, Firefox처럼 WebAssembly JSPI를 지원하는 브라우저가 필요합니다.")
NEEDS_A_COMPILER = Text("{language} needs a compiler, which this page does not have.", "{language} 채점에는 컴파일러가 필요한데, 이 페이지에는 없습니다.")
INSTALL = Text("The installed command can judge it. With Python and your language's own tools, in the folder of your program:", "명령을 설치하면 채점할 수 있습니다. Python과 해당 언어의 도구가 있는 컴퓨터에서, 프로그램이 든 폴더를 열고 실행하세요.")
NOTEBOOK = Text("Or paste these three lines, which hold your program, into a hosted notebook such as Colab.",
                "또는 내 프로그램이 담긴 아래 세 줄을 Colab 같은 온라인 노트북에 붙여 넣습니다.")
