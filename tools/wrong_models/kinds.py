"""The kinds of wrong program. Each is a rule that makes models, filed under the family that must catch them."""

from collections.abc import Callable, Iterable
from itertools import permutations, product
from operator import eq, gt, le, lt
from typing import NamedTuple

from .model import ANY_WAY, UNLIMITED, Beyond, EarlyEffect, Flaw, Gauge, Model, Part, Scan, Treatment, Whose


class Kind(NamedTuple):
    name: str
    family: str
    models: tuple[Model, ...]


KINDS: list[Kind] = []


def kind(name: str, family: str, models: Iterable[Model]) -> None:
    KINDS.append(Kind(name, family, tuple(model for model in dict.fromkeys(models) if model != Model())))


def key(*parts: int) -> tuple[int, ...]:
    return (*parts, 0, 0, 0)[:4]


def signed(*parts: int) -> Iterable[tuple[int, ...]]:
    return product(*((part, -part) for part in parts))


def at(gauge: int, value: int) -> tuple[int, int, int]:
    return gauge, value, value


def since(gauge: int, value: int) -> tuple[int, int, int]:
    return gauge, value, UNLIMITED


def only(models: Iterable[Model], *whens: tuple[int, int, int]) -> Iterable[Model]:
    return (model._replace(when=when) for model in models for when in whens)


def treated(treatment: int, matters: Callable[[int, int], bool]) -> Iterable[Model]:
    """Each size of fish treated so, by a shark of each size at which it matters, and from that size on."""
    pairs = [(fish, size) for fish in FISH_SIZES for size in range(2, 8) if matters(fish, size)]
    for (fish, size), when in product(pairs, (at, since)):
        yield Model(fish=fish, treatment=treatment, when=when(Gauge.SIZE, size))


def in_every_order(models: Iterable[Model]) -> Iterable[Model]:
    return (model._replace(directions=order) for model in models for order in ORDERS)


DISTANCE, ROW, COL, MET, PACKED = Part.DISTANCE, Part.ROW, Part.COL, Part.MET, Part.PACKED
NEW, BEST = Whose.NEW, Whose.BEST
ORDERS = ["".join(order) for order in permutations("ULRD")]
USUAL_ORDERS = ("ULRD", "UDLR", "URDL", "RLDU")
EXTRAS = (Part.FISH, Part.MANHATTAN, Part.EUCLID, Part.CHEBYSHEV, Part.ROW_GAP, Part.COL_GAP)
RIGHT_CHAIN = 0b000_001_111
TIE_SLIPS = [Model(key=key(DISTANCE, *parts)) for parts in ((), (ROW,), (COL, ROW), (-ROW, COL), (ROW, -COL))]
GROWING_SIZES = range(2, 7)  # at 7 it can eat any fish
FISH_SIZES = range(1, 7)
ROUND_NUMBERS = (10, 16, 20, 30, 32, 40, 50, 64, 99, 100, 127, 128, 150, 199, 200, 250, 255, 256, 300, 361, 380, 399)
SIDES = [(0, 0, 0, -1), (-1, -1, 0, -1), (0, -1, 0, 0), (0, -1, -1, -1)]
CORNERS = [(row, row, col, col) for row, col in product((0, -1), repeat=2)]
HEADINGS = (ANY_WAY, *"ULRD")
FLAWS = (Flaw.NO_ENTRY, Flaw.NO_EXIT, Flaw.NO_MEAL, Flaw.NO_WALL)

# fmt: off
kind("key-order", "tie-breaks", (
    Model(key=key(*parts)) for order in permutations((DISTANCE, ROW, COL)) for parts in signed(*order)))
kind("order-met", "tie-breaks", in_every_order(Model(key=key(DISTANCE, *parts)) for parts in signed(MET)))
kind("row-alone", "tie-breaks", in_every_order(Model(key=key(DISTANCE, *parts)) for parts in signed(ROW, MET)))
kind("col-alone", "tie-breaks", in_every_order(Model(key=key(DISTANCE, *parts)) for parts in signed(COL, MET)))
kind("part-added", "tie-breaks", (
    Model(key=key(*parts)) for extra in EXTRAS for order in permutations((DISTANCE, ROW, COL, extra))
    if order.index(DISTANCE) < 2 for parts in signed(*order) if DISTANCE in parts))
kind("part-replaced", "tie-breaks", in_every_order(
    Model(key=key(DISTANCE, *parts)) for extra in EXTRAS for (part,) in signed(extra)
    for parts in ((part,), (ROW, part), (part, ROW), (part, COL))))
