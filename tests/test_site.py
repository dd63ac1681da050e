"""The built site, in a real browser. `npm ci && npm run build` in web/ makes it."""

import gzip
import re

import pytest
from playwright.sync_api import expect
from static_site import DIST, PATIENCE, Learner, served
from support import PROGRAMS, ROOT, edited, long, require, write

FAULTS = ROOT / "tests" / "faults"
EXAMPLE = (ROOT / "examples" / "shark.py").read_text()
READS = "n = int(input())\n"
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

# One worker takes them all, so that Python is loaded into few pages.
pytestmark = pytest.mark.xdist_group("site")


@pytest.fixture(scope="module")
def arrive(browser):
    """No page may log an error, or ask any other host for anything."""
    require(DIST.is_dir(), "The built site")
    problems, contexts = [], []
    with served() as address:

        def open_page(**settings):
            contexts.append(context := browser.new_context(**settings))
            context.on("request", lambda asked: asked.url.startswith((address, "blob:")) or problems.append(asked.url))
            page = context.new_page()
            page.on("pageerror", problems.append)
            page.goto(address)
            return Learner(page)

        yield open_page
        for context in contexts:
            context.close()
    assert problems == []


@pytest.fixture(scope="module")
def shared(arrive):
    return arrive()


@pytest.fixture
def learner(shared):
    shared.page.locator("[value=board]").check()
    shared.page.locator("#program-language").select_option("Python")
    return shared


def on_a_board(learner, code, board="2\n9 0\n0 1"):
    learner.page.locator("details:has(#board)").evaluate("details => details.open = true")
    learner.page.get_by_label("Your own board").fill(board)
    learner.paste(code)
    return learner.press("Run my program on it")


def test_a_wrong_program_is_followed_hint_by_hint_to_its_line(learner):
    assert learner.judge(EXAMPLE) == "Wrong answer"
    assert "the answer is 7" in learner.report.inner_text() and "Yours took" not in learner.report.inner_text()
    assert learner.report.locator(".source li").count() == EXAMPLE.count("\n")
    learner.press("Next hint")
    assert "Yours took (1,0)" in learner.report.inner_text() and learner.report.locator(".player .shark").count() == 2
    learner.press("Next hint")
    assert "before it has put that test to (0,3)" in learner.report.inner_text()
    expect(learner.page.locator(".marked-line").first).to_contain_text("if 0 < sea[row][col] < size")


def test_a_crash_has_its_line(learner):
    learner.page.get_by_label("the meal").check()
    assert learner.judge_file(edited("shark.py", {"0 <= nc < n": "0 <= nc <= n"})) == "Runtime error"
    assert "It crashes at line 20" in learner.report.inner_text()


def test_after_a_hang_a_right_program_passes(learner):
    stubborn = (
        READS
        + "import builtins\nbuiltins.map = None\nwhile True:\n    try:\n        while True: pass\n    except: pass"
    )
    assert learner.judge(stubborn) == "Time limit exceeded"
    assert learner.judge((PROGRAMS / "shark.py").read_text()) == "Passed"


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        (READS + "while True: print('x' * 99)", "Output limit exceeded"),
        (READS + "import sys\nsys.setrecursionlimit(10**5)\ndef f(): f()\nf()", "Runtime error"),
        (READS + "kept = [0] * 10**9", "Memory limit exceeded"),
        ("require('fs'); while (true) console.log('x'.repeat(99));", "Output limit exceeded"),
        ("require('fs'); (function f() { f(); })();", "Runtime error"),
        ("require('fs'); (function f() { [1].forEach(f); })();", "Runtime error"),
        ("require('fs'); new Int32Array(5e8);", "Memory limit exceeded"),
        long(READS + "kept = []\nwhile True: kept.append(bytes(10**8))", "Memory limit exceeded"),
        long("require('fs'); const kept = []; while (true) kept.push(new Int32Array(1e7));", "Memory limit exceeded"),
        long(READS + "print(sum(range(10**13)))", "Time limit exceeded"),
        long("require('fs'); for (;;) try { for (;;); } catch {}", "Time limit exceeded"),
    ],
)
def test_a_runaway_gets_its_verdict_and_the_next_run_is_clean(learner, code, verdict):
    assert on_a_board(learner, code) == verdict
    assert on_a_board(learner, code.partition("\n" if code.startswith(READS) else ";")[0] + ("\nprint(n)" if code.startswith(READS) else "; console.log(2)")) == "Passed"  # fmt: skip


