"""These sentences put each rung as a tutor would. Each is true of any program that fails the rung."""

from typing import NamedTuple

from . import Text


class RungWords(NamedTuple):
    rule: Text
    when: Text  # completes "Your program is wrong ..."
    why: Text  # about the board, with the fields of `ladder.lessons.facts_of`
    advice: Text  # what to do; it may give the solution away


# fmt: off
RUNGS = {
    "nothing": RungWords(
        Text("Nothing to eat", "먹이가 없으면 0초"),
        Text("on a board with no fish", "물고기가 한 마리도 없는 보드에서"),
        Text("There is no fish here: 0 is empty water, and the 9 is the shark itself. So the shark never moves, and the answer is 0.",
             "이 보드에는 물고기가 없습니다. 0은 빈칸이고 9는 아기 상어 자신입니다. 아기 상어가 움직일 일이 없으니 답은 0입니다."),
        Text("make the program read this board, find no fish, stop, and print 0.",
             "이 보드를 읽고, 먹이가 없으면 바로 멈춰서 0을 출력하도록 고치세요.")),
    "step": RungWords(
        Text("One move", "한 칸에 1초"),
        Text("with one small fish next to the shark", "바로 옆 칸에 작은 물고기가 한 마리 있을 때"),
        Text("The shark starts at {start}, at size 2, so the fish of size 1 at {first} is food. One move takes it there in 1 second, and then nothing is left to eat.",
             "아기 상어는 {start}에서 크기 2로 출발하므로 {first}에 있는 크기 1짜리 물고기를 먹을 수 있습니다. 한 칸 가는 데 1초가 걸리고, 그다음에는 먹을 것이 없습니다."),
        Text("follow this one meal: where the shark starts, which four cells it tries, what counts as food, and what is added to the time.",
             "이 한 마리를 먹는 과정을 따라가 보세요. 출발 위치, 확인하는 네 칸, 먹이로 보는 조건, 시간에 더하는 값을 차례로 확인하면 됩니다.")),
    "distance": RungWords(
        Text("The shortest way", "최단 거리"),
        Text("once the fish is more than one move away", "물고기가 두 칸 이상 떨어져 있을 때"),
        Text("The shortest way from {start} to the fish at {first} is {moves} moves, each one cell up, down, left or right. Only the moves on that way take time; looking at other cells takes none.",
             "{start}에서 {first}의 물고기까지 상하좌우로 가는 최단 거리는 {moves}칸입니다. 시간은 이 길을 따라 움직인 만큼만 걸리고, 다른 칸을 살펴보는 데는 걸리지 않습니다."),
        Text("find the fish with a breadth-first search (BFS) that gives each cell its own distance: one more than the cell that it was reached from.",
             "BFS로 물고기를 찾으면서 칸마다 거리를 따로 기록하세요. 새 칸의 거리는 직전 칸의 거리에 1을 더한 값입니다.")),
    "too-big": RungWords(
        Text("Only smaller fish are food", "작은 물고기만 먹기"),
        Text("once there is a fish that it may not eat", "먹을 수 없는 물고기가 있을 때"),
        Text("The shark has size 2, so only a fish of size 1 is food. The fish of size {fish} at {cell} stays where it is, and the shark stops when there is no food left, even if other fish are.",
             "아기 상어의 크기가 2이므로 먹을 수 있는 것은 크기가 1인 물고기뿐입니다. {cell}에 있는 크기 {fish}짜리 물고기는 그대로 남고, 물고기가 남아 있어도 먹을 수 있는 것이 없으면 끝납니다."),
        Text("eat only when 0 < fish < size, and stop when there is no such fish.",
             "0 < 물고기 크기 < 상어 크기일 때만 먹고, 그런 물고기가 없으면 멈추세요.")),
    "walls": RungWords(
        Text("A bigger fish is a wall", "큰 물고기는 벽"),
        Text("once a bigger fish is in the way", "더 큰 물고기가 길을 막고 있을 때"),
        Text("The fish of size {fish} at {cell} is bigger than the shark, so the shark cannot enter that cell. It must go round, which makes the way to {first} {moves} moves long.",
             "{cell}에 있는 크기 {fish}짜리 물고기는 아기 상어보다 커서 그 칸에는 들어갈 수 없습니다. 돌아서 가야 하므로 {first}까지는 {moves}칸입니다."),
        Text("take the distance from a breadth-first search (BFS) that enters a cell only when fish <= size.",
             "물고기 크기 <= 상어 크기인 칸에만 들어가는 BFS로 거리를 구하세요.")),
    "one-meal": RungWords(
        Text("No growth after one meal", "한 마리로는 안 자람"),
        Text("when a fish of size 2 is left after the first meal", "한 마리를 먹은 뒤 크기 2짜리 물고기가 남아 있을 때"),
        Text("A shark of size 2 needs two meals to grow. After the one at {first} it still has size 2, so the fish of size 2 at {cell} is no food, and it stops.",
             "크기가 2인 아기 상어는 두 마리를 먹어야 자랍니다. {first}에서 한 마리를 먹은 뒤에도 크기는 그대로 2이므로, {cell}에 있는 크기 2짜리 물고기는 먹지 못하고 끝납니다."),
        Text("count each meal once, and grow only when the count equals the size.",
             "한 마리 먹을 때마다 한 번씩만 세고, 먹은 수가 크기와 같아졌을 때만 키우세요.")),
    "equal": RungWords(
        Text("An equal fish is no wall", "같은 크기는 통과"),
        Text("once a fish of the shark's own size is in the way", "크기가 같은 물고기가 길에 있을 때"),
        Text("The fish at {cell} has size 2, as the shark does. The shark cannot eat it, but swims through it as through water, so {first} is only {moves} moves away.",
             "{cell}의 물고기는 아기 상어와 같은 크기 2입니다. 먹을 수는 없지만 빈칸처럼 지나갈 수 있어서, {first}까지는 {moves}칸이면 갑니다."),
        Text("use two tests: enter a cell when fish <= size, and eat only when 0 < fish < size.",
             "조건을 둘로 나누세요. 지나가는 조건은 물고기 크기 <= 상어 크기, 먹는 조건은 0 < 물고기 크기 < 상어 크기입니다.")),
    "walled-off": RungWords(
        Text("Fish out of reach are left", "못 가는 먹이는 포기"),
        Text("once a small fish cannot be reached", "작은 물고기에게 갈 길이 없을 때"),
        Text("The fish at {cell} is small enough to eat, but bigger fish cut off every way to it. It does not count: the shark stops when it can reach no food, and the answer is the time so far.",
             "{cell}의 물고기는 먹을 수 있는 크기이지만, 큰 물고기들에 막혀 갈 길이 없습니다. 이런 물고기는 없는 셈 칩니다. 갈 수 있는 먹이가 없으면 멈추고, 그때까지 걸린 시간이 답입니다."),
        Text("skip every fish that the search did not reach, and go on with the others. When it reaches none, print the time of the last meal.",
             "탐색으로 닿지 못한 물고기는 후보에서 빼고 나머지로 계속하세요. 닿는 먹이가 하나도 없으면 마지막으로 먹은 시각을 출력합니다.")),
    "again": RungWords(
        Text("One meal after another", "먹은 자리에서 다시 출발"),
        Text("once there is more than one fish to eat", "먹을 물고기가 두 마리 이상일 때"),
        Text("After a meal, that cell is empty and the shark is in it. It sets out afresh from there, free to cross cells that it has crossed before, and the times add up: {sum}. Here the order makes no difference.",
             "한 마리를 먹고 나면 그 칸은 빈칸이 되고, 아기 상어는 그 자리에서 새로 출발합니다. 지나왔던 칸도 다시 지나갈 수 있고, 시간은 계속 더해서 {sum}입니다. 이 보드에서는 어느 쪽을 먼저 먹어도 답이 같습니다."),
        Text("after each meal, empty the cell, move the shark there and add the distance; then search again with a new queue, visited array and list of fish.",
             "한 마리 먹을 때마다 그 칸을 비우고, 상어를 옮기고, 거리를 더하세요. 그런 다음 큐와 방문 배열과 후보 목록을 새로 만들어 다시 탐색하세요.")),
    "nearest": RungWords(
        Text("The nearest fish first", "가까운 먹이부터"),
        Text("once it must choose the nearer of two fish", "두 물고기 중 더 가까운 쪽을 골라야 할 때"),
        Text("The fish at {first} is {move_count} away, and the one at {rival} is {rival_moves}. The fewest moves decide, wherever a fish lies on the board and however near it looks, so {first} comes first.",
             "{first}의 물고기까지는 {move_count}, {rival}의 물고기까지는 {rival_moves}칸입니다. 보드의 어디에 있든, 얼마나 가까워 보이든 실제 이동 거리가 기준이므로 {first}의 물고기를 먼저 먹습니다."),
        Text("choose the fish by the distance that the search gives it, before anything else.",
             "물고기를 고를 때는 탐색으로 구한 거리를 가장 먼저 비교하세요.")),
    "start": RungWords(
        Text("The start is empty water", "시작 칸은 빈칸"),
        Text("once the shark must swim back through its start", "처음 있던 칸을 다시 지나가야 할 때"),
        Text("The 9 only marks where the shark starts; it is no fish. After the meal at {first}, the shortest way to {second} leads back through {start}, which is empty water by then.",
             "9는 아기 상어의 처음 위치를 나타낼 뿐 물고기가 아닙니다. {first}에서 먹은 뒤 {second}까지 가는 최단 경로는 {start} 칸을 지나는데, 그 칸은 이제 빈칸입니다."),
        Text("let the shark through its start: set that cell to 0 as soon as you have its position, and leave no mark there for the next search.",
             "시작 칸을 다시 지나갈 수 있게 하세요. 상어의 위치를 찾자마자 그 칸을 0으로 바꾸고, 다음 탐색 때 그 칸에 아무 표시도 남지 않게 합니다.")),
    "tie-top": RungWords(
        Text("In a tie, the top fish", "거리가 같으면 위쪽"),
        Text("once fish in different rows are equally near", "서로 다른 행의 물고기가 같은 거리에 있을 때"),
        Text("The fish at {first} and {rival} are both {move_count} away. The one in the top row wins, whatever its column, so the shark eats {first} first.",
             "{first}의 물고기와 {rival}의 물고기는 둘 다 {move_count} 거리입니다. 거리가 같으면 열과 상관없이 더 위쪽 행이 먼저이므로 {first}의 물고기부터 먹습니다."),
        Text("collect all the nearest fish, and take the least by (distance, row, column), in that order.",
             "가장 가까운 물고기를 모두 모은 뒤, (거리, 행, 열) 순서로 비교해서 가장 작은 것을 고르세요.")),
    "tie-left": RungWords(
        Text("Then the left fish", "그다음은 왼쪽"),
        Text("once fish in the same row are equally near", "같은 행의 물고기가 같은 거리에 있을 때"),
        Text("The fish at {first} and {rival} are both {move_count} away, and in the same row. Then the left one wins, so the shark eats {first} first.",
             "{first}의 물고기와 {rival}의 물고기는 둘 다 {move_count} 거리이고 행도 같습니다. 이때는 더 왼쪽이 먼저이므로 {first}의 물고기부터 먹습니다."),
        Text("when distance and row are equal, take the smaller column: compare (distance, row, column).",
             "거리와 행이 같으면 열 번호가 작은 쪽을 고르세요. (거리, 행, 열) 순서로 비교하면 됩니다.")),
    "tie-far": RungWords(
        Text("Ties at any distance", "멀리서도 위쪽, 왼쪽 순서"),
        Text("on a harder tie, between fish that are several moves away", "여러 칸 떨어진 물고기들의 거리가 같을 때"),
        Text("The fish at {first} and {rival} are both {moves} moves away. Only their own rows and columns decide, top and then left, so the shark eats {first} first. The direction in which it sets out for a fish does not matter.",
             "{first}의 물고기와 {rival}의 물고기는 둘 다 {moves}칸 거리입니다. 물고기가 있는 행과 열만 보고 위쪽, 왼쪽 순서로 정하므로 {first}의 물고기부터 먹습니다. 어느 방향으로 출발해서 닿는지는 상관없습니다."),
        Text("collect every fish at the least distance, and only then take the least by (row, column). No order of directions does that for you.",
             "최단 거리에 있는 물고기를 모두 모은 다음에 (행, 열)이 가장 작은 것을 고르세요. 방향 배열의 순서만으로는 해결되지 않습니다.")),
    "growth": RungWords(
        Text("Two meals make size 3", "두 마리 먹으면 크기 3"),
        Text("once the shark must grow", "아기 상어가 자라야 할 때"),
        Text("A shark of size 2 grows with its second meal, here at {second}, and neither sooner nor later. From then on it has size 3, and the fish of size 2 at {cell} is food.",
             "크기가 2인 아기 상어는 정확히 두 마리째를 먹는 순간에 자랍니다. 여기서는 {second}에서 크기가 3이 되고, 그때부터 {cell}에 있는 크기 2짜리 물고기도 먹이가 됩니다."),
        Text("count one for each fish that is really eaten, grow as soon as the count equals the size, and look for food with the new size.",
             "실제로 먹은 물고기만 한 마리씩 세고, 먹은 수가 크기와 같아지면 바로 키운 뒤, 바뀐 크기로 먹이를 찾으세요.")),
    "growth-again": RungWords(
        Text("The count starts again", "자라면 0부터 다시 세기"),
        Text("in the meals after the shark has grown", "한 번 자란 뒤에 더 먹을 때"),
        Text("The shark grows to size 3 at {second}, and then its count of meals starts again from 0. It needs three more to grow again and finds fewer, so the fish of size 3 at {cell} never becomes food.",
             "아기 상어는 {second}에서 크기가 3이 되고, 먹은 수는 0부터 다시 셉니다. 또 자라려면 세 마리를 더 먹어야 하는데 그만큼은 없으므로, {cell}에 있는 크기 3짜리 물고기는 끝까지 먹지 못합니다."),
        Text("set the count of meals back to 0 when the shark grows, and grow again only when it equals the new size.",
             "상어가 자랄 때 먹은 수를 0으로 되돌리고, 그 수가 새 크기와 같아졌을 때만 다시 키우세요.")),
    "growth-once": RungWords(
        Text("Growth is one size at a time", "크기는 한 번에 1씩"),
        Text("once the meal that makes it grow is one of several equally near", "자라게 되는 차례에 거리가 같은 먹이가 여럿일 때"),
        Text("For its second meal the shark has a choice, and eats only the fish at {second}. That one meal makes it size 3 and no more, so the fish of size 3 at {cell} never becomes food.",
             "두 번째 먹이는 후보가 여럿이지만 실제로 먹는 것은 {second}의 한 마리뿐입니다. 이때 크기는 3까지만 커지므로, {cell}에 있는 크기 3짜리 물고기는 끝까지 먹지 못합니다."),
        Text("only choose while you search. Count the meal and grow once, after the choice is final.",
             "탐색하는 동안에는 고르기만 하세요. 먹은 수를 세고 크기를 키우는 일은 먹이를 확정한 뒤에 한 번만 합니다.")),
    "opens": RungWords(
        Text("Growth opens walls", "자라면 열리는 길"),
        Text("once the grown shark must pass a fish that was a wall", "벽이던 물고기를 자란 뒤에 지나가야 할 때"),
        Text("The fish of size 3 at {cell} is a wall at first. After the second meal, at {second}, the shark has size 3 too, and from then on it swims through that cell.",
             "{cell}에 있는 크기 3짜리 물고기는 처음에는 벽입니다. 하지만 {second}에서 두 마리째를 먹으면 아기 상어도 크기가 3이 되어, 그때부터는 그 칸을 지나갈 수 있습니다."),
        Text("follow the fish that is out of reach at first. It must stay on the board, and be found by a search that knows the shark's new size.",
             "처음에는 갈 수 없는 물고기가 어떻게 되는지 따라가 보세요. 보드에 그대로 남아 있다가, 상어가 자란 뒤의 탐색에서 발견되어야 합니다.")),
    "growth-on": RungWords(
        Text("Three more make size 4", "세 마리 더 먹으면 크기 4"),
        Text("once the shark must grow a second time", "아기 상어가 두 번째로 자라야 할 때"),
        Text("Two meals make size 3, and three more make size 4. So after its fifth meal, and not before, the shark may eat the fish of size 3 at {cell}.",
             "두 마리를 먹으면 크기가 3, 세 마리를 더 먹으면 크기가 4입니다. 그래서 다섯 마리를 먹은 뒤에야 {cell}에 있는 크기 3짜리 물고기를 먹을 수 있습니다."),
        Text("grow each time that the count of meals equals the present size, and start the count again.",
             "먹은 수가 현재 크기와 같아질 때마다 키우고, 먹은 수는 0부터 다시 세세요.")),
    "any-size": RungWords(
        Text("Any food is as good", "먹이의 크기는 순서와 무관"),
        Text("once there is food of different sizes", "크기가 다른 먹이가 함께 있을 때"),
        Text("At size 3, fish of size 1 and of size 2 are both food. Their sizes have no say in the order: the shark goes by distance, then row, then column, so its third meal is at {third}.",
             "크기가 3이 되면 크기 1과 크기 2인 물고기가 모두 먹이입니다. 먹는 순서는 물고기의 크기와 상관없이 거리, 행, 열로만 정하므로 세 번째로는 {third}의 물고기를 먹습니다."),
        Text("treat all food alike, and choose only by (distance, row, column).",
             "먹을 수 있는 물고기는 크기를 가리지 말고 (거리, 행, 열)로만 고르세요.")),
    "long": RungWords(
        Text("Large boards, long ways", "큰 보드와 먼 길"),
        Text("once the board is large and the way is long", "보드가 크고 갈 길이 멀 때"),
        Text("This board is {side}×{side}, and its one small fish is {moves} moves away. No new rule is needed, only room and time: N goes up to 20, and a winding way can take over 200 moves.",
             "이 보드는 {side}×{side}이고, 하나뿐인 먹이까지 {moves}칸을 가야 합니다. 새로운 규칙은 없고 규모만 큽니다. N은 20까지 커질 수 있고, 구불구불한 길은 200칸을 넘기도 합니다."),
        Text("check that your arrays hold a 20×20 board, that your \"infinite\" distance is at least 400, and that a search queues each cell only once.",
             "배열이 20×20 보드를 담을 수 있는지, 거리의 초깃값(INF)이 400 이상인지, 탐색 한 번에 각 칸이 큐에 한 번만 들어가는지 확인하세요.")),
    "many": RungWords(
        Text("Size goes past 9", "9보다 커져도 계속"),
        Text("once the shark eats so many fish that it grows past size 9", "아기 상어의 크기가 9를 넘을 만큼 많이 먹을 때"),
        Text("After 44 meals the shark has size 10: its size has no cap. The 9 on the board only marks its start, so even then it is no fish to eat.",
             "44마리를 먹으면 아기 상어의 크기는 10이 됩니다. 크기에는 상한이 없습니다. 보드의 9는 처음 위치를 나타낼 뿐이어서, 그때도 먹이가 아닙니다."),
        Text("keep the shark's position and size in variables, leave no 9 on the board, and set no cap on meals or size.",
             "상어의 위치와 크기는 변수에 두고 보드에는 9를 남기지 마세요. 먹는 횟수나 크기에 상한을 두어서도 안 됩니다.")),
}

