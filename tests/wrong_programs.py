"""For each mistake, an edit of programs/shark.cpp that makes it. They share no code with the models."""

SORT, STOP, EAT = "sort(food.begin(), food.end());", "if (food.empty()) break;", "sea[r][c] = 0;\n        row"
FOUND, SEARCH = "food.push_back({d, r, c});", "food.clear();"
KEEP_NINE = {"col = c; sea[r][c] = 0; }": "col = c; }"}
EDIBLE = "int edible = 0; for (auto& line : sea) for (int f : line) edible += 0 < f && f < size;"
EACH_CELL = "for (int r = 0; r < n; r++) for (int c = 0; c < n; c++)"
UP_DOWN_LEFT_RIGHT = {"{-1, 0, 0, 1}, dc[] = {0, -1, 1, 0}": "{-1, 1, 0, 0}, dc[] = {0, 0, -1, 1}"}
MARK_ON_POP = {"dist[nr][nc] = d + 1;": "", "todo.pop();": "todo.pop(); dist[r][c] = d;"}
STRAIGHT = "abs(f[1] - row) + abs(f[2] - col)"


def sorted_by(key, first="f[0]"):
    return {SORT: f"auto key = [&](auto f) {{ return tuple({first}, {key}); }};"
                  "stable_sort(food.begin(), food.end(), [&](auto a, auto b) { return key(a) < key(b); });"}  # fmt: skip


def unreachable_at(distance):
    add = f"{EACH_CELL} if (0 < sea[r][c] && sea[r][c] < size && dist[r][c] < 0) food.push_back({{{distance}, r, c}});"
    return {STOP: add + STOP}


WRONG_CPP = {
    "first-found": {SORT: ""},
    "left-first": sorted_by("f[2], f[1]"),
    "bottom-first": sorted_by("-f[1], f[2]"),
    "right-first": sorted_by("f[1], -f[2]"),
    "start-is-wall": KEEP_NINE,
    "start-is-food": {**KEEP_NINE, "> size) continue": "> size && sea[nr][nc] != 9) continue"},
    "shark-as-nine": {EAT: "sea[row][col] = 0; sea[r][c] = 9; row"},
    "endless-on-unreachable": {STOP: EDIBLE + "if (!edible) break; if (food.empty()) continue;"},
    "stops-at-unreachable": {STOP: EDIBLE + "if (!edible || edible > (int)food.size()) break;"},
    "count-not-reset": {"size++; eaten = 0;": "size++;"},
    "grows-every-meal": {"++eaten == size": "++eaten"},
    "starts-at-1": {"size = 2": "size = 1"},
    "through-bigger": {"push_back({d,": "push_back({abs(r - row) + abs(c - col),"},
    "counts-straight-line": {"seconds += d;": "seconds += abs(r - row) + abs(c - col);"},
    "visited-on-pop": MARK_ON_POP,
    "equal-blocks": {"sea[nr][nc] > size": "sea[nr][nc] >= size"},
    "eats-equal": {"sea[r][c] < size": "sea[r][c] <= size"},
    "counts-meals": {"seconds += d;": "seconds++;"},
    "stale-candidates": {SEARCH: "", "seconds += d;": "seconds += d; food.erase(food.begin());"},
    "row-alone": {**UP_DOWN_LEFT_RIGHT, **sorted_by("f[1]")},
    "compares-previous-cell": {
        **UP_DOWN_LEFT_RIGHT,
        FOUND: ";",
        "dist[nr][nc] = d + 1;": "dist[nr][nc] = d + 1; if (0 < sea[nr][nc] && sea[nr][nc] < size)"
        " if (food.empty() || array{d + 1, r, c} < food[0]) food = {{d + 1, nr, nc}};",
    },
    "counts-candidates": {
        SEARCH: SEARCH + "int choices = 0;",
        FOUND: "if (food.empty() || array{d, r, c} < food[0]) food = {{d, r, c}}, choices++;",
        "size++;": "size += choices;",
    },
    "straight-line-ties": sorted_by(f"{STRAIGHT}, f[1], f[2]"),
    "chooses-by-straight-line": sorted_by("f[1], f[2]", first=STRAIGHT),
    "smaller-first": sorted_by("sea[f[1]][f[2]], f[1], f[2]"),
    "unreachable-wins": unreachable_at(-1),
    "small-infinity": {"seconds += d;": "if (d >= 99) break; seconds += d;"},
    "never-moves": {"row = r; col = c;\n": "\n"},
    "grows-late": {"++eaten == size": "eaten++ == size"},
    "never-grows": {SEARCH: SEARCH + "eaten = 0;"},
}

# Other forms that a mistake takes in real programs, by the model that each must be named as.
OTHER_FORMS = {
    "endless-on-unreachable:any-food": {STOP: EDIBLE + "if (edible > (int)food.size()) abort();" + STOP},
    "endless-on-unreachable:any-fish": {
        STOP: EACH_CELL + "if (sea[r][c]) { bool beside = false; for (int k = 0; k < 4; k++) {"
        " unsigned a = r + dr[k], b = c + dc[k]; beside |= a < 20 && b < 20 && dist[a][b] >= 0; }"
        " if (!beside) abort(); }" + STOP
    },
    "unreachable-wins:zero": unreachable_at(0),
    "smaller-first:anywhere": sorted_by("f[0], f[1], f[2]", first="sea[f[1]][f[2]]"),
}
