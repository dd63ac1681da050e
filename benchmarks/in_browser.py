"""The built site in Chromium, beside the command. `run.py` runs it."""

import gzip
import shutil
import time
from statistics import median

from judging import FIRST_FOUND, ROUNDS, wall_seconds
from playwright.sync_api import sync_playwright
from static_site import DIST, PATIENCE, Learner, served
from support import COMMAND, edited

PROGRAMS = {
    "right": [("shark.js", {}), ("shark.py", {})],
    "wrong": [("shark.js", {"size = 2": "size = 3"}), ("shark.py", FIRST_FOUND["shark.py"])],
}


def seconds_in_the_page(learner, code):
    learner.paste(code)
    start = time.perf_counter()
    learner.button("Judge").click()
    learner.page.wait_for_selector("#report[data-result]", state="attached", timeout=PATIENCE)
    learner.page.wait_for_selector("#progress[data-phase=idle]", state="attached", timeout=PATIENCE)
    return time.perf_counter() - start, learner.result["verdict"]


def seconds_in_a_terminal(path):
    seconds, result = wall_seconds([*COMMAND, "judge", path, "--hint", "board"])
    shutil.rmtree("counterexamples", ignore_errors=True)
    return seconds, "wrong-answer" if result.returncode else "passed"


def open_the_site(page, address):
    requested = set()
    page.on("request", lambda request: requested.add(request.url))
    start = time.perf_counter()
    page.goto(address)
    learner = Learner(page)
    learner.wait()
    print(f"  ready after {time.perf_counter() - start:.1f} s")
    names = [url.removeprefix(address) or "index.html" for url in requested if url.startswith(address)]
    megabytes = sum(len(gzip.compress((DIST / name).read_bytes(), 6)) for name in names) / 1e6
    print(f"  {megabytes:.2f} MB with gzip, in {len(names)} files")
    return learner


def bench_site():
    print(f"The site in Chromium beside the command, at the lowest hint: wall s, median of {ROUNDS}")
    with sync_playwright() as playwright, served() as address:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        learner = open_the_site(browser.new_page(), address)
        for title, programs in PROGRAMS.items():
            for name, edits in programs:
                path, page_times, command_times = edited(name, edits), [], []
                for _ in range(ROUNDS):
                    in_the_page, verdict = seconds_in_the_page(learner, path.read_text())
                    in_a_terminal, commands_verdict = seconds_in_a_terminal(path)
                    assert verdict == commands_verdict
                    page_times.append(in_the_page)
                    command_times.append(in_a_terminal)
                page, command = median(page_times), median(command_times)
                print(
                    f"  {title:6}{name:9} page {page:.2f}   command {command:.2f} ({page / command:.1f}×)", flush=True
                )