# By the verdict on the board that is shown.
CONCLUSIONS = {
    "wrong-answer": Text("{subject} is wrong {when}.", "{subject} {when} 답이 틀립니다."),
    "runtime-error": Text("{subject} crashes {when}.", "{subject} {when} 실행 중에 오류가 납니다."),
    "time-limit": Text("{subject} does not end in time {when}.", "{subject} {when} 제한 시간 안에 끝나지 않습니다."),
    "memory-limit": Text("{subject} runs out of memory {when}.", "{subject} {when} 메모리가 바닥납니다."),
    "output-limit": Text("{subject} writes too much {when}.", "{subject} {when} 너무 많이 출력합니다."),
}
YOUR_PROGRAM = Text("Your program", "내 프로그램은")
BEHIND_A_SLIP = Text("With that put right, it", "이것을 고친 사본은")
BEHIND_THE_BUILD = Text("Once that is put right and it builds, it", "그 부분을 고쳐서 빌드한 사본은")
RIGHT_BUT_FOR_THAT = Text("{subject} passes every test.", "{subject} 모든 테스트를 통과합니다.")
PAST_THE_LADDER = Text("on the board below, though it is right on the small boards for all {count} rules",
                       "규칙 {count}개를 하나씩 확인하는 작은 보드는 모두 맞히지만, 아래 반례에서는")
