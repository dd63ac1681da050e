"""The site as a learner meets it, on a laptop and on a phone. `npm ci && npm run build` in web/ makes it."""

import gzip
import re
import socket
import subprocess
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect
from static_site import CANNOT_JUDGE, DIST, LAPTOP, PATIENCE, PHONE, Learner
from support import PROGRAMS, ROOT, edited, require, require_tool, write

EXAMPLE = (ROOT / "examples" / "shark.py").read_text()
RIGHT = (PROGRAMS / "shark.py").read_text()
STARTS_AT_THREE = (PROGRAMS / "shark.js").read_text().replace("size = 2", "size = 3")
WRONG_TIE_AND_NO_WALLS = EXAMPLE.replace("<= size", "<= 9")

# One worker takes them all, so that few pages load Python at once.
pytestmark = pytest.mark.xdist_group("site")


SCREENS = {"laptop": LAPTOP, "phone": PHONE}


@pytest.fixture(params=SCREENS)
def newcomer(arrive, request):
    learner = arrive(**SCREENS[request.param])
    yield learner
    learner.page.context.close()


@pytest.fixture(scope="module")
def open_page(arrive):
    """Python takes seconds to load, so the tests that need no empty storage share one page for each screen."""
    return cache(lambda screen: arrive(**SCREENS[screen]))


def with_python_chosen(learner):
    learner.page.locator("#program-language").select_option("Python")
    return learner


@pytest.fixture(params=SCREENS)
def learner(open_page, request):
    return with_python_chosen(open_page(request.param))


@pytest.fixture
def shared(open_page):
    return with_python_chosen(open_page("laptop"))


def in_sight(locator):
    expect(locator).to_be_in_viewport(ratio=0.9)


def test_a_newcomer_gets_the_ladder_and_then_one_hint_after_another(newcomer):
    page, report = newcomer.page, newcomer.report
    assert newcomer.hint == "board" and newcomer.judge(EXAMPLE) == "Wrong answer"
    in_sight(newcomer.status)
    in_sight(report.locator(".ladder"))
    assert report.locator(".ladder .holds").count() > 5 and report.locator(".twins figure").count() == 2
    assert "Why: " in report.inner_text() and "Yours took" not in report.inner_text()
    assert not page.locator(".marked-line").count()

    newcomer.press("Next hint")
    in_sight(report.get_by_text("Yours took (1,0)"))
    expect(newcomer.button("Next hint")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".marked-line").first).to_contain_text("if 0 < sea[row][col] < size", timeout=PATIENCE)
    newcomer.wait()
    in_sight(report.locator(".new").first)
    page.keyboard.press("Enter")
    expect(newcomer.button("Next hint")).to_be_hidden(timeout=PATIENCE)
    in_sight(report.locator(".new").first)
    expect(report.locator(".new").first).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_hint_stays_for_one_fault_and_starts_again_for_the_next(newcomer):
    newcomer.judge(WRONG_TIE_AND_NO_WALLS)
    broken = newcomer.report.locator(".ladder .broken [lang=en]").first.inner_text()
    newcomer.press("Next hint")
    hint = newcomer.hint
    newcomer.page.reload()
    newcomer.judge(WRONG_TIE_AND_NO_WALLS + "# another try\n")
    assert newcomer.hint == hint != "board"
    newcomer.judge(EXAMPLE)
    assert newcomer.hint == "board" and f"{broken}: now right." in newcomer.report.inner_text()
    assert "Yours took" not in newcomer.report.inner_text()


def test_the_solution_is_behind_its_warning_and_passes(learner):
    solution = learner.page.locator("#solutions pre:visible")
    learner.page.locator("#program-language").select_option("JavaScript")
    assert not solution.count()
    learner.page.get_by_text("it gives everything away").click()
    assert "console.log" in solution.inner_text() and learner.judge(solution.inner_text()) == "Passed"
    assert not learner.report.locator(".ladder :is(.broken, .unknown)").count()


def test_an_older_tab_loses_no_code(newcomer):
    newcomer.paste("print('old')")
    newer = Learner(newcomer.page.context.new_page())
    newer.page.goto(newcomer.page.url)
    newer.paste("print('new')")
    newcomer.page.get_by_label("the line").check()
    newcomer.page.locator("#program-language").select_option("JavaScript")
    newcomer.press("Judge")
    newer.page.reload()
    assert newer.editor.inner_text() == "print('new')"

    newcomer.paste("print('old, edited')")
    newer.page.wait_for_function(
        "() => localStorage['code /dist/'].includes('edited')"
    )  # tabs learn of it a little later
    newer.page.reload()
    newer.page.get_by_text("Code from another tab was kept").click()
    newer.button("Swap it with the editor's").click()
    assert newer.editor.inner_text() == "print('new')"
    assert newer.page.locator("#versions pre").all_inner_texts() == ["print('old, edited')"]