kind("straight-line-first", "tie-breaks", (
    Model(key=key(line, *parts)) for line in (Part.MANHATTAN, Part.EUCLID, Part.CHEBYSHEV)
    for parts in (*signed(ROW, COL), *signed(COL, ROW))))
kind("chained-ifs", "tie-breaks", (
    Model(chain=chain, directions=order) for chain in range(1, 512) if not chain & 0b10000 for order in USUAL_ORDERS))
kind("one-if-wrong", "tie-breaks", in_every_order(Model(chain=RIGHT_CHAIN ^ 1 << bit) for bit in range(9) if bit != 4))
kind("chained-ifs-over-the-grid", "tie-breaks", (
    Model(chain=chain, scan=Scan.BY_COLS) for chain in range(1, 512) if not chain & 0b001_011_001))
kind("previous-cell", "tie-breaks", in_every_order(
    Model(chain=RIGHT_CHAIN, compares=(row, best, col, best), meets_again=again)
    for row, col in product((NEW, Whose.NEW_PARENT), repeat=2) for best in (BEST, Whose.BEST_PARENT)
    for again in (False, True) if (row, col, best) != (NEW, NEW, BEST)))
kind("stale-best", "tie-breaks", in_every_order(
    Model(chain=RIGHT_CHAIN, compares=(NEW, row, NEW, col))
    for row, col in product((BEST, Whose.FIRST, Whose.PREVIOUS, Whose.SHARK), repeat=2) if (row, col) != (BEST, BEST)))
kind("counts-on-replacement", "tie-breaks", in_every_order(
    Model(early_effect=effect, needs_exact_count=exact)
    for effect in (EarlyEffect.COUNTS, EarlyEffect.COUNTS_AND_GROWS, EarlyEffect.GROWS_AGAIN)
    for exact in (True, False)))
kind("eats-on-replacement", "tie-breaks", in_every_order(
    Model(early_effect=effect) for effect in (EarlyEffect.CLEARS, EarlyEffect.ADDS_TIME)))
kind("one-wave-too-many", "tie-breaks", (Model(extra_waves=waves) for waves in (1, 2, 3)))
kind("tie-at-one-size", "tie-breaks", only(TIE_SLIPS, *(at(Gauge.SIZE, size) for size in range(2, 11))))
kind("tie-at-one-count", "tie-breaks", only(TIE_SLIPS, *(at(Gauge.EATEN, count) for count in range(7))))
kind("tie-at-one-meal", "tie-breaks", only(TIE_SLIPS, *(at(Gauge.MEALS, meal) for meal in range(3))))

kind("packed-cell", "far-ties", (
    Model(key=key(DISTANCE, PACKED, last), weights=(0, base), directions=order)
    for base in range(1, 20) for last in (MET, -MET) for order in USUAL_ORDERS))
kind("packed-distance", "far-ties", (
    Model(key=key(PACKED), weights=(weight, base)) for base in (10, 16, 20, 21, 32, 100)
    for weight in (100, 128, 200, 256, 300, 1000) if weight < 19 * base))
kind("keys-as-text", "far-ties", (
    Model(key=key(*parts))
    for parts in product((DISTANCE, Part.DISTANCE_TEXT), (ROW, Part.ROW_TEXT), (COL, Part.COL_TEXT))))
kind("keys-joined", "far-ties", in_every_order(
    Model(key=key(DISTANCE, joined)) for joined in (Part.JOINED_NUMBER, Part.JOINED_TEXT)))
kind("tie-far-away", "far-ties", only(TIE_SLIPS, *(since(Gauge.DISTANCE, far) for far in (3, 5, 8, 10, 16, 20, 32))))
# Java's boxed integers are == only up to 127.
kind("tie-beyond-127", "far-ties", only(
    (*TIE_SLIPS, *in_every_order(Model(key=key(DISTANCE, *parts)) for parts in signed(MET))),
    since(Gauge.DISTANCE, 128)))
kind("tie-at-one-distance", "far-ties", only(TIE_SLIPS, *(at(Gauge.DISTANCE, far) for far in range(1, 11))))
kind("tie-on-large-boards", "far-ties", only(TIE_SLIPS, *(since(Gauge.N, n) for n in (10, 11, 16, 17, 20))))
kind("tie-from-an-edge", "far-ties", only(
    TIE_SLIPS, *(at(gauge, line) for gauge in (Gauge.SHARK_ROW, Gauge.SHARK_COL) for line in (0, 19))))