MORE_RULES = Text("{count} more rules come after this one", "이 뒤로 규칙 {count}개가 더 있습니다")
ONE_MORE_RULE = Text("1 more rule comes after this one", "이 뒤로 규칙 1개가 더 있습니다")
NOW_RIGHT = Text("{rule}: now right.", "{rule}: 이제 맞습니다.")
RIGHT_HERE = Text("Right here: {expected}", "맞는 보드: 답 {expected}")
WRONG_HERE = Text("Wrong here: the answer is {expected}, and {what}", "틀리는 보드: 답은 {expected}인데, {what}")
WHY = Text("Why: {why}", "이유: {why}")
NEXT = Text("Next: {step}", "다음 할 일: {step}")
WORK_IT_BY_HAND = Text("play this board by hand, then print what your shark does after each meal to standard error, and compare.",
                       "이 보드를 손으로 풀어 본 다음, 한 마리 먹을 때마다 상어의 상태를 표준 에러로 출력해서 비교해 보세요.")
MAKE_THE_CHANGE = Text("make this change, and judge again.", "위와 같이 고친 뒤 다시 채점해 보세요.")
PUT_IT_RIGHT = Text("put right what is said above, and judge again.", "위에서 말한 부분을 고친 뒤 다시 채점해 보세요.")
MAKE_IT_BUILD = Text("put the compiler's first error right, and judge again.", "컴파일러의 첫 번째 오류부터 고친 뒤 다시 채점해 보세요.")
STOP_THE_CRASH = Text("play this board by hand as far as that line, and see which value is not what you meant.",
                      "이 보드로 그 줄까지 손으로 따라가면서, 의도와 다른 값이 무엇인지 찾아보세요.")
