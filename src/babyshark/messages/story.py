"""The words of an explanation and of the replay page."""

from . import Text

# fmt: off
TITLE = Text("Baby Shark", "아기 상어")
MEAL = Text("Meal", "순서")
CELL = Text("Cell", "위치")
FISH = Text("Fish", "물고기")
DISTANCE = Text("Distance", "거리")
SECONDS = Text("Seconds", "시간")
SIZE = Text("Size", "크기")
GROWTH = Text("To grow", "먹은 수")
TIE = Text("Tie", "같은 거리")
THE_RULES = Text("The rules", "올바른 규칙")
THE_MISTAKE = Text("The mistake: {name}", "실수: {name}")
BY_THE_RULES = Text("By the rules: ", "규칙대로라면: ")
WITH_THE_MISTAKE = Text("With the mistake: ", "이 실수를 하면: ")

START = Text("The shark starts at {cell}, at size {size}.",
             "아기 상어는 {cell}에서 시작합니다. 처음 크기는 {size}입니다.")
TIE_BREAKS = {
    "top": Text("with {ties}: the top one wins", "{ties}: 더 위쪽이 먼저"),
    "left": Text("with {ties}: same row, so the left one wins", "{ties}: 같은 행이므로 더 왼쪽이 먼저"),
    "top-left": Text("with {ties}: the top row wins, then its left one", "{ties}: 더 위쪽, 그중 더 왼쪽이 먼저"),
}
REASONS = {
    "nearest": Text("The fish at {cell} is the nearest food, at distance {distance}.",
                    "가장 가까운 먹이는 거리가 {distance}인 {cell}의 물고기입니다."),
    "top": Text("{count} fish tie at distance {distance}. {cell} wins because it is the top one.",
                "거리가 {distance}인 먹이가 {count}마리입니다. 그중 가장 위에 있는 {cell}의 물고기를 먹습니다."),
    "left": Text("{count} fish tie at distance {distance}, in one row. {cell} wins because it is the left one.",
                 "거리가 {distance}인 먹이 {count}마리가 같은 행에 있습니다. 가장 왼쪽인 {cell}의 물고기를 먹습니다."),
    "top-left": Text("{count} fish tie at distance {distance}. {cell} wins: it is in the top row, and the left one there.",
                     "거리가 {distance}인 먹이가 {count}마리입니다. 가장 위쪽 행에서 가장 왼쪽인 {cell}의 물고기를 먹습니다."),
    "mistake": Text("This mistake takes {cell} and counts {distance} s.",
                    "이 실수를 하면 {cell}의 물고기를 먹고 {distance}초를 더합니다."),
}
GROWS = Text("The shark grows to size {size}.", "아기 상어가 자라서 크기는 이제 {size}입니다.")
STOPS = {
    "no-fish": Text("The shark stops: no fish is left.",
                    "남은 물고기가 없어서 멈춥니다."),
    "too-big": Text("The shark stops: every fish left is too big to eat at size {size}.",
                    "아기 상어(크기 {size})가 먹을 수 있는 작은 물고기가 없어서 멈춥니다."),
    "unreachable": Text("The shark stops: the food at {cells} is walled off.",
                        "먹을 수 있는 물고기가 {cells}에 있지만 길이 막혀서 멈춥니다."),
    "gives-up": Text("It stops, although there is food within reach.",
                     "갈 수 있는 먹이가 남았는데도 멈춥니다."),
    "never-ends": Text("It never gives an answer.",
                       "끝나지 않아 답을 내지 못합니다."),
    "goes-on": Text("It goes on for many more meals than there are fish.",
                    "물고기 수보다 훨씬 많이 먹으며 계속됩니다."),
}
AND_MORE = Text("{cells} and {count} more", "{cells} 외 {count}곳")
ANSWER = Text("Answer: {seconds}", "답: {seconds}")
PRINTS = Text("It prints {seconds}.", "출력: {seconds}")
LEGEND = Text("@ shark   * its path   ! tied fish   . water",
              "@ 아기 상어   * 지나온 길   ! 같은 거리의 물고기   . 빈칸")

