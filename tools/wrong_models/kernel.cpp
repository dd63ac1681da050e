// Plays a Model on a board. It shares nothing with the package. simulator.py declares Model, from model.py.
#include <algorithm>
#include <cstdlib>

namespace {

constexpr Model RIGHT;
const int SIDE = 22;  // room for a strip beyond each edge

struct Place { int row, col, distance, met; const Place* parent; };

int sign(int number) { return (number > 0) - (number < 0); }
int append_digits(int head, int tail) { return head * (tail < 10 ? 10 : 100) + tail; }

// Appends a number's digits as base-11 "letters"; `padded` then makes the words sort as text does.
int spell(int word, int number) { return (number < 10 ? word : spell(word, number / 10)) * 11 + number % 10 + 1; }
int padded(int word) { return word < 11 * 11 * 11 ? padded(word * 11) : word; }

struct Game {
    int n, row, col, start_row, start_col, size = 2, eaten = 0, meals = 0, seconds = 0;
    bool marked = true;  // whether the start still has its mark
    unsigned route = 0;  // a hash of the meals
    double strain = 0;   // how near the game has come to a limit, from 0 to 1
    int searches = 0, found = 0;
    short sea[SIDE][SIDE] = {}, number[SIDE][SIDE] = {}, seen[SIDE][SIDE] = {};
    Place queue[SIDE * SIDE], food[4 * SIDE * SIDE];

    Game(int n, const char* cells) : n(n) {
        for (int cell = 0, fish = 0; cell < n * n; cell++) {
            int r = cell / n, c = cell % n;
            if (cells[cell] == 9) row = start_row = r, col = start_col = c;
            else if ((at(r, c) = cells[cell])) number[r + 1][c + 1] = ++fish;
        }
    }

    short& at(int r, int c) { return sea[r + 1][c + 1]; }

    bool over(int used, int limit) {
        if (limit == RIGHT.most_meals) return false;  // unlimited
        strain = std::max(strain, std::min(1.0, double(used) / (limit + 1)));
        return used > limit;
    }

    static bool treats(const Model& m, Treatment how, int fish) {
        return m.treatment == how && m.fish == fish;
    }

    static bool heads(const Model& m, int way) { return m.heading[0] == '*' || m.heading[0] == way; }

    bool flawed(const Model& m, Flaw flaw, int way, int r, int c) {
        if (m.flaw != flaw || !heads(m, way)) return false;
        auto line = [&](int side) { return m.region[side] + (m.region[side] < 0 ? n : 0); };
        return line(0) <= r && r <= line(1) && line(2) <= c && c <= line(3);
    }

    // Whether a move to this cell is allowed. Past an edge, it may land somewhere else.
    bool lands(const Model& m, int way, int& r, int& c) {
        if (0 <= r && r < n && 0 <= c && c < n) return true;
        if (m.beyond == Beyond::WATER) {
            auto side = [&](int name) { return int(heads(m, name)); };
            return -side('U') <= r && r < n + side('D') && -side('L') <= c && c < n + side('R');
        }
        if (m.beyond == Beyond::NOTHING || !heads(m, way)) return false;
        if (m.beyond == Beyond::OTHER_SIDE) r = (r + n) % n;
        else r += (c == n) - (c < 0);
        c = (c + n) % n;
        return 0 <= r && r < n;
    }

    bool blocks(const Model& m, int fish) {
        return treats(m, Treatment::WALL, fish) || (fish > size && !treats(m, Treatment::NEVER_WALL, fish));
    }

    bool feeds(const Model& m, int fish) {
        if (!fish || treats(m, Treatment::NOT_EATEN, fish)) return false;
        return fish < size || (fish == size && treats(m, Treatment::EATEN_IF_EQUAL, fish));
    }

    // Most models see the sea as it is. Told so, the compiler drops every check of theirs from the loop.
    [[gnu::flatten]] void search(const Model& m) {
        bool sees_rightly = m.treatment == RIGHT.treatment && m.flaw == RIGHT.flaw && m.beyond == RIGHT.beyond &&
                            !m.start_value && std::min({m.most_queued, m.most_waiting, m.most_fish}) == RIGHT.most_fish;
        if (sees_rightly) search(m, RIGHT);
        else search(m, m);
    }

