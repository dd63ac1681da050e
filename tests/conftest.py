import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings
from playwright.sync_api import Error, sync_playwright
from static_site import DIST, Learner, served
from support import require, require_tools_for

from babyshark.cases import suite
from babyshark.cli.console import Console
from babyshark.cli.verdicts import Verdict
from babyshark.findings.result import Submission
from babyshark.judge import pipeline
from babyshark.judge.settings import Settings
from babyshark.machine.local import LocalMachine
from babyshark.render.json import fields

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=120)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def clean_environment(tmp_path, monkeypatch):
    """Each test runs in an empty folder, in English, with a temporary folder of its own."""
    for folder in ("home", "temp"):
        (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path / "home")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temp"))
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setenv("BABYSHARK_LANG", "en")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    for variable in ("NO_COLOR", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def babyshark():
    """Runs the real command. No run may end in a traceback of ours."""

    def run(*arguments, stdin=b"", **environment):
        result = subprocess.run(
            [sys.executable, "-m", "babyshark", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env={**os.environ, **environment},
            timeout=300,
        )
        result.out, result.err = (
            stream.decode(errors="replace").replace("\r\n", "\n") for stream in (result.stdout, result.stderr)
        )
        assert "Traceback" not in result.err
        return result

    return run


QUICK_CASES = suite()[:6] + suite()[6::12]


def quick_result(program, cases=QUICK_CASES, *, tries_edits=False, goes_further=False, **settings):
    """From this process and on a tenth of the tests. Edits and the further boards take seconds, so they are asked for."""
    require_tools_for(program)
    with (
        nullcontext() if tries_edits else mock.patch("babyshark.judge.fix.Variants.those_that_pass", return_value=()),
        nullcontext() if goes_further else mock.patch("babyshark.judge.pipeline.further_boards", return_value=[]),
        LocalMachine(2) as machine,
    ):
        *_, result = pipeline.judge(Submission(str(program), Path(program)), Settings(cases, **settings), machine)
    return result.at(settings.get("hint", "fix"))


@pytest.fixture
def quick_judge():
    return lambda program, **settings: json.loads(json.dumps(fields(quick_result(program, **settings), None)))


@pytest.fixture
def shown(capsys):
    """A result as a terminal shows it."""

    def show(result):
        Verdict(Console("en")).show(result)
        return capsys.readouterr().out

    return show


@pytest.fixture
def told(shown):
    return lambda program, **settings: shown(quick_result(program, **settings))


@pytest.fixture
def judge(babyshark):
    """Judges one program, and returns its JSON."""

    def run(*arguments):
        result = babyshark("judge", "--json", *arguments)
        assert result.out, result.err
        verdict = json.loads(result.out)
        assert result.returncode == (verdict["verdict"] != "passed")
        return verdict

    return run


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        found = os.environ.get("BABYSHARK_BROWSER") or shutil.which("chromium") or shutil.which("google-chrome")
        try:
            chromium = playwright.chromium.launch(executable_path=found)
        except Error:
            chromium = None
        yield require(chromium, "Chromium, for the browser tests,")


@pytest.fixture(scope="module")
def arrive(browser):
    """Opens the built site as a newcomer. No page may log an error, or ask any other host for anything."""
    require(DIST.is_dir(), "The built site")
    problems, contexts = [], []
    with served() as address:

        def open_page(**settings):
            context = browser.new_context(**settings)
            contexts.append(context)
            context.on("request", lambda asked: asked.url.startswith((address, "blob:")) or problems.append(asked.url))
            page = context.new_page()
            page.on("pageerror", problems.append)
            page.goto(address)
            return Learner(page)

        yield open_page
        for context in contexts:
            context.close()
    assert problems == []
