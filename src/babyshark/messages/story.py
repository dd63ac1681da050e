"""These are the words of an explanation and of the replay page."""

from . import Text

# fmt: off
CARDINALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
KOREAN_COUNTS = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열")


def cardinal(n: int) -> Text:
    """Returns a count to stand before a noun. A Korean word brings its own space: 두 마리, but 12마리."""
    return Text(CARDINALS[n - 1], KOREAN_COUNTS[n - 1] + " ") if 1 <= n <= 10 else Text(str(n), str(n))


def ordinal(n: int) -> Text:
    """Returns such words as 1st and 첫 번째, or 12th and 12번째."""
    suffix = "th" if n % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
    return Text(f"{n}{suffix}", "첫 번째" if n == 1 else f"{cardinal(n).ko}번째")


TITLE = Text("Baby Shark", "아기 상어")
MEAL = Text("Meal", "순서")
CELL = Text("Cell", "위치")
FISH = Text("Fish", "물고기")
DISTANCE = Text("Distance", "거리")
SECONDS = Text("Seconds", "시간")
SIZE = Text("Size", "크기")
GROWTH = Text("To grow", "먹은 수")
TIE = Text("Tie", "같은 거리")
CLOCK = Text("{seconds} s", "{seconds}초")
AT_SIZE = Text("size {size}", "크기 {size}")
STOPPED = Text("stops", "멈춤")
NO_ANSWER = Text("no answer", "답 없음")
TITLES = {
    "rules": Text("The rules", "정답"),
    "mistake": Text("The mistake: {name}", "실수: {name}"),
    "program": Text("Your shark", "내 상어"),
}
LEADS = {
    "rules": Text("By the rules: ", "규칙대로라면: "),
    "mistake": Text("With the mistake: ", "이 실수를 하면: "),
    "program": Text("Your shark: ", "내 상어: "),
}

START = Text("The shark starts at {cell}, at size {size}.",
             "아기 상어는 {cell}에서 시작합니다. 처음 크기는 {size}입니다.")
START_UNSIZED = Text("The shark starts at {cell}.", "아기 상어는 {cell}에서 시작합니다.")
START_UNSEEN = Text("Where it starts was not seen.", "시작 위치는 확인하지 못했습니다.")
A_MISTAKE = Text("A known mistake", "알려진 실수")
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
    "program": Text("Your shark takes {cell}.", "내 상어는 {cell} 칸을 고릅니다."),
}
GROWS = Text("It then grows to size {size}; the board still shows what it saw at size {before}.",
             "먹고 나서 자랐으므로 이제 크기는 {size}입니다. 보드는 크기가 {before}일 때의 모습입니다.")
STOPS = {
    "no-fish": Text("The shark stops: no fish is left.",
                    "남은 물고기가 없어서 멈춥니다."),
    "too-big": Text("The shark stops: every fish left is too big to eat at size {size}.",
                    "아기 상어(크기 {size})보다 작은 물고기가 없어서 멈춥니다."),
    "unreachable": Text("The shark stops: the food at {cells} is walled off.",
                        "먹을 수 있는 물고기가 {cells}에 있지만 길이 막혀서 멈춥니다."),
    "gives-up": Text("It stops, although there is food within reach.",
                     "먹으러 갈 수 있는 물고기가 남았는데도 멈춥니다."),
    "never-ends": Text("It never gives an answer.",
                       "끝나지 않아 답을 내지 못합니다."),
    "goes-on": Text("It goes on for many more meals than there are fish.",
                    "물고기 수보다 훨씬 많이 먹고도 멈추지 않습니다."),
    "ends": Text("The program ends.", "프로그램이 끝납니다."),
    "crashes": Text("The program crashes.", "프로그램이 런타임 에러로 끝납니다."),
}
AND_MORE = Text("{cells} and {count} more", "{cells} 외 {count}곳")
ANSWER = Text("Answer: {seconds}", "답: {seconds}")
PRINTS = Text("It prints {seconds}.", "출력: {seconds}")
LEGEND = Text("@ shark   * its path   ! tied fish   . water",
              "@ 아기 상어   * 지나온 길   ! 같은 거리의 물고기   . 빈칸")

OTHER_FISH = Text("At meal {meal}, from {shark} at size {size}, the rules take {right}, at distance {right_distance}; this mistake takes {wrong}.",
                  "{nth} 먹이부터 정답과 달라집니다. {shark}에 있는 크기 {size}의 아기 상어는 거리가 {right_distance}인 {right}의 물고기를 먹어야 하는데, 이 실수를 하면 {wrong}의 물고기를 먹습니다.")
OTHER_SECONDS = Text("At meal {meal} both take {right}, but the rules count {right_distance} s and this mistake counts {wrong_distance} s.",
                     "{nth} 먹이부터 정답과 달라집니다. 둘 다 {right}의 물고기를 먹지만, {right_distance}초를 더해야 하는데 이 실수를 하면 {wrong_distance}초를 더합니다.")
