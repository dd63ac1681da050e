"""The sentences that only the site has."""

from babyshark.messages import Text

LANGUAGES = ("Python", "JavaScript", "Java", "C++", "C")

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
SLOWER = Text("Programs run more slowly in this page, JavaScript most of all. One that is slow but not stuck may pass with the installed command.",
              "이 페이지에서는 프로그램이 더 느리게 돌아가고, 특히 JavaScript가 그렇습니다. 무한 루프가 아니라 느리기만 한 프로그램은 설치한 명령으로는 통과할 수도 있습니다.")
SHALLOW = Text("In this page JavaScript's calls can go only some hundreds deep. A recursion that ends may pass with the installed command.",
               "이 페이지의 JavaScript는 함수 호출을 수백 단계까지만 할 수 있습니다. 끝나는 재귀라면 설치한 명령으로는 통과할 수도 있습니다.")
NO_PACKAGES = Text("This page has no packages such as numpy, and of Node's modules only those that read and print.",
                   "이 페이지에는 numpy 같은 패키지가 없고, Node 모듈도 입출력에 쓰는 것만 있습니다.")
CUT_OFF = Text("The page had to be cut off from that run, so there is no more to tell. The usual causes are one huge operation, such as a power, or a very deep recursion.",
               "이 실행은 강제로 끝내야 해서 더 자세히 알려 드릴 수 없습니다. 거듭제곱처럼 아주 큰 연산 하나나, 아주 깊은 재귀가 흔한 원인입니다.")

NEEDS_A_COMPILER = Text("{language} needs a compiler, which this page does not have. There are two ways on.", "{language} 채점에는 컴파일러가 필요한데, 이 페이지에는 없습니다. 방법은 두 가지입니다.")
INSTALL = Text("Install the command. With Python and your compiler, in the folder of your program:", "명령을 설치합니다. Python과 컴파일러가 있는 컴퓨터에서, 프로그램이 든 폴더를 열고 실행하세요.")
NOTEBOOK = Text("Or paste these three lines, which hold your program, into a hosted notebook such as Colab. They were tried in Jupyter.",
                "또는 내 프로그램이 담긴 아래 세 줄을 Colab 같은 온라인 노트북에 붙여 넣습니다. Jupyter에서 동작을 확인했습니다.")
