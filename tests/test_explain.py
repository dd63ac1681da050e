import json
import xml.etree.ElementTree as xml
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageColor
from rich.cells import cell_len
from support import SAMPLES, on_a_terminal, posix_only, write

from babyshark import meals, parse, solve
from babyshark.cases import generate
from babyshark.cli import outputs
from babyshark.messages import UserError
from babyshark.mistakes import find_model
from babyshark.narration import divergence_sentence
from babyshark.render import gif
from babyshark.render.sprites import LIGHT
from babyshark.trace import by_the_rules, first_difference


def colours_in(picture):
    counts = {colour: count for count, colour in picture.convert("RGB").getcolors()}
    return {name: counts.get(ImageColor.getrgb(value), 0) for name, value in LIGHT.items()}


def test_json(babyshark):
    trace = json.loads(babyshark("explain", SAMPLES[2], "--json").out)
    assert (trace["format"], trace["seconds"], trace["stop"]) == (1, 14, "too-big")
    assert trace["board"] == parse(SAMPLES[2].read_text()).rows
    assert trace["meals"][0] == {
        "row": 0,
        "col": 3,
        "fish": 1,
        "distance": 3,
        "seconds": 3,
        "size": 2,
        "eaten": 1,
        "path": [[1, 2], [0, 2], [0, 3]],
        "ties": [[3, 0]],
    }


@pytest.mark.parametrize(
    ("board", "stop", "words"),
    [
        ("91\n00", "no-fish", "no fish is left. Answer: 1"),
        ("91\n02", "too-big", "too big to eat at size 2. Answer: 1"),
        ("93\n31", "unreachable", "the food at (1,1) is walled off. Answer: 0"),
    ],
)
def test_why_it_stopped(babyshark, board, stop, words):
    assert json.loads(babyshark("explain", "--json", stdin=board).out)["stop"] == stop
    assert babyshark("explain", stdin=board).out.endswith(words + "\n")


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("010\n190\n000", "with (1,0): the top one wins"),
        ("000\n191\n000", "with (1,2): same row, so the left one wins"),
        ("101\n090\n100", "with (0,2) (2,0): the top row wins, then its left one"),
    ],
)
def test_a_tie_names_the_others_and_the_rule(babyshark, board, words):
    assert babyshark("explain", stdin=board).out.splitlines()[2].endswith(words)


@pytest.mark.parametrize(("lang", "tie"), [("en", "Tie"), ("ko", "같은 거리")])
def test_columns_line_up_in_a_pipe(babyshark, lang, tie):
    output = babyshark("explain", SAMPLES[3], "--lang", lang).out
    _, heading, *rows, _ = output.splitlines()
    assert len(rows) == 35 and "\x1b" not in output
    assert {cell_len(row[: row.index("/") + 2]) for row in rows} == {cell_len(heading.removesuffix("  " + tie))}


def test_boards_show_the_path(babyshark):
    assert " 0  .  *  @\n     1  .  *  .\n" in babyshark("explain", SAMPLES[1], "--boards").out


@posix_only
def test_colour_on_a_terminal_unless_no_color():
    assert "\x1b[" in on_a_terminal("explain", SAMPLES[2])
    assert "\x1b" not in on_a_terminal("explain", SAMPLES[2], NO_COLOR="1")


def test_a_large_board_is_explained_but_not_drawn(babyshark):
    board = generate("mixed", 60)
    trace = json.loads(babyshark("explain", "--json", stdin=str(board)).out)
    assert (trace["seconds"], len(trace["meals"]), trace["stop"]) == (solve(board), len(meals(board)), "no-fish")
    for arguments in (["explain", "--boards"], ["replay", "-o", "a.html"]):
        result = babyshark(*arguments, stdin=str(board))
        assert result.returncode == 2 and "30×30" in result.err
    assert not Path("a.html").exists()


def test_a_mistake_beside_the_rules(babyshark):
    output = babyshark("explain", SAMPLES[3], "--mistake", "first-found", "--boards").out
    assert "At meal 7, from (0,2) at size 4, the rules take (0,4)" in output and "takes (1,1)" in output
    trace = json.loads(babyshark("explain", SAMPLES[3], "--mistake", "first-found", "--json").out)
    assert (trace["seconds"], trace["mistake"]["seconds"], trace["mistake"]["parts_at"]) == (60, 56, 7)


