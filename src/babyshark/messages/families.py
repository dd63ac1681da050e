"""These sentences say what each family of test boards catches."""

from . import Text

# fmt: off
SMALLEST = Text("The smallest boards, where every move is next to an edge.",
                "거의 모든 칸이 가장자리인 가장 작은 보드입니다.")
TIES = Text("Several fish equally far away: the top one wins, then the left one.",
            "거리가 같은 물고기가 여럿입니다. 가장 위, 그다음 가장 왼쪽을 골라야 합니다.")
DETOURS = Text("Big fish in the way, so the distance is longer than it looks.",
               "큰 물고기가 길을 막아서 보기보다 멀리 돌아가야 합니다.")
EQUAL_SIZE = Text("Fish of the shark's own size, to swim through and not to eat.",
                  "아기 상어와 크기가 같은 물고기는 지나갈 수만 있고 먹을 수는 없습니다.")
GROWTH = Text("Fish of every size, so the shark must grow at exactly the right meal.",
              "여러 크기의 물고기가 있어서 크기가 커지는 시점이 정확해야 합니다.")
WALLED_OFF = Text("An edible fish that cannot be reached.",
                  "먹을 수 있는 크기이지만 갈 수 없는 물고기가 있습니다.")
THROUGH_THE_START = Text("The only way on leads back through the shark's start.",
                         "아기 상어가 처음 있던 칸을 다시 지나가야 합니다.")
PAST_SIZE_NINE = Text("So many meals that the shark outgrows the 9 that marks it (from N = 7).",
                      "아기 상어의 크기가 9를 넘을 만큼 많이 먹습니다(N ≥ 7).")
EMPTY = Text("Nothing to eat at all.",
             "먹을 수 있는 물고기가 하나도 없습니다.")
FULL = Text("A small fish in every cell: the most meals possible.",
            "모든 칸에 작은 물고기가 있어서 먹는 횟수가 가장 많습니다.")
LONGEST_ROUTE = Text("A long, winding corridor, for an \"infinite\" distance that is too small.",
                     "길고 구불구불한 통로입니다. 거리의 초깃값(INF)이 너무 작으면 틀립니다.")
OPEN_WATER = Text("One fish far across open water, which punishes a search that visits cells twice.",
                  "빈 바다 건너편에 물고기가 하나 있습니다. 같은 칸을 여러 번 방문하면 시간이 초과됩니다.")
DENSE = Text("No water, and mostly small fish.",
             "빈칸이 없고 대부분 작은 물고기입니다.")
MIXED = Text("Water and fish of every size.",
             "빈칸과 여러 크기의 물고기가 섞여 있습니다.")
SPARSE = Text("Mostly water, with long swims between meals.",
              "대부분 빈칸이어서 먹이 사이의 거리가 멉니다.")
TIE_BREAKS = Text("Ties of every shape, for a comparison that is right only most of the time.",
                  "거리가 같은 물고기가 여러 모양으로 놓여 있습니다. 비교 조건이 조금만 어긋나도 틀립니다.")
FAR_TIES = Text("Ties far away, where rows, columns and distances run to two digits.",
                "거리가 같은 물고기가 멀리 있어서 행, 열, 거리가 두 자리 수가 됩니다.")
CROWDED_TIES = Text("Many fish in one tie, every one of which must be compared.",
                    "거리가 같은 물고기가 아주 많습니다. 하나도 빠짐없이 비교해야 합니다.")
LATE_GROWTH = Text("Few fish to spare, for a slip at one size of shark or of fish.",
                   "먹이가 빠듯해서, 특정 크기에서만 생기는 실수도 드러납니다.")
EDGES = Text("Meals and routes along every edge and in every corner.",
             "가장자리와 모서리를 지나다니며 먹습니다. 범위 검사가 정확해야 합니다.")
LIMITS = Text("Long swims, wide searches and many meals, for an array or a bound that is too small.",
              "이동 거리, 탐색 범위, 먹는 횟수가 큽니다. 배열 크기나 상한이 모자라면 틀립니다.")
RANDOM = Text("Random boards of varied density, for whatever the others miss.",
              "다른 테스트가 놓친 것을 찾는 무작위 보드입니다.")
