"""Traces, where two part, and how that is told to a learner."""

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageColor
from support import SAMPLES

from babyshark import meals, parse, solve
from babyshark.board import from_digits
from babyshark.cases import generate
from babyshark.messages.story import ordinal
from babyshark.mistakes import find_model, models_with
from babyshark.narration import divergence_sentence, ending
from babyshark.render import gif, svg
from babyshark.render.layout import Panel
from babyshark.render.sprites import LIGHT
from babyshark.render.terminal import compare, meal_table
from babyshark.trace import UNSEEN, Ending, Step, Trace, by_the_rules, first_difference

SAMPLE_4 = parse(SAMPLES[3].read_text())


def traced(digits, *meals, stop="ends"):
    """A program's trace. A meal is its row and column, then its clock and size if they were seen."""
    board = from_digits(digits.split())
    start = Step(divmod(board.cells.index(9), board.size), (), None, None)
    steps = tuple(Step(meal[:2], (), *(*meal[2:], None, None)[:2]) for meal in meals)
    return Trace(board, "program", start, steps, Ending(stop, 6 if stop == "ends" else None, None))


def part(other):
    return first_difference(by_the_rules(other.board), other)


def text(lines):
    return "".join("".join(piece for piece, _ in line).rstrip() + "\n" for line in lines)


def table(other, lang="en", most_rows=8):
    return text(meal_table([by_the_rules(other.board), other], part(other), lang, most_rows=most_rows))


FROM = "From (0,0), at size 2, "
TAKE = FROM + "the rules take (0,1), 1 move away. "
STOP = "From (0,1), at size 2, no food can be reached, so the rules stop. "
# fmt: off
PARTINGS = [
    (traced("010 191 200", (0, 1), (1, 2)), 2, "tie", "From (0,1), at size 2, two fish are 2 moves away. The rules take (1,0), the left one. Yours took (1,2)."),
    (traced("010 191 010", (2, 1)), 1, "tie", "From (1,1), at size 2, four fish are 1 move away. The rules take (0,1), the top one. Yours took (2,1)."),
    (traced("101 090 100", (0, 2)), 1, "tie", "From (1,1), at size 2, three fish are 2 moves away. The rules take (0,0), the left one of the top ones. Yours took (0,2)."),
    (traced("91 00", (1, 1)), 1, "no-fish", TAKE + "Yours took (1,1), where there is no fish."),
    (traced("91 00", (0, 1), (0, 0)), 2, "no-fish", STOP + "Yours took (0,0), the shark's start, where there is no fish."),
    (traced("91 00", (0, 1), (0, 1)), 2, "no-fish", STOP + "Yours took (0,1), where it has had a meal already."),
    (traced("91 20", (1, 0)), 1, "too-big", TAKE + "Yours took (1,0), whose fish is of size 2: by the rules that is no food yet."),
    (traced("91 50", (1, 0)), 1, "too-big", TAKE + "Yours took (1,0), whose fish is of size 5: by the rules that is no food yet."),
    (traced("910 033 031", (2, 2)), 1, "unreachable", TAKE + "Yours took (2,2), which by the rules is walled off by bigger fish."),
    (traced("910 033 031", (0, 1), (2, 2)), 2, "unreachable", STOP + "Yours took (2,2), which by the rules is walled off by bigger fish."),
    (traced("931 000 100", (0, 2)), 1, "farther", FROM + "the rules take (2,0), 2 moves away. Yours took (0,2), which by the rules is 4 moves away."),
    (traced("91 00"), 1, "stops", TAKE + "Your program ends without this meal."),
    (traced("91 01", (0, 1, 1), (1, 1, 5)), 2, "clock", "It rightly takes (1,1), 1 move from (0,1), which brings the time to 2 s."),
    (traced("91 00", (0, 1, 1, 3)), 1, "size", "It rightly takes (0,1). That makes only 1 fish eaten at size 2, so by the rules it does not grow yet."),
    (traced("91 01", (0, 1), (1, 1, None, 2)), 2, "size", "It rightly takes (1,1). That makes 2 fish eaten at size 2, so by the rules it grows to 3."),
    (traced("91 00", stop="crashes"), 1, "no-answer", TAKE + "Your program crashed there."),
    (traced("91 00", (0, 1), stop="never-ends"), 2, "no-answer", STOP + "Your program gets no further, and never gives an answer."),
]
# fmt: on


@pytest.mark.parametrize(("other", "meal", "reason", "words"), PARTINGS)
def test_each_way_of_parting(other, meal, reason, words):
    divergence = part(other)
    sentence = divergence_sentence(divergence, other)
    assert (divergence.meal, divergence.reason) == (meal, reason)
    assert sentence.en == f"Your shark goes wrong at meal {meal}. {words}"
    assert ordinal(meal).ko in sentence.ko and "None" not in sentence.ko