kind("first-few-met", "crowded-ties", in_every_order(Model(most_candidates=most) for most in (*range(2, 11), 16)))
kind("last-few-met", "crowded-ties", in_every_order(
    Model(most_candidates=most, scan=Scan.LAST_MET_FIRST) for most in (2, 3, 4, 5, 8, 10)))
kind("wave-cut-short", "crowded-ties", in_every_order(Model(most_cells_after_find=m) for m in (0, 1, 2, 3, 4, 8, 10)))
kind("tie-of-many", "crowded-ties", only(TIE_SLIPS, *(since(Gauge.TIED, count) for count in (*range(3, 11), 16))))
kind("tie-late-in-the-game", "crowded-ties", only(TIE_SLIPS, *(since(Gauge.MEALS, m) for m in (10, 20, 50, 100))))

AT_EACH_SIZE = [when(Gauge.SIZE, size) for when in (at, since) for size in GROWING_SIZES]
kind("meals-to-grow", "late-growth", only((Model(extra_meals=extra) for extra in (-2, -1, 1, 2)), *AT_EACH_SIZE))
kind("size-cap-or-leap", "late-growth", only((Model(growth=growth) for growth in (0, 2)), *AT_EACH_SIZE))
kind("count-after-growth", "late-growth", only(
    (Model(count_after_growth=count) for count in (-1, 1, 2)), *AT_EACH_SIZE))
kind("one-fish-miscounted", "late-growth", (
    *treated(Treatment.NOT_COUNTED, lambda fish, size: fish < size < 7),
    *treated(Treatment.COUNTED_TWICE, lambda fish, size: fish < size < 7)))
kind("one-fish-misjudged", "late-growth", (*treated(Treatment.NOT_EATEN, lt), *treated(Treatment.EATEN_IF_EQUAL, eq)))
kind("one-fish-in-the-way", "late-growth", (
    *treated(Treatment.WALL, le), *treated(Treatment.NEVER_WALL, gt), *treated(Treatment.SLOW_TO_CROSS, eq)))
kind("start-left-marked", "late-growth", only(
    (Model(start_value=value) for value in (2, 9, 99)), *(since(Gauge.SIZE, size) for size in range(2, 12))))
kind("stops-at-a-size", "late-growth", only([Model(most_meals=0)], *(since(Gauge.SIZE, size) for size in range(3, 29))))

kind("forgotten-direction", "edges", only(
    (Model(flaw=Flaw.NO_ENTRY, heading=way) for way in "ULRD"), *AT_EACH_SIZE))
kind("forgotten-edge", "edges", (
    Model(region=side, flaw=flaw, heading=way) for side, flaw, way in product(SIDES, FLAWS, HEADINGS)))
kind("forgotten-corner", "edges", (
    Model(region=corner, flaw=flaw, heading=way) for corner, flaw, way in product(CORNERS, FLAWS, HEADINGS)))
kind("edge-never-reset", "edges", only(
    (Model(region=region, flaw=Flaw.NO_ENTRY) for region in (*SIDES, *CORNERS)), since(Gauge.MEALS, 1)))
kind("past-the-edge", "edges", only(
    (Model(beyond=beyond, heading=way) for beyond in list(Beyond)[1:] for way in HEADINGS),
    since(Gauge.N, 0), at(Gauge.N, 20)))
kind("overflow-at-20", "edges", only(
    (Model(region=region, flaw=flaw) for region in (*SIDES, *CORNERS) for flaw in FLAWS), at(Gauge.N, 20)))
kind("array-too-narrow", "edges", (
    Model(region=region, flaw=flaw) for width in (8, 10, 15, 16, 18, 19) for flaw in FLAWS
    for region in ((width, -1, 0, -1), (0, -1, width, -1))))

kind("distance-cap", "limits", (Model(most_distance=most) for most in (*range(1, 41), *ROUND_NUMBERS)))
kind("time-cap", "limits", (Model(most_seconds=most) for most in (*ROUND_NUMBERS, 400, 500, 512, 800, 999, 1024)))
kind("meal-cap", "limits", (Model(most_meals=most) for most in ROUND_NUMBERS))
kind("fish-list-cap", "limits", (Model(most_fish=most) for most in ROUND_NUMBERS))
kind("queue-cap", "limits", (Model(most_queued=most) for most in ROUND_NUMBERS))
kind("ring-queue-cap", "limits", (Model(most_waiting=most) for most in (4, 8, 10, 16, 20, 25, 30, 32, 40)))
kind("narrow-integers", "limits", (
    model for bits in range(4, 11) for model in (Model(distance_modulus=2**bits), Model(seconds_modulus=2**bits))))
# fmt: on