def test_what_release_1_2_stored_opens_whole(arrive):
    page = arrive().page
    stored = {"code": "console.log('상어')", "program language": "JavaScript", "board": "2\n9 1\n0 0", "hint": "fix"}
    page.evaluate("stored => Object.entries(stored).forEach(([key, value]) => localStorage.setItem(`${key} /dist/`, value))", stored)  # fmt: skip
    page.reload()
    assert page.locator(".cm-content").inner_text() == stored["code"]
    assert page.locator("#program-language").input_value() == "JavaScript"
    assert page.locator("#board").input_value() == stored["board"]
    page.close()


def test_a_browser_that_keeps_nothing_is_said_to(arrive):
    learner = arrive()
    learner.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    learner.paste("print(1)")
    expect(learner.page.get_by_role("alert")).to_contain_text("Copy it somewhere")
    learner.page.close()


def test_a_bad_board_and_stop_are_in_sight(learner):
    assert "row has 1 number" in learner.on_a_board("print(0)", "2\n9 0\n1")
    in_sight(learner.status)
    learner.paste("n = int(input())\nwhile True: pass")
    learner.button("Judge").click()
    in_sight(learner.button("Stop"))
    learner.button("Stop").click()
    expect(learner.page.locator("#phase")).to_contain_text("Stopped.")
    assert learner.on_a_board("print(2)") == "Right on this one board"


def test_a_pass_on_ones_own_board_is_no_full_pass_and_goes_with_its_code(learner):
    learner.page.get_by_label("the meal").check()
    assert learner.on_a_board(RIGHT, "3\n0 0 1\n0 0 1\n0 9 0") == "Right on this one board"
    assert not learner.page.locator("#status .passed").count() and "press Judge" in learner.report.inner_text()
    assert re.search(r"The right meals:\s+\(1,2\) 2 s\s+\(0,2\) 3 s", learner.report.inner_text())
    learner.paste("print(0)")
    expect(learner.status).to_be_empty()
    assert learner.press("Judge") == "Wrong answer"
    learner.paste("print(1)")
    expect(learner.page.get_by_text("The code has changed")).to_be_visible()


def test_a_prompt_on_ones_own_board_is_named(learner):
    learner.page.get_by_label("the fix").check()
    prompting = RIGHT.replace("int(input())", 'int(input("N: "))')
    assert prompting != RIGHT and learner.on_a_board(prompting) == "Wrong answer"
    assert learner.result["advice"] == ["prompt"]
    assert learner.page.locator(".marked-line").all_inner_texts() == [
        line for line in prompting.split("\n") if "N: " in line
    ]


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_search_panel_can_be_read_in_the_dark(arrive, screen):
    learner = arrive(color_scheme="dark", **screen)
    learner.paste("print(1)")
    learner.page.keyboard.press("ControlOrMeta+f")
    controls = learner.page.locator(".cm-search :is(.cm-textfield, .cm-button)")
    styles = controls.evaluate_all("all => all.map(getComputedStyle).map(s => [s.color, s.backgroundColor, s.backgroundImage])")  # fmt: skip
    assert len(styles) > 4
    for ink, paper, image in styles:
        brightness = [sum(map(int, re.findall(r"\d+", colour)[:3])) / 3 for colour in (ink, paper)]
        assert brightness[0] - brightness[1] > 150 and image == "none"
    learner.page.close()


def test_a_compiled_language_is_shown_the_ways_on_under_its_own_name(learner):
    assert learner.judge_file(PROGRAMS / "Shark.java") == CANNOT_JUDGE
    install, notebook = (text.split("\n") for text in learner.report.locator("pre").all_inner_texts())
    assert learner.page.request.get(install[0].split()[-1]).ok and install[1] == "babyshark judge Shark.java"
    exec(notebook[1], {})
    assert Path("Shark.java").read_text("utf-8") == (PROGRAMS / "Shark.java").read_text()


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("Kotlin", "import java.util.*\n\nfun main() = with(Scanner(System.`in`)) { println(nextInt()) }"),
        ("Java", "public class Main { public static void main(String[] a) { System.out.println(0); } }"),
        ("Java", "class Main {\n  static public void main(String... a) {}\n}"),
        ("Go", 'package main\n\nimport "fmt"\n\nfunc main() { fmt.Println(0) }'),
        ("Rust", 'fn main() { println!("0"); }'),
    ],
)
def test_pasted_code_is_known_by_its_language(shared, language, code):
    assert shared.judge(code) == CANNOT_JUDGE and f"{language} needs a compiler" in shared.report.inner_text()