OTHER_SIZE = Text("After meal {meal} the shark's size is {right_size} by the rules, and {wrong_size} with this mistake.",
                  "{nth} 먹이를 먹은 뒤부터 정답과 달라집니다. 규칙대로라면 크기는 {right_size}인데, 이 실수를 하면 {wrong_size}입니다.")
ENDS_EARLY = Text("At meal {meal}, from {shark} at size {size}, the rules take {right}, at distance {right_distance}; this mistake gets no further.",
                  "{nth} 먹이부터 정답과 달라집니다. {shark}에 있는 크기 {size}의 아기 상어는 거리가 {right_distance}인 {right}의 물고기를 먹어야 하는데, 이 실수를 하면 더 나아가지 못합니다.")
EATS_MORE = Text("By the rules there is no meal {meal}; this mistake goes on and takes {wrong}.",
                 "규칙대로라면 {nth} 먹이는 없는데, 이 실수를 하면 {wrong}에서 또 먹습니다.")
FAILS_TO_STOP = Text("By the rules there is no meal {meal} and the shark stops; this mistake never gives an answer.",
                     "규칙대로라면 {nth} 먹이를 찾지 못해 여기서 멈춰야 하는데, 이 실수를 하면 답을 내지 못합니다.")
NO_DIVERGENCE = Text("On this board the mistake does not show: it has the same meals as the rules.",
                  "이 보드에서는 실수가 드러나지 않습니다. 먹는 순서가 올바른 규칙과 같습니다.")

# To the learner, in three parts: where, what the rules do, and what their shark did.
LEAVES = Text("Your shark goes wrong at meal {meal}.", "내 상어는 {nth} 먹이에서 틀립니다.")
STARTS_ELSEWHERE = Text("Your shark starts in the wrong cell. The 9 is at {right}, and yours starts at {wrong}.",
                        "내 상어는 시작 위치부터 틀립니다. 9는 {right}에 있는데, 내 상어는 {wrong}에서 출발합니다.")
MOVE, MOVES = Text("1 move", "1칸"), Text("{count} moves", "{count}칸")
RULES_TAKE = Text("From {shark}, at size {size}, the rules take {right}, {right_moves} away.",
                  "{shark}에서 크기가 {size}일 때, 규칙대로라면 {right_moves} 거리에 있는 {right}의 물고기를 먹습니다.")
RULES_STOP = Text("From {shark}, at size {size}, no food can be reached, so the rules stop.",
                  "{shark}에서 크기가 {size}일 때, 먹으러 갈 수 있는 물고기가 없으므로 멈춰야 합니다.")
RULES_BREAK_TIE = {
    name: Text("From {shark}, at size {size}, {tied} fish are {right_moves} away. The rules take {right}, " + en + ".",
               "{shark}에서 크기가 {size}일 때, {right_moves} 거리에 먹이가 {tied}마리 있습니다. 규칙대로라면 " + ko + " {right}의 물고기를 먹습니다.")
    for name, en, ko in [("top", "the top one", "가장 위에 있는"), ("left", "the left one", "가장 왼쪽에 있는"),
                         ("top-left", "the left one of the top ones", "가장 위, 그중 가장 왼쪽에 있는")]
}
RULES_COUNT = Text("It rightly takes {right}, {right_moves} from {shark}, which brings the time to {right_seconds} s.",
                   "{right}의 물고기를 먹는 것은 맞습니다. {shark}에서 {right_moves} 거리이므로 시간은 {right_seconds}초가 되어야 합니다.")
RULES_GROW = Text("It rightly takes {right}. That makes {size} fish eaten at size {size}, so by the rules it grows to {right_size}.",
                  "{right}의 물고기를 먹는 것은 맞습니다. 크기가 {size}일 때 {size}마리를 먹었으므로 크기가 {right_size}까지 커져야 합니다.")
RULES_KEEP_SIZE = Text("It rightly takes {right}. That makes only {eaten} fish eaten at size {size}, so by the rules it does not grow yet.",
                       "{right}의 물고기를 먹는 것은 맞습니다. 크기가 {size}일 때 먹은 물고기가 {eaten}마리뿐이므로 아직 자라면 안 됩니다.")