JUDGE_IN_FULL = Text("compare what it printed with the right meals; or judge it without this board, to get the first rule that it breaks.",
                     "출력된 내용을 올바른 순서와 비교해 보세요. 보드를 지정하지 않고 채점하면 처음으로 틀리는 규칙을 알려 드립니다.")
TRY_THE_USUAL_FIX = Text("see whether the usual fix of that mistake fits your program. {fix}", "이 실수의 일반적인 해결법이 내 프로그램에도 맞는지 확인해 보세요. {fix}")
MAKE_IT_FASTER = Text("do less work for each meal: one BFS that visits each cell once, and copies nothing for each cell, is fast enough.",
                      "한 마리를 먹을 때 하는 일을 줄이세요. 칸마다 복사하는 것 없이 각 칸을 한 번씩만 방문하는 BFS 한 번이면 충분히 빠릅니다.")
SEE_A_SOLUTION = Text("If you are stuck, `babyshark solution {language}` prints a whole solution.",
                      "막히면 `babyshark solution {language}` 명령으로 전체 풀이를 볼 수 있습니다.")
PAGE = {"ladder": Text("The rules, from the simplest", "쉬운 것부터 나열한 규칙")}
STATES = {
    True: Text("right", "맞음"),
    False: Text("the first that is broken", "처음으로 틀린 규칙"),
    None: Text("not known yet", "아직 알 수 없음"),
}