@pytest.mark.parametrize(
    ("name", "meal", "words"),
    [
        ("counts-meals", 1, "rules count 2 s and this mistake counts 1 s"),
        ("grows-every-meal", 1, "size is 2 by the rules, and 3"),
        ("start-is-wall", 2, "gets no further"),
        ("start-is-food", 45, "goes on and takes (6,6)"),
        ("endless-on-unreachable", 1, "never gives an answer"),
    ],
)
def test_ways_of_parting(name, meal, words):
    model = find_model(name)
    board, calm = model.witness(), parse("90\n00")
    divergence = first_difference(by_the_rules(board), model.trace(board))
    assert divergence.meal == meal and words in divergence_sentence(divergence, model.trace(board)).en
    assert first_difference(by_the_rules(calm), model.trace(calm)) is None


def test_the_svg_numbers_every_meal(babyshark):
    assert babyshark("replay", SAMPLES[3], "-o", "a.svg").returncode == 0
    picture = xml.parse("a.svg")
    route, *legend = picture.findall("{*}g")
    labels = [text.text for text in route.findall("{*}text") if text.text.startswith("#")]
    assert len(route.findall("{*}polyline")) == 35 and labels == [f"#{number}" for number in range(1, 36)]
    arrows = [use.get("transform") for use in route.findall("{*}use") if use.get("href").startswith("#arrow")]
    assert len(arrows) == 35 and arrows[1].endswith("rotate(90)")  # meal 2 is reached downwards
    assert "meals, in the order eaten" in [text.text for row in legend for text in row.findall("{*}text")]


@pytest.mark.parametrize(("sample", "frames"), [(0, 1), (2, 1 + 14 + 4)])
def test_the_gif_has_a_frame_for_each_move_and_meal(babyshark, sample, frames):
    babyshark("replay", SAMPLES[sample], "-o", "a.gif")
    with Image.open("a.gif") as animation:
        first = animation.convert("RGB")
        animation.seek(animation.n_frames - 1)
        assert animation.n_frames == frames
        assert bool(ImageChops.difference(first, animation.convert("RGB")).getbbox()) == (frames > 1)


def test_the_gifs_changes_add_up_to_the_last_scene(babyshark):
    babyshark("replay", "-o", "a.gif", stdin="910\n001\n003")
    with Image.open("a.gif") as animation:
        assert (animation.info["loop"], animation.info["duration"]) == (0, gif.START_MS)
        first = colours_in(animation)
        animation.seek(animation.n_frames - 1)
        assert animation.info["duration"] == gif.END_MS
        last = colours_in(animation)
    # Two fish are eaten, which leaves the heading's small one, and the wall has become a fish to swim through.
    assert 0 < last["food"] < first["food"] / 4 and last["wall"] < first["wall"] / 2 and last["pass"] > first["pass"]


def test_pictures_of_a_mistake_that_never_ends(babyshark):
    for name in ("a.svg", "a.gif"):
        babyshark("replay", "--mistake", "endless-on-unreachable", "-o", name, stdin="93\n31")
    labels = [text.text for text in xml.parse("a.svg").findall(".//{*}text")]
    assert labels.index("OK") < labels.index("endless-on-unreachable") < labels.index("?")
    with Image.open("a.gif") as animation:
        picture = animation.convert("RGB")
    for left in (0, picture.width // 2):  # each side keeps its walled-off fish
        corner = picture.crop((left, picture.height // 2, left + picture.width // 2, picture.height))
        assert colours_in(corner)["food"] > 1000


@pytest.mark.parametrize(("name", "most"), [("a.html", 200_000), ("a.gif", 5_000_000)])
def test_a_full_board_stays_small(babyshark, name, most):
    board = generate("dense", 20)
    babyshark("replay", "-o", name, stdin=str(board))
    assert len(meals(board)) == 399 and Path(name).stat().st_size < most


def test_outputs_that_are_refused(babyshark):
    board = write("board.html", "91\n00")
    for output, cause in [("a.png", "must end in"), ("no/a.svg", "folder"), (board, "also an input")]:
        result = babyshark("replay", board, "-o", output)
        assert result.returncode == 2 and cause in result.err
    assert board.read_text() == "91\n00"


def test_a_failed_write_leaves_the_old_file(monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    old = write("a.html", "old")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(UserError, match="No space"):
        outputs.write_whole(old, b"new")
    assert (old.read_text(), list(Path().iterdir())) == ("old", [old])