    void search(const Model& m, const Model& sight) {
        int queued = 0, first_find = 0;
        found = 0;
        queue[queued++] = {row, col, 0, 0, nullptr};
        const short stamp = seen[row + 1][col + 1] = ++searches;
        int down[4], across[4];
        for (int k = 0; k < 4; k++) {
            int way = m.directions[k];
            down[k] = (way == 'D') - (way == 'U'), across[k] = (way == 'R') - (way == 'L');
        }
        for (int head = 0; head < queued; head++) {
            const Place from = queue[head];
            if (found && m.key[0] == int(Part::DISTANCE) && from.distance >= food[0].distance + m.extra_waves) break;
            if (found && over(head - first_find, m.most_cells_after_find)) break;
            if (over(from.distance + 1, m.most_distance)) break;
#pragma GCC unroll 4
            for (int k = 0; k < 4; k++) {
                int way = m.directions[k], r = from.row + down[k], c = from.col + across[k];
                if (flawed(sight, Flaw::NO_EXIT, way, from.row, from.col) || !lands(sight, way, r, c)) continue;
                if (seen[r + 1][c + 1] == stamp || flawed(sight, Flaw::NO_ENTRY, way, r, c)) continue;
                bool is_mark = sight.start_value && marked && r == start_row && c == start_col;
                int fish = is_mark ? sight.start_value : at(r, c);
                if (blocks(sight, fish) && !flawed(sight, Flaw::NO_WALL, way, r, c)) continue;
                if (over(queued + 1, sight.most_queued) || over(queued - head, sight.most_waiting)) continue;
                Place to = {r, c, from.distance + 1, found, queue + head};
                if (feeds(sight, fish) && !flawed(sight, Flaw::NO_MEAL, way, r, c) &&
                    !over(number[r + 1][c + 1], sight.most_fish)) {
                    if (!found) first_find = head;
                    food[found++] = to;
                    if (m.meets_again) continue;
                }
                seen[r + 1][c + 1] = stamp;
                queue[queued++] = to;
            }
        }
    }

    int part(const Model& m, Part part, const Place& fish) {
        int down = abs(fish.row - row), across = abs(fish.col - col);
        switch (part) {
            case Part::DISTANCE: return m.extra_waves ? 0 : fish.distance;
            case Part::ROW: return fish.row;
            case Part::COL: return fish.col;
            case Part::MET: return fish.met;
            case Part::FISH: return at(fish.row, fish.col);
            case Part::MANHATTAN: return down + across;
            case Part::EUCLID: return down * down + across * across;
            case Part::CHEBYSHEV: return std::max(down, across);
            case Part::ROW_GAP: return down;
            case Part::COL_GAP: return across;
            case Part::DISTANCE_TEXT: return padded(spell(0, fish.distance));
            case Part::ROW_TEXT: return padded(spell(0, fish.row));
            case Part::COL_TEXT: return padded(spell(0, fish.col));
            case Part::JOINED_NUMBER: return append_digits(fish.row, fish.col);
            case Part::JOINED_TEXT: return padded(spell(spell(0, fish.row), fish.col));
            case Part::PACKED: return fish.distance * m.weights[0] + fish.row * m.weights[1] + fish.col;
        }
        return 0;
    }

    bool replaces(const Model& m, const Place* fresh, const Place* best) {
        if (m.chain) {
            const Place* whose[] = {nullptr, fresh, fresh->parent, best, best->parent, food, fresh - 1, queue};
            int rows = sign(whose[m.compares[0]]->row - whose[m.compares[1]]->row);
            int cols = sign(whose[m.compares[2]]->col - whose[m.compares[3]]->col);
            return m.chain >> (3 * (rows + 1) + cols + 1) & 1;
        }
        for (int signed_part : m.key) {
            Part by = Part(abs(signed_part));
            if (int lead = sign(signed_part) * (part(m, by, *best) - part(m, by, *fresh))) return lead > 0;
        }
        return false;
    }