@pytest.mark.parametrize(
    "code",
    [
        "print(open(0).read().split()[0])",
        "print(open('/dev/stdin').read()[0])",
        "import sys\nsys.stdout.write(sys.stdin.buffer.readline().decode())",
        "import sys, threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(input())).start()",
        "console.log(require('fs').readFileSync('/dev/stdin').toString().split('\\n')[0])",
        "import fs from 'node:fs';\nprocess.stdout.write(fs.readFileSync(0, 'utf8')[0]);",
        "const l = []; require('readline').createInterface({input: process.stdin}).on('line', (x) => l.push(x)).on('close', () => { console.log('%d', l[0]); process.exit(); });",
        "(async () => { for await (const line of require('readline').createInterface({input: process.stdin})) return console.log(line); })();",
        "require('fs'); let all = ''; process.stdin.on('data', (x) => (all += x)).on('end', () => console.log(all[0]));",
        "require('fs'); const deep = (n) => (n ? deep(n - 1) : 2); console.log(deep(400));",
    ],
)
def test_the_usual_ways_to_read_the_input(learner, code):
    assert on_a_board(learner, code) == "Passed", learner.report.inner_text()


def test_code_and_output_stay_text(learner):
    on_a_board(learner, "print('</pre><img src=x onerror=alert(1)>')  # <b>SITE/")
    assert "<img src=x" in learner.report.inner_text() and not learner.report.locator("img, b").count()


def test_a_missing_package_is_explained(learner):
    assert learner.judge("import numpy\n" + EXAMPLE) == "Runtime error"
    assert "This page has no packages such as numpy" in learner.report.inner_text()


def test_a_file_from_a_korean_windows_opens_and_a_huge_one_is_refused(learner):
    assert learner.judge_file(write("a.py", "# 아기 상어가 물고기를 먹는다\r\nprint(", "cp949")) == "Compile error"
    assert "# 아기 상어가 물고기를 먹는다" in learner.editor.inner_text()
    learner.page.locator("input[type=file]").set_input_files(write("b.py", "#" * 100_001))
    expect(learner.status).to_contain_text("100 kB at most")
    assert "아기 상어" in learner.editor.inner_text()


def test_java_is_shown_the_two_ways_on(learner):
    assert "Java needs a compiler" in learner.judge((PROGRAMS / "Shark.java").read_text())
    install, notebook = (each.split("\n") for each in learner.report.locator("pre").all_inner_texts())
    assert learner.page.request.get(install[0].split()[-1]).ok and len(notebook) == 3
    exec(notebook[1], {})
    assert open("Main.java", encoding="utf-8").read() == (PROGRAMS / "Shark.java").read_text()  # noqa: PTH123, SIM115


def test_the_rules_play_a_pasted_board_and_a_bad_one_is_named(learner):
    assert "row has 1 number" in on_a_board(learner, "print(0)", "2\n9 0\n1")
    learner.page.get_by_label("Your own board").fill("[[0, 0, 1], [0, 0, 0], [0, 9, 0]]")
    assert learner.press("Watch the rules play it") == "By the rules, the answer is 3."
    learner.report.get_by_role("button", name="Next meal").click()
    expect(learner.report.locator(".seconds")).to_have_text("3")


def test_judging_can_be_stopped(learner):
    learner.paste(READS + "while True: pass")
    learner.page.get_by_role("button", name="Judge").click()
    learner.page.get_by_role("button", name="Stop").click()
    expect(learner.page.locator("#phase")).to_contain_text("Stopped.")
    assert on_a_board(learner, "print(2)") == "Passed"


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


def test_the_download_is_small():
    files = (path for path in require(DIST.is_dir(), "The built site") and DIST.iterdir() if path.suffix != ".whl")
    assert sum(min(len(data), len(gzip.compress(data))) for data in (path.read_bytes() for path in files)) < 8_000_000


SAME = ("verdict", "samples", "counterexample", "mistakes", "where", "lines", "edit", "parting", "advice", "behind")
USUAL = [FAULTS / "no-line" / "two-bugs.py"]
# Once repaired, these take Node a second, so QuickJS may not finish them: then the page has no edit.
SLOW = ("bare-sort.js", "column-zero.js")
RIGHT_BUT_SLOW = ROOT / "tests" / "styles" / "flood.js"
OTHERS = sorted(
    path
    for folder in (FAULTS, PROGRAMS, ROOT / "tests" / "styles")
    for path in folder.rglob("*")
    if path.suffix in (".py", ".js", ".mjs") and path not in (*USUAL, RIGHT_BUT_SLOW)
)


@pytest.mark.parametrize("path", [*USUAL, *map(long, OTHERS)], ids=lambda path: path.name)
def test_the_page_and_the_command_agree(learner, judge, path):
    copy = write(f"shark{path.suffix.replace('.mjs', '.js')}", path.read_text("utf-8"))
    learner.page.get_by_label("the fix").check()
    learner.judge_file(copy)
    page, command = learner.result, judge(copy)
    keys = [key for key in SAME if path.name not in SLOW or key not in ("edit", "lines")]
    assert {key: page[key] for key in keys} == {key: command[key] for key in keys}


@pytest.mark.long
def test_a_right_program_that_is_too_slow_for_the_page_is_sent_to_the_command(learner):
    verdict = learner.judge_file(RIGHT_BUT_SLOW)
    assert verdict == "Passed" or "may pass with the installed command" in learner.report.inner_text()