def test_a_files_name_does_not_reach_a_shell(shared):
    shared.judge_file(write("$(x) a.java", (PROGRAMS / "Shark.java").read_text()))
    assert "$(x)" not in shared.report.inner_text()


def test_a_crash_is_quoted_and_marked(shared):
    shared.page.get_by_label("the meal").check()
    assert shared.judge_file(edited("shark.py", {"0 <= nc < n": "0 <= nc <= n"})) == "Runtime error"
    assert "It crashes at line 20" in shared.report.inner_text()
    assert shared.report.locator(".quoted").first.inner_text() == f"20 | {shared.page.locator('.marked-line').inner_text().strip()}"  # fmt: skip


def test_code_and_output_stay_text(shared):
    shared.on_a_board("print('</pre><img src=x onerror=alert(1)>', int(input()))  # <b>SITE/")
    assert "<img src=x" in shared.report.inner_text() and not shared.report.locator("img, b").count()


def test_a_file_from_a_korean_windows_opens_and_a_huge_one_is_refused(shared):
    assert shared.judge_file(write("a.py", "# 아기 상어가 물고기를 먹는다\r\nprint(", "cp949")) == "Compile error"
    assert "# 아기 상어가 물고기를 먹는다" in shared.editor.inner_text()
    shared.open_file(write("b.py", "#" * 100_001))
    expect(shared.status).to_contain_text("100 kB at most")
    assert "아기 상어" in shared.editor.inner_text()


def test_the_rules_play_a_pasted_board(shared):
    shared.on_a_board("print(0)", "[[0, 0, 1], [0, 0, 0], [0, 9, 0]]")
    assert shared.press("Watch the rules play it") == "By the rules, the answer is 3."
    shared.report.get_by_role("button", name="Next meal").click()
    expect(shared.report.locator(".seconds")).to_have_text("3")


def test_in_korean_on_a_phone_the_code_survives_a_reload(arrive):
    learner = arrive(locale="ko-KR", color_scheme="dark", **PHONE)
    learner.paste(EXAMPLE)  # before Python has loaded
    learner.page.get_by_label("틀린 줄").check()
    learner.page.reload()
    assert learner.press("채점") == "틀렸습니다" and "13번째 줄" in learner.report.inner_text()
    assert learner.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not re.search("[A-Z][a-z]+ [a-z]+ [a-z]+", learner.page.locator("#desk > details").inner_text())
    learner.page.close()


def test_the_statement_and_the_editor_work_without_python(arrive):
    learner = arrive()
    learner.page.context.route("**/*.wasm", lambda route: route.abort())
    learner.page.reload()
    learner.paste("print(1)")
    expect(learner.page.locator("#phase")).to_contain_text("could not go on", timeout=PATIENCE)
    assert learner.editor.inner_text() == "print(1)" and learner.page.get_by_text("Sample input 6").is_visible()
    learner.page.close()


@pytest.fixture
def nginx(tmp_path):
    """Serves the site with the types that nginx comes with, and yields its address."""
    require(DIST.is_dir(), "The built site")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    settings = f"""daemon off; master_process off; pid {tmp_path}/pid; events {{}}
        http {{ include /etc/nginx/mime.types; default_type application/octet-stream; access_log off; {folders}
                server {{ listen 127.0.0.1:{port}; root {DIST}; }} }}"""
    command = [require_tool("nginx"), "-e", "stderr", "-c", write(tmp_path / "nginx.conf", settings)]
    with subprocess.Popen(command) as server:
        while server.poll() is None and not (tmp_path / "pid").exists():
            pass
        yield f"http://127.0.0.1:{port}/"
        server.terminate()


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_it_works_on_a_stock_nginx(browser, nginx, screen):
    with browser.new_context(**screen) as context:
        learner = Learner(context.new_page())
        learner.page.goto(nginx)
        assert learner.judge(RIGHT) == "Passed" and learner.judge(STARTS_AT_THREE) == "Wrong answer"


def test_the_download_is_small():
    require(DIST.is_dir(), "The built site")
    files = [path.read_bytes() for path in DIST.iterdir() if path.suffix != ".whl"]
    assert sum(min(len(data), len(gzip.compress(data))) for data in files) < 8_000_000