    void grow_if_full(const Model& m) {
        int needed = size + m.extra_meals;
        if (m.needs_exact_count ? eaten == needed : eaten >= needed) size += m.growth, eaten = m.count_after_growth;
    }

    void regret(const Model& m, const Place& replaced, bool about_to_grow) {
        if (m.early_effect == EarlyEffect::COUNTS || m.early_effect == EarlyEffect::COUNTS_AND_GROWS) eaten++;
        if (m.early_effect == EarlyEffect::COUNTS_AND_GROWS) grow_if_full(m);
        if (m.early_effect == EarlyEffect::GROWS_AGAIN && about_to_grow) size++, eaten++;
        if (m.early_effect == EarlyEffect::CLEARS) at(replaced.row, replaced.col) = 0;
        if (m.early_effect == EarlyEffect::ADDS_TIME) seconds += replaced.distance;
    }

    const Place& choose(const Model& m) {
        if (m.scan == Scan::LAST_MET_FIRST) std::reverse(food, food + found);
        else if (m.scan != Scan::AS_MET) {
            auto place = [&](auto& p) { return m.scan == Scan::BY_ROWS ? p.row * n + p.col : p.col * n + p.row; };
            std::stable_sort(food, food + found, [&](auto& a, auto& b) { return place(a) < place(b); });
        }
        const Place* best = food;
        for (int index = 1; index < found && !over(index + 1, m.most_candidates); index++)
            if (replaces(m, food + index, best)) regret(m, *best, eaten + 1 == size), best = food + index;
        return *best;
    }

    int read(Gauge gauge) {
        if (gauge == Gauge::DISTANCE || gauge == Gauge::TIED) search(RIGHT);
        int readings[] = {0, n, size, eaten, meals, seconds, row, col, found ? food[0].distance : 0, found};
        return readings[int(gauge)];
    }

    bool eat(const Model& m) {
        search(m);
        if (!found || over(meals + 1, m.most_meals)) return false;
        const Place& meal = choose(m);
        if (over(seconds + meal.distance, m.most_seconds)) return false;
        if (m.treatment == Treatment::SLOW_TO_CROSS)
            for (auto cell = meal.parent; cell; cell = cell->parent)
                seconds += treats(m, Treatment::SLOW_TO_CROSS, at(cell->row, cell->col));
        row = meal.row, col = meal.col, meals++;
        seconds += meal.distance % m.distance_modulus;
        over(seconds + 1, m.seconds_modulus);
        seconds %= m.seconds_modulus;
        route = route * 1009 + row * n + col + 1;
        int fish = at(row, col);
        at(row, col) = 0;
        marked &= row != start_row || col != start_col;
        eaten += !treats(m, Treatment::NOT_COUNTED, fish);
        grow_if_full(m);
        if (treats(m, Treatment::COUNTED_TWICE, fish)) eaten++, grow_if_full(m);
        return true;
    }

    void play(const Model& m) {
        for (;;) {
            int reading = read(Gauge(m.when[0]));
            if (m.when[1]) over(reading, m.when[1] - 1);
            if (!eat(m.when[1] <= reading && reading <= m.when[2] ? m : RIGHT)) return;
        }
    }
};

}  // namespace

// Returns the right number of meals. For each model, marks 1 if it prints a wrong number, and
// otherwise a small hint of how close it came, for a search to climb.
extern "C" int mark(int n, const char* cells, int count, const Model* models, double* marks) {
    Game right(n, cells);
    right.play(RIGHT);
    for (int index = 0; index < count; index++) {
        Game game(n, cells);
        game.play(models[index]);
        marks[index] = game.seconds != right.seconds ? 1 : 0.1 * (game.route != right.route) + 0.1 * game.strain;
    }
    return right.meals;
}

extern "C" int seconds(int n, const char* cells, const Model* model) {
    Game game(n, cells);
    game.play(*model);
    return game.seconds;
}
