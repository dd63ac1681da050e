"""This is the problem in our own words, from which the terminal's statement and the exported ones are made."""

from . import Text

TIME_LIMIT_SECONDS, MEMORY_LIMIT_MB = 2, 512

# fmt: off
SETTING = Text("A young shark lives in a square sea of N×N cells. Each other cell is open water or holds one fish, of a size from 1 to 6. The shark hunts by these rules.",
               "N×N칸으로 나뉜 바다에 아기 상어가 삽니다. 나머지 칸은 비어 있거나, 크기가 1 이상 6 이하인 물고기가 한 마리씩 있습니다. 아기 상어는 다음 규칙대로 사냥합니다.")
RULES = (
    Text("It starts at size 2. Each second it moves one cell up, down, left or right.",
         "처음 크기는 2이고, 1초에 상하좌우로 한 칸씩 움직입니다."),
    Text("It cannot enter a cell with a bigger fish. It can swim through a fish of its own size, and it can eat a smaller one.",
         "자기보다 큰 물고기가 있는 칸에는 들어갈 수 없습니다. 크기가 같은 물고기는 지나갈 수만 있고, 더 작은 물고기는 먹을 수 있습니다."),
    Text("It always goes for the edible fish that takes the fewest moves to reach. If several are equally near, it takes the top one, and among those the left one.",
         "먹을 수 있는 물고기 중에서 가장 적게 움직여 닿는 것을 먹으러 갑니다. 그런 물고기가 여러 마리이면 가장 위에 있는 것을, 그것도 여러 마리이면 가장 왼쪽에 있는 것을 먹습니다."),
    Text("Eating takes no time, and leaves open water.",
         "먹는 데는 시간이 걸리지 않고, 먹고 난 칸은 빈칸이 됩니다."),
    Text("When it has eaten as many fish at its present size as that size, it grows by one: two fish take it to size 3, and three more to size 4. There is no limit to its size.",
         "자기 크기와 같은 수의 물고기를 먹을 때마다 크기가 1 커집니다. 두 마리를 먹으면 크기가 3이 되고, 세 마리를 더 먹으면 4가 됩니다. 크기에 상한은 없습니다."),
    Text("It stops when it can reach no edible fish.",
         "먹으러 갈 수 있는 물고기가 없으면 멈춥니다."),
)
QUESTION = Text("For how many seconds does the shark swim?", "아기 상어는 모두 몇 초 동안 헤엄칠까요?")

# Each is a heading and its paragraph.
INPUT = (Text("Input", "입력"),
         Text("The first line holds N, from 2 to 20. Each of the next N lines holds one row of the sea, from the top, as N numbers with spaces between: 0 for open water, 1 to 6 for a fish of that size, and 9 for the cell where the shark starts. There is exactly one 9, and that cell is open water too.",
              "첫째 줄에 바다의 크기 N이 주어집니다. N은 2 이상 20 이하입니다. 다음 N개의 줄에는 맨 위 행부터 한 줄에 N개의 수가 공백으로 구분되어 주어집니다. 0은 빈칸, 1부터 6까지는 그 크기의 물고기, 9는 아기 상어가 출발하는 칸입니다. 9는 정확히 하나이고, 그 칸도 빈칸입니다."))
OUTPUT = (Text("Output", "출력"),
          Text("Print the number of seconds until the shark stops.", "아기 상어가 멈출 때까지 몇 초가 걸리는지 출력합니다."))
LIMITS = (Text("Limits", "제한"),
          Text(f"{TIME_LIMIT_SECONDS} seconds and {MEMORY_LIMIT_MB} MB of memory.", f"시간 제한은 {TIME_LIMIT_SECONDS}초, 메모리 제한은 {MEMORY_LIMIT_MB} MB입니다."))
SECTIONS = (INPUT, OUTPUT, LIMITS)

SAMPLE_INPUT = Text("Sample input {number}", "예제 입력 {number}")
SAMPLE_OUTPUT = Text("Sample output {number}", "예제 출력 {number}")
NEXT = Text("Write a program that reads standard input, then test it with: babyshark judge PROGRAM",
            "표준 입력을 읽는 프로그램을 작성한 뒤 이렇게 채점해 보세요: babyshark judge 프로그램")
