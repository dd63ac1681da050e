"""The page against the command, on every Python and JavaScript program in the tests.

It runs in Chromium. With BABYSHARK_SITE_BROWSER=firefox or webkit, it runs in that browser, through its WebDriver.
"""

import os
from contextlib import contextmanager

import pytest
from static_site import DIST, PATIENCE, served
from support import ROOT, require, require_tool, runner_for, write
from ways import ways

from babyshark.cases import SAMPLES, suite

BROWSER = os.environ.get("BABYSHARK_SITE_BROWSER", "chromium")
HINT = "meal"  # the lowest that gives a crash's line
NEAR_THE_TIME_LIMIT = "copies-each-step.py"  # so its verdict depends on the machine, on both sides
WAYS = ways()
PROGRAMS = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("tests/faults", "tests/programs", "tests/styles", "examples")
    for path in sorted((ROOT / folder).rglob("*"))
    if path.suffix in (".py", ".js", ".mjs") and path.name != NEAR_THE_TIME_LIMIT
}
# What the page must refuse, with words of its reason.
BEYOND_THE_PAGE = {"tests/faults/page/long-array.py": "32 bits"}

JUDGE_IN_THE_PAGE = """async ([name, code, hint]) => {
  const find = (selector) => document.querySelector(selector), chosen = new DataTransfer();
  chosen.items.add(new File([code], name));
  delete find("#report").dataset.result;
  find("#file").files = chosen.files;
  find("#file").dispatchEvent(new Event("change"));
  find(`[value=${hint}]`).click();
  find("#judge").click();
  while (!find("#report").dataset.result || find("#progress").dataset.phase !== "idle") {
    if (find("#progress").dataset.phase === "failed") throw new Error(find("#detail").textContent);
    await new Promise((wake) => setTimeout(wake, 20));
  }
  return { ...JSON.parse(find("#report").dataset.result), notice: find("#notice").innerText };
}"""


@contextmanager
def web_driver():
    from selenium import webdriver

    if BROWSER == "firefox":
        options = webdriver.FirefoxOptions()
        options.add_argument("-headless")
        driver = webdriver.Firefox(options, webdriver.FirefoxService(require_tool("geckodriver")))
    else:
        driver = webdriver.WebKitGTK(service=webdriver.WebKitGTKService(require_tool("WebKitWebDriver")))
    with driver:
        driver.set_script_timeout(PATIENCE / 1000)
        yield driver


@pytest.fixture(scope="module")
def in_the_page(request):
    require(DIST.is_dir(), "The built site")
    if BROWSER == "chromium":
        page = request.getfixturevalue("arrive")().page
        yield lambda *program: page.evaluate(JUDGE_IN_THE_PAGE, program)
    else:
        with served() as address, web_driver() as driver:
            driver.get(address)
            yield lambda *program: driver.execute_script(f"return ({JUDGE_IN_THE_PAGE})(arguments[0])", program)


def what_must_agree(result):
    broken = next((rule["id"] for rule in result["rules"] if rule["holds"] is False), None)
    has_an_error = result["verdict"] in ("compile-error", "runtime-error")
    return result["verdict"], broken, result["where"], result["lines"] if has_an_error else None


def by_the_command(name, path, quick_judge):
    """Programs that differ from a right one only in how they read and print are run on the samples alone."""
    if name not in WAYS and not name.startswith("tests/faults/page/"):
        return quick_judge(path, cases=suite(), goes_further=True, hint=HINT)
    with runner_for(path) as runner:
        assert all(runner.which_pass(SAMPLES))
    return {"verdict": "passed", "rules": [], "where": None}


@pytest.mark.parametrize("name", [*PROGRAMS, *WAYS])
def test_the_page_gives_the_commands_verdict(in_the_page, quick_judge, name):
    code, file = (PROGRAMS | WAYS)[name], name.rpartition("/")[2]
    page = in_the_page(file, code, HINT)
    if BROWSER == "webkit" and not name.endswith(".py"):
        assert page["verdict"] is None and "JSPI" in page["reason"]
    elif name in BEYOND_THE_PAGE:
        assert page["verdict"] is None and BEYOND_THE_PAGE[name] in page["reason"]
    else:
        assert page["verdict"], page["reason"]
        assert what_must_agree(page) == what_must_agree(by_the_command(name, write(file, code), quick_judge))
        assert not page["notice"]
