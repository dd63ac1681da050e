"""A program as a row of settings. `Model()` is the right one; kernel.cpp plays any of them."""

from enum import IntEnum
from typing import NamedTuple

# What fish can be sorted by. A gap is from the shark; text is compared digit by digit; MET is the search's order.
Part = IntEnum(
    "Part",
    "DISTANCE ROW COL MET FISH MANHATTAN EUCLID CHEBYSHEV ROW_GAP COL_GAP"
    " DISTANCE_TEXT ROW_TEXT COL_TEXT JOINED_NUMBER JOINED_TEXT PACKED",
)
# The order in which candidates are compared.
Scan = IntEnum("Scan", "AS_MET LAST_MET_FIRST BY_ROWS BY_COLS")
# Whose row or column a comparison reads. A parent is the cell from which the search entered.
Whose = IntEnum("Whose", "NEW NEW_PARENT BEST BEST_PARENT FIRST PREVIOUS SHARK")
# What is done for a candidate that is then replaced by a better one.
EarlyEffect = IntEnum("EarlyEffect", "NONE COUNTS COUNTS_AND_GROWS GROWS_AGAIN CLEARS ADDS_TIME")
Treatment = IntEnum(
    "Treatment", "FAIR NOT_EATEN WALL NEVER_WALL EATEN_IF_EQUAL NOT_COUNTED COUNTED_TWICE SLOW_TO_CROSS"
)
Flaw = IntEnum("Flaw", "NONE NO_ENTRY NO_EXIT NO_MEAL NO_WALL")
# What lies past an edge: the other side, the next row of a flat array, or a strip of water.
Beyond = IntEnum("Beyond", "NOTHING OTHER_SIDE NEXT_ROW WATER")
Gauge = IntEnum("Gauge", "N SIZE EATEN MEALS SECONDS SHARK_ROW SHARK_COL DISTANCE TIED")

ENUMS = {
    "Part": Part, "Scan": Scan, "Whose": Whose, "EarlyEffect": EarlyEffect,
    "Treatment": Treatment, "Flaw": Flaw, "Beyond": Beyond, "Gauge": Gauge,
}  # fmt: skip
UNLIMITED = 10**6
ANY_WAY = "*"


class Model(NamedTuple):
    # The settings hold for a meal if this gauge is in this range; for other meals the program is right.
    when: tuple[int, int, int] = (Gauge.N, 0, UNLIMITED)

    # Searching
    directions: str = "ULRD"
    meets_again: bool = False  # a fish is met from each side, as it is never marked visited
    extra_waves: int = 0  # whose fish are taken to be as near as the nearest
    start_value: int = 0  # what is left in the start's cell
    fish: int = 0  # the size of fish that gets the treatment
    treatment: int = Treatment.FAIR
    region: tuple[int, int, int, int] = (0, -1, 0, -1)  # top, bottom, left, right; negative from the far side
    flaw: int = Flaw.NONE
    beyond: int = Beyond.NOTHING
    heading: str = ANY_WAY  # of the moves that meet the flaw, or go beyond

    # Choosing
    key: tuple[int, ...] = (Part.DISTANCE, Part.ROW, Part.COL, 0)  # negative for descending; 0 for nothing
    weights: tuple[int, int] = (0, 0)  # of distance and row in PACKED
    scan: int = Scan.AS_MET
    chain: int = 0  # ifs in place of the key: bit 3r + c replaces the best, with r and c 0, 1, 2 for <, ==, >
    compares: tuple[int, int, int, int] = (Whose.NEW, Whose.BEST, Whose.NEW, Whose.BEST)  # two rows, two columns
    early_effect: int = EarlyEffect.NONE

    # Growing
    extra_meals: int = 0
    growth: int = 1
    count_after_growth: int = 0
    needs_exact_count: bool = True

    # Limits
    most_candidates: int = UNLIMITED
    most_cells_after_find: int = UNLIMITED
    most_distance: int = UNLIMITED
    most_queued: int = UNLIMITED
    most_waiting: int = UNLIMITED
    most_fish: int = UNLIMITED
    most_meals: int = UNLIMITED
    most_seconds: int = UNLIMITED
    distance_modulus: int = UNLIMITED
    seconds_modulus: int = UNLIMITED