OTHER_FISH = Text("At meal {meal}, from {shark} at size {size}, the rules take {right}, at distance {distance}; this mistake takes {wrong}.",
                  "{meal}번째 먹이부터 정답과 달라집니다. {shark}에 있는 크기 {size}의 아기 상어는 거리가 {distance}인 {right}의 물고기를 먹어야 하는데, 이 실수를 하면 {wrong}의 물고기를 먹습니다.")
OTHER_SECONDS = Text("At meal {meal} both take {right}, but the rules count {distance} s and this mistake counts {wrong} s.",
                     "{meal}번째 먹이부터 정답과 달라집니다. 둘 다 {right}의 물고기를 먹지만, {distance}초를 더해야 하는데 이 실수를 하면 {wrong}초를 더합니다.")
OTHER_SIZE = Text("After meal {meal} the shark's size is {right} by the rules, and {wrong} with this mistake.",
                  "{meal}번째 먹이를 먹은 뒤부터 정답과 달라집니다. 규칙대로라면 크기는 {right}인데, 이 실수를 하면 {wrong}입니다.")
ENDS_EARLY = Text("At meal {meal}, from {shark} at size {size}, the rules take {right}, at distance {distance}; this mistake gets no further.",
                  "{meal}번째 먹이부터 정답과 달라집니다. {shark}에 있는 크기 {size}의 아기 상어는 거리가 {distance}인 {right}의 물고기를 먹어야 하는데, 이 실수를 하면 더 나아가지 못합니다.")
EATS_MORE = Text("By the rules there is no meal {meal}; this mistake goes on and takes {wrong}.",
                 "규칙대로라면 {meal}번째 먹이는 없는데, 이 실수를 하면 {wrong}에서 또 먹습니다.")
FAILS_TO_STOP = Text("By the rules there is no meal {meal} and the shark stops; this mistake never gives an answer.",
                     "규칙대로라면 {meal}번째 먹이를 찾지 못해 여기서 멈춰야 하는데, 이 실수를 하면 답을 내지 못합니다.")
NO_PARTING = Text("On this board the mistake does not show: it has the same meals as the rules.",
                  "이 보드에서는 실수가 드러나지 않습니다. 먹는 순서가 올바른 규칙과 같습니다.")
TOO_LARGE = Text("this board is {size}×{size}, and the largest that can be drawn is {limit}×{limit}. Plain babyshark explain, and explain --json, take any board.",
                 "이 보드는 {size}×{size}인데, 그림은 {limit}×{limit}까지만 그릴 수 있습니다. --boards 없는 babyshark explain이나 explain --json은 모든 보드에 쓸 수 있습니다.")

FIX = Text("Fix: {fix}", "고치는 법: {fix}")
WITNESS = Text("Smallest known board:", "알려진 가장 작은 반례:")
VARIANTS = Text("Variants, for --mistake {name}:VARIANT: {variants}", "변형(--mistake {name}:변형): {variants}")

PAGE = {
    "meal": MEAL, "cell": CELL, "distance": DISTANCE, "seconds": SECONDS, "size": SIZE, "growth": GROWTH,
    "tie": Text("a tie", "같은 거리의 먹이"),
    "grows": GROWS,
    "meals": Text("Meals", "먹은 순서"),
    "start": Text("Start", "시작"),
    "board": Text("The board", "보드"),
    "play": Text("Play", "재생"),
    "pause": Text("Pause", "일시 정지"),
    "back": Text("Previous meal", "이전 먹이"),
    "forward": Text("Next meal", "다음 먹이"),
    "speed": Text("Speed", "속도"),
    "food": Text("food", "먹을 수 있음"),
    "pass": Text("same size: swim through", "같은 크기: 지나가기만"),
    "wall": Text("bigger: a wall", "더 큼: 못 지나감"),
    "keys": Text("Space: play · ← → Home End: step · + −: speed", "Space: 재생 · ← → Home End: 이동 · + −: 속도"),
    "theme": Text("Light or dark", "밝게/어둡게"),
    **REASONS,
}
