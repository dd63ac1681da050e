"""These sentences say what an experiment showed about a line, and name the usual wrong ideas."""

from . import Text

# fmt: off
IS_TRUE = Text("`{test}` is true", "`{test}`의 결과가 참입니다")
IS_FALSE = Text("`{test}` is false", "`{test}`의 결과가 거짓입니다")
IS_NUMBER = Text("`{code}` is {value}", "`{code}`의 값이 {value}입니다")
WITH = Text("{outcome}, with {values}", "{outcome}({values})")
WRITES = Text("`{target}` is set", "`{target}`에 값을 넣습니다")
WRITES_NUMBER = Text("`{target}` is set to {value}", "`{target}`에 넣는 값은 {value}입니다")

DECIDES_ABOUT = Text("What happens at {cell} is decided at {line}: {test}. Check this test: a copy in which it comes out the other way, just this once, prints the right answer.",
                     "{cell} 칸을 어떻게 처리할지는 {line}에서 정해집니다. {test}. 이 조건을 확인해 보세요. 이 한 번의 결과만 반대로 바꾼 사본은 정답을 출력합니다.")
DECIDES_GROWTH = Text("Whether the shark grows is decided at {line}: {test}. Check this test: a copy in which it comes out the other way, just this once, prints the right answer.",
                      "상어가 자랄지는 {line}에서 정해집니다. {test}. 이 조건을 확인해 보세요. 이 한 번의 결과만 반대로 바꾼 사본은 정답을 출력합니다.")
DECIDES_TIE = Text("The tie is decided at {line}: {test}. Check this test: a copy in which it comes out the other way, just this once, prints the right answer.",
                   "거리가 같은 물고기의 순서는 {line}에서 정해집니다. {test}. 이 조건을 확인해 보세요. 이 한 번의 결과만 반대로 바꾼 사본은 정답을 출력합니다.")
TAKES_AT_ONCE = Text("Your program eats {wrong} after the test at {line}, before it has put that test to {right}:",
                     "내 프로그램은 {line}의 조건을 {right} 칸에는 확인해 보기도 전에 {wrong}의 물고기를 먹습니다.")
NINE_IS_LEFT = Text("Your program finds the 9 at {line}, and it is still on the board when the shark comes back:",
                    "{line}에서 9를 찾지만, 상어가 돌아올 때도 보드에 9가 그대로 남아 있습니다.")
NINE_BLOCKS = Text("That 9 at {cell} blocks the way at {line}: {test}.", "{cell}에 남은 9 때문에 {line}에서 길이 막힙니다. {test}.")
STALE_MARK = Text("After the first meal, `{grid}` still holds at {cell} what {written} put there before it. So at {line}, {test}.",
                  "첫 번째 먹이를 먹은 뒤에도 `{grid}`의 {cell} 칸에는 그 전에 {written}에서 넣은 값이 남아 있습니다. 그래서 {line}에서 {test}.")
WORKED_OUT = Text("Your {printed} is worked out at {line}, where it should be {expected}:", "출력된 값({printed})은 {line}에서 계산됩니다. 맞는 값은 {expected}입니다.")
COUNTED_UP = Text("Your {printed} comes from `{name}`, which {line} counts up in the loop that takes cells from the queue. The distance is only {expected}.",
                  "출력된 값({printed})은 `{name}`에서 나오는데, 이 변수는 큐에서 칸을 꺼내는 반복문 안의 {line}에서 늘어납니다. 실제 거리는 {expected}칸입니다.")
DEPTH_OF_CALLS = Text("Your {printed} is counted at {line}, one for each call of a function that calls itself. By the shortest way the distance is {expected}.",
                      "출력된 값({printed})은 {line}에서 재귀 호출 한 번마다 1씩 늘어난 값입니다. 최단 거리는 {expected}칸입니다.")
CHOSEN_BY_A_SUM = Text("The choice hangs on {line}, which gives {value} for a fish that is {moves} moves away:",
                       "어느 물고기를 고를지는 {line}에서 정해지는데, 실제로 {moves}칸 떨어진 물고기의 거리가 {value}칸으로 계산됩니다.")
TIMES_ARE_KEPT = Text("Each meal's time is right when {line} stores it: {times}. Yet the total that is made from them is {printed}.",
                      "{line}에서 저장하는 시간({times})은 모두 맞습니다. 그런데 이 값들로 구한 합계는 {printed}입니다.")
SEARCHES_ONCE = Text("The search at {line} starts only once for all the meals, and takes {turns} cells in all:",
                     "{line}의 탐색은 먹이가 여러 마리인데도 한 번만 시작하고, 꺼내는 칸은 모두 {turns}개입니다.")

