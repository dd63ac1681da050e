"""Right programs that differ only in how they read and print. Each file in ways/ has a section for each way."""

import re

from support import ROOT

PYTHON_SOLVE = """\
def solve(rows):
    sea = {(row, col): size for row, sizes in enumerate(rows) for col, size in enumerate(sizes)}
    shark = next(cell for cell in sea if sea[cell] == 9)
    sea[shark], size, eaten, seconds = 0, 2, 0, 0
    while True:
        wave, seen, moves = [shark], {shark}, 0
        while wave and not any(0 < sea[cell] < size for cell in wave):
            near = {(r + dr, c + dc) for r, c in wave for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0))}
            wave = [cell for cell in near - seen if sea.get(cell, size + 1) <= size]
            seen.update(wave)
            moves += 1
        if not wave:
            return seconds
        shark = min(cell for cell in wave if 0 < sea[cell] < size)
        sea[shark], eaten, seconds = 0, eaten + 1, seconds + moves
        if eaten == size:
            size, eaten = size + 1, 0


"""
JAVASCRIPT_SOLVE = """\
function solve(rows) {
  const side = rows.length, sea = rows.flatMap((row) => [...row]);
  let shark = sea.indexOf(9), size = 2, eaten = 0, seconds = 0;
  sea[shark] = 0;
  for (;;) {
    const seen = new Set([shark]), isFood = (cell) => sea[cell] > 0 && sea[cell] < size;
    let wave = [shark], moves = 0;
    for (; wave.length && !wave.some(isFood); moves++) {
      const near = wave.flatMap((at) => [at - side, at + side, at % side ? at - 1 : -1, (at + 1) % side ? at + 1 : -1]);
      wave = near.filter((cell) => sea[cell] <= size && !seen.has(cell) && seen.add(cell));
    }
    if (!wave.length) return seconds;
    shark = Math.min(...wave.filter(isFood));
    [sea[shark], seconds] = [0, seconds + moves];
    if (++eaten === size) [size, eaten] = [size + 1, 0];
  }
}

"""


def ways():
    """Returns each program's text, by its file's name."""
    programs = {}
    for file, ending, solve in (("python.txt", ".py", PYTHON_SOLVE), ("javascript.txt", ".js", JAVASCRIPT_SOLVE)):
        _, *sections = re.split(r"(?m)^=== (\S+)\n", (ROOT / "tests" / "ways" / file).read_text("utf-8"))
        for name, code in zip(sections[::2], sections[1::2], strict=True):
            programs[name if name.endswith(".mjs") else name + ending] = solve + code
    return programs
