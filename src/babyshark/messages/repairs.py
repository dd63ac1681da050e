"""These sentences say what each change that was tried on a copy means."""

from . import Text

# fmt: off
PASSES_ALL = Text("With this change, a copy of your program passes every test:", "아래와 같이 고친 사본은 모든 테스트를 통과합니다.")
KEEPS_THE_RULE = Text("With this change, a copy of your program gets this rule right:", "아래와 같이 고친 사본은 이 규칙을 지킵니다.")
AFTER_THAT = Text("After that, the next rule that it breaks is: {rule}.", "그다음으로 틀리는 규칙은 이것입니다: {rule}.")
AFTER_THAT_A_TEST = Text("After that it keeps all the rules on their small boards, but takes too long or too much on a test.", "이렇게 고치면 규칙별 보드는 모두 맞히지만, 시간이나 메모리를 초과하는 테스트가 남습니다.")

NAMED = {
    "clear-the-start": Text("The 9 must come off the board once the shark's position is known.", "상어의 위치를 알았으면 보드에서 9를 지워야 합니다."),
    "write-no-nine": Text("The shark's own cell must be empty water, not a 9.", "상어가 있는 칸은 9가 아니라 빈칸으로 두어야 합니다."),
    "clear-the-cell": Text("The cell that the shark is in must be emptied.", "상어가 들어간 칸은 빈칸으로 바꿔야 합니다."),
    "start-size": Text("The shark starts at size 2.", "아기 상어의 처음 크기는 2입니다."),
    "bounds": Text("This test must let in every row and column of the board, and no other.", "이 조건은 보드의 모든 행과 열을 통과시키고, 그 밖은 막아야 합니다."),
    "off-by-one": Text("A meal takes exactly as many seconds as the moves to it.", "한 마리를 먹는 데 걸리는 시간은 이동한 칸 수와 정확히 같습니다."),
    "size-test": Text("The shark enters a cell when fish <= size, and eats when 0 < fish < size.", "지나가는 조건은 물고기 크기 <= 상어 크기이고, 먹는 조건은 0 < 물고기 크기 < 상어 크기입니다."),
    "queue": Text("Taking cells from the end that they were added to makes a depth-first search (DFS), whose first way to a cell need not be the shortest. A BFS takes them from the other end.",
                  "넣은 쪽에서 칸을 꺼내면 깊이 우선 탐색(DFS)이 되어, 처음 닿은 길이 최단 경로가 아닐 수 있습니다. BFS는 반대쪽에서 꺼냅니다."),
    "add-up": Text("The time of each meal must be added to the total, not put in its place.", "한 마리를 먹는 데 걸린 시간은 덮어쓰지 말고 합계에 더해야 합니다."),
    "clear-the-list": Text("What one search leaves behind must not be there in the next.", "지난 탐색에서 남은 것이 다음 탐색에 섞이면 안 됩니다."),
    "tie-order": Text("Fish are compared by distance, then row, then column, and the least wins.", "물고기는 거리, 행, 열 순서로 비교해서 가장 작은 것을 고릅니다."),
    "growth-test": Text("The shark grows as soon as its count of meals equals its size.", "먹은 수가 크기와 같아지는 순간에 자라야 합니다."),
    "reset-the-count": Text("The count of meals starts again from 0 each time that the shark grows.", "상어가 자랄 때마다 먹은 수는 0부터 다시 세야 합니다."),
    "infinity": Text("This number is too small: a real game goes past it.", "이 값은 너무 작습니다. 실제 게임에서는 이 값을 넘을 수 있습니다."),
    "shared-rows": Text("Written so, every row is the same list: to mark one cell marks its whole column.", "이렇게 만들면 모든 행이 같은 리스트여서, 한 칸에 표시하면 그 열 전체에 표시됩니다."),
    "moving-bound": Text("The queue's size changes while the loop runs, so take it once, before the loop.", "반복하는 동안 큐의 크기가 바뀌므로, 반복문 전에 크기를 한 번만 구해 두세요."),
    "memset": Text("memset counts bytes, not items, and every row of the array counts.", "memset은 원소 개수가 아니라 바이트 수를 받고, 배열 전체 크기를 기준으로 해야 합니다."),
    "bare-sort": Text("With no comparator, sort() compares text, so 10 comes before 2.", "비교 함수 없이 sort()를 쓰면 문자열로 비교해서 10이 2보다 앞에 옵니다."),
    "boxed": Text("On two Integers, == asks whether they are one object, which past 127 they are not.", "Integer끼리 ==로 비교하면 같은 객체인지를 봅니다. 127을 넘으면 값이 같아도 다른 객체입니다."),
    "glued-key": Text("With nothing between the numbers, (1,11) and (11,1) have the same key.", "숫자 사이에 구분 문자가 없으면 (1,11)과 (11,1)의 키가 같아집니다."),
    "line-ends": Text("The input's lines end in \\n alone.", "입력의 줄바꿈 문자는 \\n뿐입니다."),
    "quoted-number": Text("A number and a digit in quotes are never equal.", "숫자와 따옴표 안의 숫자는 서로 같지 않습니다."),
}
