"""The replay and the report, in a real browser."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright
from support import ROOT, SAMPLES, edited, posix_only, require, write

from babyshark.cases import generate


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = os.environ.get("BABYSHARK_BROWSER") or shutil.which("chromium") or shutil.which("google-chrome")
        try:
            chromium = playwright.chromium.launch(executable_path=found)
        except Error:
            chromium = None
        yield require(chromium, "Chromium, for the browser tests,")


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


@pytest.mark.parametrize("size", [2, 20])
def test_it_fits_a_phone(replay, size):
    board = write("board.txt", str(generate("dense", size)))
    page = replay(board, "--mistake", "left-first", viewport={"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_a_mistake_plays_beside_the_rules(replay):
    page = replay(SAMPLES[3], "--mistake", "first-found", fragment="#meal=99")
    expect(page.locator(".seconds")).to_have_text(["60", "56"])
    expect(page.locator(".parting")).to_contain_text("At meal 7")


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
    assert page.locator("table tr").nth(1).inner_text().split()[:4] == ["first-found", "2", "It", "takes"]
    first = page.locator("article").first
    expect(first).to_contain_text("Finish the whole distance")
    expect(first.locator(".count")).to_have_text("1 / 3")
    first.locator(".scrub").press("End")
    expect(first.locator(".seconds")).to_have_text(["7", "8"])
    expect(page.locator("article").nth(1).locator(".count")).to_have_text("1 / 3")
    expect(page.locator("article").nth(2)).to_contain_text("</script></pre><img src=x>")
