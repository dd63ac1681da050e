"""The replay and the report, in a real browser."""

import io
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from support import ROOT, SAMPLES, edited, posix_only, write

from babyshark import parse
from babyshark.cases import generate
from babyshark.mistakes import find_model
from babyshark.render.page import player_data, render, templates
from babyshark.trace import Ending, Step, Trace, by_the_rules

SAMPLE_4 = parse(SAMPLES[3].read_text())
UPRIGHT, ON_ITS_SIDE = {"width": 360, "height": 740}, {"width": 740, "height": 360}
REPORT = """{% extends "page.html.j2" %}{% from "macros.html.j2" import player %}
{% block main %}{{ player(data) }}<p id="student-3" style="margin-top: 300vh">The end</p>{% endblock %}"""


@pytest.fixture
def visit(browser):
    """Opens a file. No page may log an error or ask for anything but itself."""
    problems, pages = [], []

    def open_page(name, fragment="", **settings):
        page, address = browser.new_page(**settings), Path(name).absolute().as_uri()
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url.startswith(address) or problems.append(request.url))
        page.goto(address + fragment)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert problems == []


@pytest.fixture
def replay(babyshark, visit):
    def open_replay(*arguments, fragment="", **settings):
        assert babyshark("replay", *(arguments or [SAMPLES[3]]), "-o", "a.html").returncode == 0
        return visit("a.html", fragment, **settings)

    return open_replay


@pytest.fixture
def report(visit):
    """A page with one player among other things."""
    traces = [by_the_rules(SAMPLE_4), find_model("first-found").trace(SAMPLE_4)]
    data = player_data(traces, in_report=True)
    write("report.html", templates().from_string(REPORT).render(lang="en", subtitle="", data=data))
    return lambda fragment="": visit("report.html", fragment)


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def test_buttons_slider_and_list(replay):
    page = replay()
    seconds = page.locator(".seconds")
    page.get_by_label("Next meal").click()
    expect(seconds).to_have_text("2")
    page.locator(".meals button").nth(7).click()
    expect(seconds).to_have_text("12")
    assert page.url.endswith("#meal=7")
    page.get_by_label("Previous meal").click()
    expect(seconds).to_have_text("10")
    page.locator(".scrub").fill("35")
    expect(seconds).to_have_text("60")
    expect(page.locator("figcaption")).to_contain_text("no fish is left. Answer: 60")


def test_keys_and_stepping_back_restores_the_board(replay):
    page = replay(fragment="#meal=4")

    def look():
        return page.locator(".board").inner_html()

    before = look()
    for key in ["ArrowRight"] * 9:
        page.keyboard.press(key)
    assert look() != before
    for key in ["ArrowLeft"] * 9:
        page.keyboard.press(key)
    assert look() == before
    for key, count in [("End", "35 / 35"), ("ArrowRight", "35 / 35"), ("Home", "0 / 35")]:
        page.keyboard.press(key)
        expect(page.locator(".count")).to_have_text(count)