YOURS = {
    "tie": Text("Yours took {wrong}.", "내 상어는 {wrong}의 물고기를 먹었습니다."),
    "no-fish": Text("Yours took {wrong}, where there is no fish.", "내 상어는 물고기가 없는 {wrong} 칸을 먹이로 골랐습니다."),
    "own-start": Text("Yours took {wrong}, the shark's start, where there is no fish.", "내 상어는 처음 위치인 {wrong} 칸을 먹이로 골랐습니다. 그 칸은 빈칸입니다."),
    "eaten": Text("Yours took {wrong}, where it has had a meal already.", "내 상어는 이미 먹은 {wrong}에서 또 먹었습니다."),
    "too-big": Text("Yours took {wrong}, whose fish is of size {fish}: by the rules that is no food yet.",
                    "내 상어는 {wrong}의 물고기(크기 {fish})를 먹었습니다. 규칙대로라면 아직 먹을 수 없습니다."),
    "unreachable": Text("Yours took {wrong}, which by the rules is walled off by bigger fish.",
                        "내 상어는 {wrong}의 물고기를 먹었습니다. 규칙대로라면 더 큰 물고기에 막혀 갈 수 없는 곳입니다."),
    "farther": Text("Yours took {wrong}, which by the rules is {wrong_moves} away.", "내 상어는 {wrong}의 물고기를 먹었습니다. 규칙대로라면 {wrong_moves} 거리입니다."),
    "stops": Text("Your program ends without this meal.", "내 프로그램은 이 물고기를 먹지 않고 끝납니다."),
    "crashes": Text("Your program crashed there.", "내 프로그램은 여기서 런타임 에러가 났습니다."),
    "goes-on": Text("Yours goes on for many more meals than there are fish.", "내 상어는 물고기 수보다 훨씬 많이 먹습니다."),
    "no-answer": Text("Your program gets no further, and never gives an answer.", "내 프로그램은 여기서 더 나아가지 못하고 답을 내지 못합니다."),
}
SAME_MEALS = Text("Your shark eats the same fish as the rules, in the same order.", "내 상어가 먹는 물고기와 그 순서는 규칙과 같습니다.")

TOO_LARGE = Text("this board is {size}×{size}, and the largest that can be drawn is {limit}×{limit}. Plain babyshark explain, and explain --json, take any board.",
                 "이 보드는 {size}×{size}인데, 그림은 {limit}×{limit}까지만 그릴 수 있습니다. --boards 없는 babyshark explain이나 explain --json은 모든 보드에 쓸 수 있습니다.")

MEANING = Text("{does}", "{title}. {does}")
FIX = Text("Fix: {fix}", "고치는 법: {fix}")
WITNESS = Text("Smallest known board:", "알려진 가장 작은 반례:")
VARIANTS = Text("Variants, for --mistake {name}:VARIANT: {variants}", "변형(--mistake {name}:변형): {variants}")

EATEN = Text("Eaten at this size", "이 크기에서 먹은 수")
AT_START = Text("Start", "시작")
GO_TO = Text("Show meal {meal}", "{nth} 먹이 보기")
KEYS = Text("Space: play · ← → Home End: step · + −: speed", "Space: 재생 · ← → Home End: 이동 · + −: 속도")
KEY = {
    "food": Text("smaller: food", "더 작음: 먹이"),
    "pass": Text("same size: swim through", "같은 크기: 지나가기만 가능"),
    "fish": Text("a fish, where your shark's size was not seen", "물고기(내 상어의 크기를 확인하지 못함)"),
    "leap": Text("from one meal to the next; the way was not seen", "다음 먹이로 이동(지나간 길은 확인하지 못함)"),
    "wall": Text("bigger: a wall", "더 큼: 못 지나감"),
    "distance": Text("moves from the shark's last stop", "직전 위치에서의 거리"),
    "winner": Text("the fish it takes", "고른 먹이"),
    "rival": Text("food just as near, or walled off at the end", "거리가 같은 먹이, 또는 끝내 못 가는 먹이"),
    "tied": Text("a meal chosen from a tie", "거리가 같은 먹이 중에서 고름"),
}
STILL_KEY = {  # by sprite
    "clock": Text("at the top: seconds, meals, final size", "맨 위: 걸린 시간, 먹은 수, 마지막 크기"),
    "shark": Text("where the shark starts", "아기 상어가 출발한 칸"),
    "arrow-route": Text("the way it swims", "헤엄친 방향"),
    "stop-route": Text("meals, in the order eaten", "먹은 순서"),
    "pass": Text("a fish left over, with its size", "남은 물고기와 그 크기"),
}
# What the page's scripts say for themselves.
PAGE = {
    "meal": MEAL,
    "grows": GROWS,
    "grown": Text("It then grows to size {size}.", "그리고 크기가 {size}까지 커집니다."),
    "growth": Text("{eaten} of {size}", "{eaten}/{size}"),
    "meals": Text("Meals", "먹은 순서"),
    "board": Text("The board", "보드"),
    "play": Text("Play", "재생"),
    "pause": Text("Pause", "일시 정지"),
    "back": Text("Previous meal", "이전 먹이"),
    "forward": Text("Next meal", "다음 먹이"),
    "speed": Text("Speed", "속도"),
    "theme": Text("Light or dark", "밝게/어둡게"),
    **REASONS,
}
