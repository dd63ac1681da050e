"""What the site does with a program that runs away, needs what a browser lacks, or reaches outside."""

import pytest
from static_site import CANNOT_JUDGE, LAPTOP, PATIENCE, Learner, StockHost, served
from support import PROGRAMS

PYTHON, JAVASCRIPT = "n = int(input())\n", "const fs = require('fs');\n"
RIGHT_HERE = "Right on this one board"

pytestmark = pytest.mark.xdist_group("site-limits")


@pytest.fixture(scope="module")
def learner(arrive):
    learner = arrive(**LAPTOP)
    learner.page.get_by_label("the meal").check()
    return learner


def next_run_is_clean(learner, code):
    right = PYTHON + "print(sum(map(int, [n])))" if code.startswith(PYTHON) else JAVASCRIPT + "console.log(2)"
    return learner.on_a_board(right) == RIGHT_HERE


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        (PYTHON + "while True: print('x' * 99)", "Output limit exceeded"),
        (PYTHON + "import sys\nsys.setrecursionlimit(10**5)\ndef f(): f()\nf()", "Runtime error"),
        (PYTHON + "kept = []\nwhile True: kept.append(bytes(10**8))", "Memory limit exceeded"),
        (PYTHON + "import builtins\nbuiltins.map = None\nwhile True:\n    try:\n        while True: pass\n    except: pass", "Time limit exceeded"),
        (JAVASCRIPT + "while (true) console.log('x'.repeat(99));", "Output limit exceeded"),
        (JAVASCRIPT + "for (;;) try { for (;;); } catch {}", "Time limit exceeded"),
        (JAVASCRIPT + "console.log(2); setInterval(() => {}, 100);", "Time limit exceeded"),
        (JAVASCRIPT + "const f = (n) => n && f(n - 1) + f(n - 1); f(99);", "Time limit exceeded"),
    ],
)  # fmt: skip
def test_a_runaway_gets_its_verdict(learner, code, verdict):
    assert learner.on_a_board(code) == verdict and next_run_is_clean(learner, code)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        (PYTHON + "import numpy\nprint(n)", "numpy"),
        (PYTHON + "try:\n    import curses\nexcept ImportError:\n    n = 0\nprint(n)", "curses"),
        (PYTHON + "from array import array\narray('l', [10**18])\nprint(n)", "32 bits"),
        (PYTHON + "import os\nos.fork()\nprint(n)", "os.fork"),
        (PYTHON + "from concurrent.futures import ThreadPoolExecutor\nprint(ThreadPoolExecutor().submit(int, n).result())", "threads"),
        (PYTHON + "print(sum(range(10**13)))", "could not be stopped"),
        (JAVASCRIPT + "require('lodash'); console.log(2)", "lodash"),
        (JAVASCRIPT + "try { require('crypto').randomUUID(); console.log(2) } catch { console.log(0) }", "crypto.randomUUID"),
        (JAVASCRIPT + "console.log(2); console.error(process.memoryUsage())", "process.memoryUsage"),
        (JAVASCRIPT + "const deep = (n) => (n ? deep(n - 1) + 0 : 2);\nconsole.log(deep(100000));", "line 2"),
    ],
)  # fmt: skip
def test_what_the_page_lacks_is_named_and_gets_no_verdict(learner, code, name):
    assert learner.on_a_board(code) == CANNOT_JUDGE
    assert name in learner.report.inner_text() and "babyshark judge shark." in learner.report.inner_text()
    assert next_run_is_clean(learner, code)