def test_what_is_unknown_is_no_difference():
    other = traced("91 01", (0, 1), (1, 1))
    assert part(other) is None and "the same fish" in divergence_sentence(None, other).en


@pytest.mark.parametrize("model", models_with(1), ids=str)
def test_any_shark_that_makes_a_mistake_can_be_told_of(model):
    trace = model.trace(model.witness())
    sentence = divergence_sentence(part(trace), replace(trace, source="program"))
    assert sentence.en.startswith("Your shark goes wrong") and "None" not in sentence.en + sentence.ko


@pytest.mark.parametrize(
    ("name", "board", "expected"),
    [
        ("stops-at-unreachable", from_digits(["131", "390", "000"]), ("gives-up", 0, 2, ())),
        ("stale-candidates", generate("dense", 8), ("goes-on", None)),
        ("endless-on-unreachable", from_digits(["13", "39"]), ("never-ends", None, 2, ())),
        ("start-is-wall", from_digits(["91", "13"]), ("unreachable", 1, 2, ((1, 0),))),
    ],
)
def test_how_a_mistake_ends(name, board, expected):
    assert find_model(name).trace(board).ending[: len(expected)] == expected


@pytest.mark.parametrize("size", [4, 31])
def test_walled_off_food_on_a_drawn_board_and_a_larger_one(size):
    rows = ["91", "", "33", "13"]
    board = from_digits([row.ljust(size, "0") for row in rows] + ["3" * size] * (size - 4))
    trace = by_the_rules(board)
    assert trace.ending == ("unreachable", solve(board), 2, ((3, 0),))
    assert [meal.cell for meal in trace.meals] == [meal.cell for meal in trace.meals] == [(0, 1)]


def test_the_table_of_two_sharks():
    assert table(traced("010 191 000", (0, 1, 1), (1, 2, 3)), most_rows=2) == (
        " Meal   The rules        Your shark\n"
        "    1   (0,1)  1 s       (0,1)  1 s\n"
        "    2   (1,0)  3 s       (1,2)  3 s   <\n"
        "  ...\n"
    )


def test_the_table_shows_sizes_when_they_differ_and_leaves_unknown_clocks_blank():
    assert table(traced("91 01", (0, 1), (1, 1, None, 2)), "ko") == (
        " 순서   정답                 내 상어\n"
        "    1   (0,1)  1초  크기 2   (0,1)    크기 -\n"
        "    2   (1,1)  2초  크기 3   (1,1)    크기 2   <\n"
    )


def test_the_table_has_a_row_for_a_parting_with_no_meal():
    assert table(traced("90 00", stop="crashes")).splitlines()[1].split() == ["1", "stops", "no", "answer", "<"]


@pytest.mark.parametrize(
    ("eaten", "most_rows", "shown"), [(6, 4, "... 5 6 7 8 ..."), (34, 3, "... 33 34 35"), (0, 1, "1 ...")]
)
def test_the_tables_window_holds_the_parting(eaten, most_rows, shown):
    other = replace(
        traced("90 00", *(meal.cell for meal in meals(SAMPLE_4)[:eaten])),
        board=SAMPLE_4,
        start=Step(UNSEEN, (), None, None),
    )
    assert [line.split()[0] for line in table(other, most_rows=most_rows).splitlines()[1:]] == shown.split()


def test_one_trace_alone():
    def alone(board):
        return text(meal_table([by_the_rules(board)], None, "en", most_rows=1))

    assert (alone(SAMPLE_4), alone(parse("90\n00"))) == (" Meal   The rules\n    1   (3,1)  2 s\n  ...\n", "")


def test_unknown_figures_are_dashes():
    other = traced("91 10", (1, 0), stop="crashes")
    lines = text(compare([by_the_rules(other.board), other], part(other), "en", boards=True)).splitlines()
    assert lines[2].split()[-5:] == ["(1,0)", "-", "-", "-", "<-"]
    assert ending(other).en == "The program crashes."


def test_pictures_draw_an_unknown_path_as_a_dashed_jump():
    other = traced("900 000 001", (2, 2))
    assert svg.render([by_the_rules(other.board), other], "en").count(b"stroke-dasharray") == 1
    with Image.open(io.BytesIO(gif.render([other], lambda done, total: None))) as animation:
        animation.seek(1)
        panel = Panel(other, 0, 1)
        x, y = map(round, panel.centre((1, 1)))
        diagonal = {animation.convert("RGB").getpixel((x + step, y + step)) for step in range(-20, 20)}
    assert diagonal == {ImageColor.getrgb(LIGHT[name]) for name in ("route", "water")}


def test_ordinals():
    assert [ordinal(n).en for n in (1, 2, 3, 11, 22, 113)] == ["1st", "2nd", "3rd", "11th", "22nd", "113th"]
    assert [ordinal(n).ko for n in (1, 2, 10, 11)] == ["첫 번째", "두 번째", "열 번째", "11번째"]