IDEAS = {
    "manhattan": Text("That is the Manhattan distance: the difference in rows plus the difference in columns. It counts the moves only in open water, since it never looks at the cells in between.",
                      "이 값은 행의 차이와 열의 차이를 더한 맨해튼 거리입니다. 사이에 있는 칸을 보지 않기 때문에, 길을 막는 물고기가 없을 때만 실제 이동 거리와 같습니다."),
    "depth-first": Text("That is a depth-first search (DFS). It follows one way as far as it can, so the first way by which it reaches a cell need not be the shortest. A BFS reaches cells in order of distance.",
                        "이 방식은 깊이 우선 탐색(DFS)입니다. 한 길을 끝까지 따라가므로, 어떤 칸에 처음 닿은 길이 최단 경로라는 보장이 없습니다. BFS는 가까운 칸부터 차례로 방문합니다."),
    "count-for-each-cell": Text("That counts the cells that the search works through, and not the moves. A queue holds many cells at the same distance, so one counter that goes up for each of them runs ahead.",
                                "이렇게 하면 이동 횟수가 아니라 탐색한 칸의 수를 세게 됩니다. 큐에는 거리가 같은 칸이 여러 개 들어 있어서, 칸마다 1씩 늘리면 실제 거리보다 커집니다."),
    "one-search": Text("That is one flood for all meals. Its distances are all measured from the start, but after a meal the shark is somewhere else, so each meal needs a search of its own.",
                       "탐색 한 번으로 모든 먹이를 처리하는 방식입니다. 이 탐색의 거리는 모두 처음 위치에서 잰 것인데, 먹고 나면 상어의 위치가 바뀌므로 한 마리마다 새로 탐색해야 합니다."),
    "stale-marks": Text("A visited array belongs to one search. If its marks are kept, the next search takes the cells that the last one crossed for walls.",
                        "방문 배열은 탐색 한 번에만 유효합니다. 표시를 그대로 두면 다음 탐색은 지난번에 지나간 칸을 벽처럼 여깁니다."),
    "first-found": Text("That is taking the first fish found. The order of directions sorts the four neighbours of one cell, not all the cells at one distance, so each of the 24 orders fails on some board.",
                        "처음 찾은 물고기를 바로 먹는 방식입니다. 방향 순서는 한 칸의 이웃 네 칸만 정렬할 뿐 같은 거리의 모든 칸을 정렬하지는 못해서, 24가지 순서 모두 반례가 있습니다."),
    "searches": Text("That is more searching than it needs, as with a search for each fish. One BFS from the shark finds the distance to every fish at once, so one search for each meal is enough.",
                     "물고기마다 따로 탐색할 때처럼, 필요한 것보다 탐색을 많이 합니다. 상어에서 BFS를 한 번 하면 모든 물고기까지의 거리를 알 수 있으므로, 먹을 때마다 한 번만 탐색하면 됩니다."),
    "marks-late": Text("That is marking a cell as visited when it leaves the queue. Until then each neighbour can queue it again, so in open water the queue grows exponentially. Mark a cell when it enters the queue.",
                       "큐에서 꺼낼 때 방문 표시를 하는 방식입니다. 꺼내기 전까지는 이웃 칸들이 같은 칸을 거듭 큐에 넣어서, 빈칸이 많으면 큐가 기하급수적으로 커집니다. 큐에 넣을 때 표시하세요."),
    "recursion": Text("That is a depth-first search (DFS) that tries many ways to each cell. A BFS finds the shortest way, and visits each cell once.",
                      "같은 칸으로 가는 여러 경로를 모두 시도하는 깊이 우선 탐색(DFS)입니다. BFS는 각 칸을 한 번만 방문하고도 최단 거리를 구합니다."),
}

STEPS = Text("What your program does with each cell", "내 프로그램이 각 칸에서 한 일")
DECIDING_STEP = Text("the step that decides", "결과를 가른 단계")
LINE = Text("line {number}", "{number}번째 줄")
PICK = Text("Click a cell to list its steps. A step is a test that reads an array at that cell, or a write to it.",
            "칸을 누르면 그 칸의 단계만 보여 줍니다. 단계는 배열에서 그 칸을 읽는 조건 검사이거나 그 칸에 값을 쓰는 일입니다.")
NOTHING = Text("No such step is about this cell.", "이 칸에 대한 단계는 없습니다.")
MARK_KEY = Text("the line that the verdict names", "채점 결과에서 짚은 줄")
RUNNING_KEY = Text("the line of the chosen step", "고른 단계의 줄")
PAGE = {
    "step": Text("Step", "단계"),
    "step-back": Text("Previous step", "이전 단계"),
    "step-forward": Text("Next step", "다음 단계"),
}