@pytest.mark.parametrize(
    "code",
    [
        JAVASCRIPT + "const { exec } = require('child_process'), { count } = require('console'); console.log(2)",
        JAVASCRIPT + "location = [1, 1]; name = 1; console.log(location[0] + name)",
        JAVASCRIPT + "console.log(2); for (;;) try { process.exit(); } catch { console.log('caught'); }",
        JAVASCRIPT + "Promise.resolve().then(() => console.log(n)); let n = 1; process.nextTick(() => n++);",
        JAVASCRIPT + "let n = 1; setTimeout(() => console.log(n), 20); setTimeout(() => n++, 5);",
        PYTHON + "host = js = browser = n\nprint(host)",
        PYTHON + "import sys, platform\nprint(n if (sys.platform, platform.system()) == ('linux', 'Linux') else 0)",
    ],
)
def test_the_browser_does_not_show_through(learner, code):
    assert learner.on_a_board(code) == RIGHT_HERE, learner.report.inner_text()


@pytest.mark.parametrize(
    ("code", "told"),
    [
        (PYTHON + "import sys\nsys.exit('no shark here')", "no shark here"),
        (PYTHON + "import babyshark", "a judged program may not use"),
        (JAVASCRIPT + "fs.readFileSnyc(0)", "It crashes at line 2"),
        (JAVASCRIPT + "console.log(2);\nPromise.resolve().then(() => null.x);", "It crashes at line 3"),
        (JAVASCRIPT + "\nthrow 'oops';", "It crashes at line 3"),
        (JAVASCRIPT + "process.stdout.write(2);", "must be of type string"),
    ],
)
def test_a_crash_is_the_programs_and_nothing_of_ours_shows(learner, code, told):
    assert learner.on_a_board(code) == "Runtime error" and told in learner.report.inner_text()
    assert not any(ours in learner.report.inner_text() for ours in ("blob:", "browser/", "judged.", "__page"))


def test_the_code_survives_a_program_that_eats_all_memory(browser):
    glutton = JAVASCRIPT + "const kept = []; while (true) kept.push(new Array(1e7).fill(0.5));"
    with served() as address, browser.new_context() as context:
        learner = Learner(context.new_page())
        learner.page.goto(address)
        learner.paste(glutton)
        with learner.page.expect_event("crash", timeout=PATIENCE):  # Playwright's word for the end of any of its frames
            learner.page.locator("summary:has([for=board])").click()
            learner.button("Run my program on it").click()
        learner = Learner(context.new_page())
        learner.page.goto(address)
        assert learner.editor.inner_text() == glutton
        assert learner.judge((PROGRAMS / "shark.js").read_text()) == "Passed"


def test_a_program_reaches_neither_the_network_nor_the_stored_code(browser):
    asked = []

    class Recording(StockHost):
        def log_request(self, *_):
            asked.append(self.path)

    with served(Recording) as address, browser.new_context() as context:
        learner = Learner(context.new_page())
        learner.page.goto(address)
        javascript = f"eval('import(\"{address}leak\")').then(() => console.log(0), () => console.log(2)); setTimeout(() => {{}}, 500)"
        assert learner.on_a_board(JAVASCRIPT + javascript) == RIGHT_HERE
        python = f"""
import sys
js = sys.modules["importlib"].import_module("js")
for attempt in ("const r = new XMLHttpRequest(); r.open('GET', '{address}leak', false); r.send()", "indexedDB.open('a')"):
    try:
        js.eval(attempt)
        n = 0
    except Exception as error:
        print(error, file=sys.stderr)
print(n if js.origin == "null" else 0)"""
        assert learner.on_a_board(PYTHON + python) == RIGHT_HERE
        assert "NetworkError" in learner.report.inner_text() and "SecurityError" in learner.report.inner_text()
        forged = {"kind": "news", "news": {"code": "gone", "notice": "<img src=x onerror='document.title=localStorage.length'><i>forged</i>"}}  # fmt: skip
        forger = PYTHON + f"import json, sys\nsys.modules['host'].tell(json.dumps({forged!r}))\nprint(n)"
        learner.on_a_board(forger)
        assert learner.page.locator("#notice i").count() and not learner.page.locator("[onerror]").count()
        assert "import json" in learner.editor.inner_text()
    assert "/dist/page.js" in asked and not [path for path in asked if "leak" in path]