def test_playing_pausing_and_speed(replay):
    page = replay(SAMPLES[2])
    page.keyboard.press(" ")
    page.get_by_label("Pause").click()
    expect(page.get_by_label("Play")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("+")
    expect(page.locator(".speed")).to_have_value("16")
    page.get_by_label("Play").click()
    expect(page.locator(".seconds")).to_have_text("14", timeout=30_000)
    expect(page.get_by_label("Play")).to_be_visible()


def test_a_link_shows_the_wave_the_tie_and_the_reason(replay):
    page = replay(fragment="#meal=7")
    assert sorted("".join(page.locator(".distance").all_text_contents())) == list("1112222")
    assert page.locator(".ring[display=inline]").count() == 3
    assert [page.locator(f".cell.{look}").count() for look in ("food", "pass", "wall")] == [8, 6, 14]
    expect(page.locator("figcaption")).to_contain_text("3 fish tie at distance 2. (0,4) wins")
    page.locator("#language").click()
    expect(page.locator("figcaption")).to_contain_text("거리가 2인 먹이가 3마리")


@pytest.mark.parametrize(("motion", "between_cells"), [("no-preference", True), ("reduce", False)])
def test_the_shark_glides_unless_motion_is_reduced(replay, motion, between_cells):
    page = replay(SAMPLES[1], reduced_motion=motion)
    page.clock.install()
    page.keyboard.press(" ")
    places = set()
    for _ in range(30):
        page.clock.run_for(100)
        places.add(page.locator(".shark").get_attribute("transform").partition(")")[0])
    assert (len(places) > 2) == between_cells


def test_dark_follows_the_system_and_the_button(replay):
    page = replay(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(10, 23, 34)")
    page.locator("#theme").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(244, 250, 252)")


def test_language_and_theme_outlast_a_reload(replay):
    page = replay()
    page.locator("#language").click()
    page.locator("#theme").click()
    page.reload()
    expect(page.locator("figcaption")).to_contain_text("아기 상어는")
    expect(page.locator("body")).to_have_css("background-color", "rgb(10, 23, 34)")


def test_colours_and_distances_are_of_one_moment_when_the_shark_grows(replay):
    page = replay()
    for meal, size in [(2, 2), (5, 3), (9, 4), (14, 5), (20, 6)]:
        page.evaluate(f"location.hash = 'meal={meal}'")
        expect(page.locator("figcaption")).to_contain_text(f"grows to size {size + 1}")
        assert set(page.locator(".cell.pass .value").all_text_contents()) == {str(size)}
        assert "".join(page.locator(".distance").all_text_contents())


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_address_names_the_meal_on_screen(replay, motion):
    page = replay(reduced_motion=motion)
    stop_the_clock(page)
    page.keyboard.press(" ")
    page.clock.run_for(5500)
    for _ in ("playing", "paused"):
        shown = page.locator(".count").inner_text().split()[0]
        assert shown in "23" and page.evaluate("location.hash") == f"#meal={shown}"
        page.keyboard.press(" ")


def test_space_plays_after_a_click_but_presses_a_button_reached_by_tab(replay):
    page = replay()
    stop_the_clock(page)
    for control in (".forward", ".back", "#theme", "#language", ".scrub", ".meals button"):
        page.locator(control).first.click()
        page.keyboard.press(" ")
        expect(page.locator(".playing")).to_have_count(1)
        page.keyboard.press(" ")
    page.locator(".forward").press(" ")
    expect(page.locator(".count")).to_have_text("1 / 35")


def test_a_report_plays_the_parting_meal_and_can_jump_to_it(report):
    page = report()
    stop_the_clock(page)
    page.get_by_label("Play").click()
    page.clock.run_for(1000)
    expect(page.locator(".count")).to_have_text("7 / 35")
    expect(page.locator(".seconds")).to_have_text(["10", "10"])
    page.keyboard.press("End")
    expect(page.locator(".count")).to_have_text("35 / 35")
    page.get_by_role("button", name="Show meal 7").click()
    expect(page.get_by_label("Pause")).to_be_visible()
    page.clock.run_for(9000)
    expect(page.get_by_label("Play")).to_be_visible()
    assert page.locator(".meals [aria-current=true]").inner_text().split() == [
        "7",
        "(0,4)",
        "12",
        "4",
        "(1,1)",
        "12",
        "4",
    ]


@pytest.mark.parametrize("key", [" ", "End"])
def test_a_report_keeps_its_keys(report, key):
    page = report()
    page.screenshot()  # a page that has not yet been painted does not scroll
    page.keyboard.press(key)
    expect(page.locator("header")).not_to_be_in_viewport()
    expect(page.locator(".count")).to_have_text("7 / 35")


def test_a_report_keeps_its_address(report):
    page = report("#student-3")
    expect(page.locator("#student-3")).to_be_in_viewport()
    page.get_by_label("Next meal").click()
    assert page.evaluate("location.hash") == "#student-3"


@pytest.mark.parametrize("viewport", [UPRIGHT, ON_ITS_SIDE])
@pytest.mark.parametrize("options", [[], ["--mistake", "first-found"]])
def test_the_next_button_stays_put_on_a_phone(replay, viewport, options):
    page = replay(SAMPLES[3], *options, viewport=viewport)
    places = page.locator(".forward").evaluate(
        "next => Array.from({length: 35}, () => (next.click(), next.getBoundingClientRect().top))"
    )
    expect(page.locator(".count")).to_have_text("35 / 35")
    assert len(set(places)) == 1
    page.locator("#language").click()  # nothing covers the header
    expect(page.locator("figcaption").first).to_contain_text("답: 60")


@pytest.mark.parametrize("viewport", [UPRIGHT, ON_ITS_SIDE])
@pytest.mark.parametrize("options", [[], ["--mistake", "endless-on-unreachable"]])
def test_the_largest_board_is_legible_and_whole_on_a_phone(replay, viewport, options):
    board = write("board.txt", str(generate("longest-route", 20)))
    page = replay(board, *options, fragment="#meal=3", viewport=viewport)
    expect(page.locator(".board").last).to_have_class("board crowded")
    heights = page.locator(".board text:visible").evaluate_all(
        "all => all.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d)"
    )
    assert len(heights) > 400 and min(heights) >= 11
    assert page.locator(".board").last.bounding_box()["height"] <= viewport["height"]
    assert (
        page.locator("html, h3, dl, figcaption, .columns, .meals button").evaluate_all(
            "all => all.filter(box => box.scrollWidth > box.clientWidth).length"
        )
        == 0
    )


def test_with_no_meals_there_is_nothing_to_play(replay):
    expect(replay(SAMPLES[0]).get_by_label("Play")).to_be_disabled()


def test_the_legend_and_the_growth_are_spelled_out(replay):
    page = replay(fragment="#meal=3")
    for words in ("moves from", "the fish it takes", "food just as near"):
        expect(page.locator(".legend")).to_contain_text(words)
    expect(page.locator("dl")).to_contain_text("Eaten at this size 1 of 3", use_inner_text=True)


def test_a_traced_program_jumps_and_has_dashes_for_what_is_unknown(visit):
    board = parse("010\n191\n200")
    start, *meals = (Step(cell, (), None, None) for cell in [(1, 1), (0, 1), (1, 2)])
    yours = Trace(board, "program", start, meals, Ending("crashes", None, None))
    Path("a.html").write_bytes(render([by_the_rules(board), yours], "a.py", "en"))
    track = visit("a.html", "#meal=2").locator(".track").last
    expect(track.locator("dd")).to_have_text(["–"] * 3)
    expect(track.locator("figcaption")).to_have_text("Your shark takes (1,2).The program crashes.")
    expect(track.locator(".trail.leap")).to_have_attribute("points", "150,50 250,150")
    assert "".join(track.locator(".distance, .value").all_text_contents()) == "12"


@pytest.mark.parametrize("size", [2, 20])
def test_it_fits_a_phone(replay, size):
    board = write("board.txt", str(generate("dense", size)))
    page = replay(board, "--mistake", "left-first", viewport={"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_a_mistake_plays_beside_the_rules(replay):
    page = replay(SAMPLES[3], "--mistake", "first-found", fragment="#meal=99")
    expect(page.locator(".seconds")).to_have_text(["60", "56"])
    expect(page.locator(".divergence")).to_contain_text("At meal 7")


@posix_only
def test_a_file_name_stays_text(replay):
    name = "<img src=x onerror=alert(1)> $body &amp;.txt"
    expect(replay(write(name, "91\n00")).locator(".subtitle")).to_have_text(name)


def test_a_class_report(babyshark, visit):
    for name in ("a.py", "b.py"):
        write(f"class/{name}", (ROOT / "examples" / "shark.py").read_text())
    write("class/c.py", "print('</script></pre><img src=x>')")
    edited("shark.py", {"seconds += distance": "seconds += 1"}, "class/d.py")
    assert babyshark("judge", "class", "--report", "out.html").returncode == 1
    page = visit("out.html")
    lessons = page.locator(".lesson")
    expect(lessons.locator("h3")).to_have_text(
        ["Ties at any distance: 2 students", "The shortest way: 1 student"], use_inner_text=True
    )
    expect(lessons.first).to_contain_text("(0,3) and (1,0) are both 2 moves away")
    expect(lessons.first.locator(".grid .one")).to_have_count(3)
    first = page.locator("article").first
    expect(first).to_contain_text("collect every fish at the least distance")
    expect(first.locator(".player .count")).to_have_text("1 / 3")
    first.locator(".player .scrub").press("End")
    expect(first.locator(".seconds")).to_have_text(["7", "8"])
    expect(page.locator("article").nth(1).locator(".player .count")).to_have_text("1 / 3")
    expect(page.locator("article").nth(2)).to_contain_text("</script></pre><img src=x>")


@pytest.mark.parametrize("width", [1280, 360])
def test_a_report_opens_with_the_ladder_and_at_the_step_that_decides(babyshark, visit, width):
    source = (ROOT / "tests/faults/misled/none-is-zero.py").read_text()
    program = write("a.py", "\n" * 100 + source)
    assert babyshark("judge", program, "--hint", "line", "--report", "a.html").returncode == 1
    page = visit("a.html", viewport={"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    expect(page.locator(".ladder .broken")).to_contain_text("An equal fish is no wall")
    expect(page.locator(".ladder .broken")).to_be_in_viewport()
    twin, wrong = (grid.bounding_box() for grid in page.locator(".twins .grid").all())
    assert page.locator(".twins figcaption").first.bounding_box()["y"] < twin["y"]
    assert twin["y"] == wrong["y"] and twin["x"] + twin["width"] <= wrong["x"]
    expect(page.locator(".twins .differs").last).to_have_attribute("data-cell", "(1,1)")

    listing, mark = (page.locator(name).bounding_box() for name in (".source", ".source mark"))
    assert listing["y"] < mark["y"] < listing["y"] + listing["height"] and mark["width"] <= listing["width"]
    assert (listing["x"] > wrong["x"] + wrong["width"]) == (width > 860)
    expect(page.locator(".key")).to_contain_text("the line that the verdict names")
    expect(page.locator("a.quoted mark")).to_have_text("arr[na][nb] < size")
    assert page.locator("a.quoted pre").evaluate("code => code.scrollWidth <= code.clientWidth")

    expect(page.locator(".steps .here")).to_have_attribute("data-cell", "(1,1)")
    expect(page.locator(".now")).to_contain_text("the step that decides")
    page.locator('.steps .grid [data-cell="(2,2)"]').click()
    assert {text.split()[0] for text in page.locator(".moves li:visible").all_inner_texts()} == {"(2,2)"}
    page.get_by_label("Next step").click()
    expect(page.locator(".source .running")).to_have_count(1)
    page.locator("a.quoted").click()
    expect(page.locator(".source :target")).to_contain_text("arr[na][nb] < size")


def test_a_new_report_opens_in_the_language_that_was_asked_for(babyshark, visit):
    program = write("a.py", "print(int(input()) - 2)")
    babyshark("judge", program, "--hint", "board", "--report", "a.html")
    page = visit("a.html")
    page.locator("#language").click()
    page.reload()
    assert page.title().startswith("아기 상어 · ")
    babyshark("judge", program, "--hint", "board", "--report", "a.html", "--lang", "en")
    os.utime("a.html", (0, 0))
    page.reload()
    assert page.title().startswith("Baby Shark · ")


def test_a_board_is_copied_and_the_button_is_undone(babyshark, visit):
    babyshark("judge", write("a.py", "print(int(input()) - 2)"), "--hint", "board", "--report", "a.html")
    page = visit("a.html", permissions=["clipboard-write", "clipboard-read"])
    page.locator(".copy").click()
    expect(page.locator(".copy .after")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").split() == Path("counterexamples/a.in").read_text().split()
    expect(page.locator(".copy .before")).to_be_visible()


def test_a_report_of_one_board_that_passes(babyshark, visit):
    result = babyshark("judge", ROOT / "examples/shark.py", "--board", SAMPLES[1], "--report", "a.html")
    assert result.returncode == 0
    assert visit("a.html").locator(".track h3").inner_text() == "The rules"


def test_after_a_growth_at_the_last_meal_the_picture_is_of_the_end(replay):
    page = replay(write("board.in", "3\n9 1 1\n0 0 0\n0 0 3\n"), fragment="#meal=2")
    expect(page.locator(".cell.pass")).to_have_count(1)
    assert "still shows" not in page.locator("figcaption").inner_text()


def test_on_paper_the_report_is_light_and_whole(babyshark, visit):
    board = write("board.txt", str(generate("dense", 8)))
    program = edited("shark.py", {"seconds += distance": "seconds += distance + 1"})
    babyshark("judge", program, "--board", board, "--report", "a.html")
    page = visit("a.html", color_scheme="dark")
    meals = page.locator(".meals button").count()
    sheets = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]
    text = "\n".join(sheets)
    assert meals > 30 and all(re.search(rf"(?m)^{meal} \(", text) for meal in range(1, meals))
    assert "seconds += distance + 1" in text and not any(
        word in text for word in ("한국어", "Show meal", "Click a cell")
    )
    page.emulate_media(media="print")
    styles = "element => ['color', 'outline-style'].map(name => getComputedStyle(element).getPropertyValue(name))"
    ink, _ = page.locator("body").evaluate(styles)
    assert max(map(int, re.findall(r"\d+", ink))) < 100 and page.locator("mark").first.evaluate(styles)[1] == "solid"
    assert page.locator(".stage").evaluate("element => getComputedStyle(element).breakInside") == "avoid"


def test_the_statement_to_hand_out_has_copy_buttons(babyshark, visit):
    assert babyshark("problem", "-o", "a.html").returncode == 0
    page = visit("a.html", viewport=UPRIGHT)
    page.get_by_role("button", name="Copy").nth(2).click()
    assert page.evaluate("String(getSelection())").split() == SAMPLES[2].read_text().split()
    assert page.evaluate("document.documentElement.scrollWidth") <= UPRIGHT["width"]


def test_on_a_phone_a_classs_figures_keep_their_labels(babyshark, visit):
    for name in ("kim", "lee"):
        write(f"class/{name}.py", "def (")
    babyshark("judge", "class", "--report", "a.html")
    assert " ".join(visit("a.html", viewport=UPRIGHT).locator("#row-1").inner_text().split()).startswith(
        "kim Compile error Grade 0 Samples 0/6"
    )


def test_the_exported_statement_follows_an_explicit_language_and_has_copy_buttons(babyshark, visit):
    babyshark("export", "usual", BABYSHARK_LANG="ko")
    babyshark("export", "korean", "--lang", "ko")
    assert visit("usual/problem.html").locator("h1").first.inner_text() == "Baby Shark"
    page = visit("korean/problem.html", permissions=["clipboard-write", "clipboard-read"])
    assert page.locator("h1").first.inner_text() == "아기 상어" and page.locator("html").get_attribute("lang") == "ko"
    page.get_by_role("button", name="복사").nth(2).click()
    assert page.evaluate("navigator.clipboard.readText()").split() == SAMPLES[2].read_text().split()
