import importlib
import json
import os
import pkgutil
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from string import Formatter

import pytest
from support import COMMAND, PROGRAMS, ROOT, SAMPLE_ANSWERS, SAMPLES, on_a_terminal, posix_only, write

from babyshark import __version__, messages, solve
from babyshark.cases import generate
from babyshark.messages.usage import COMMANDS

WRONG = ROOT / "examples" / "shark.py"
HANGUL = re.compile("[가-힣]")


@pytest.mark.parametrize("method", ["fast", "heap", "sort"])
def test_one_answer_for_each_board(babyshark, method):
    result = babyshark("solve", *SAMPLES[:3], "--method", method, *SAMPLES[3:5], "-", stdin=SAMPLES[5].read_bytes())
    assert (result.returncode, list(map(int, result.out.split())), result.err) == (0, SAMPLE_ANSWERS, "")


def test_json_strict_and_version(babyshark):
    assert json.loads(babyshark(SAMPLES[2], "--json", "--strict").out) == {"format": 1, "seconds": 14}
    assert "line 1" in babyshark("--strict", stdin=str(generate("full", 21))).err
    assert babyshark("--version").out == f"babyshark {__version__}\n"


def test_a_large_board_on_stdin(babyshark):
    board = generate("mixed", 120)
    assert babyshark(stdin=str(board)).out == f"{solve(board)}\n"


def test_a_submission_loads_only_the_solver():
    script = (
        "import os, sys; old = set(sys.modules); from babyshark.cli import main; main(); print(*set(sys.modules) - old)"
    )
    source = str(Path(messages.__file__).parents[2])
    with SAMPLES[3].open() as board:
        command = [sys.executable, "-S", "-c", script]
        output = subprocess.check_output(command, stdin=board, text=True, env={**os.environ, "PYTHONPATH": source})
    answer, *loaded = output.split()
    ours = ("", ".board", ".cli", ".engine", ".messages", ".messages.boards", ".parsing")
    assert (answer, set(loaded)) == ("60", {"__future__", *("babyshark" + name for name in ours)})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.txt"], "missing.txt: there is no such file"),
        (["."], "this is a folder"),
        ([sys.executable], "not a text file|over the limit"),
        ([PROGRAMS / "shark.py"], "babyshark judge .*shark.py"),
        (["explian"], "Did you mean: babyshark explain"),
        (["--method", "dfs"], "--method cannot be 'dfs'"),
        (["--method"], "needs a value"),
        (["--lang", "fr"], "--lang cannot be 'fr'"),
        (["--fast"], "does not take --fast"),
        (["replay", SAMPLES[0]], "after -o"),
        (["judge"], "needs PROGRAM"),
        (["judge", "a.py", "--time-limit", "nan"], "number of seconds"),
        (["judge", "a.py", "--cases", "."], "folder with .in files"),
        (["judge", "."], "no submissions"),
        (["judge", "a.py", "--board", "-", "--csv", "a.csv"], "does not go with --csv"),
        (["judge", SAMPLES[0]], "use --command"),
        (["judge", "--command", "'"], "unclosed quote"),
        (["generate", "--size", "1001"], "from 2 to 1000"),
        (["explain", "--mistake", "nope"], "no mistake called nope"),
        (["explain", "--mistake", "first-found:UP"], "no variant UP"),
        (["explain", "--mistake", "first-found+left-first"], "at once"),
    ],
)
def test_bad_usage_in_both_languages(babyshark, arguments, cause):
    result = babyshark(*arguments)
    assert (result.returncode, result.out) == (2, "")
    assert re.search(cause, result.err)
    assert HANGUL.search(babyshark(*arguments, BABYSHARK_LANG="ko").err)


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_in_both_languages(babyshark, command):
    english, korean = (babyshark("--lang", lang, *command, "--help") for lang in ("en", "ko"))
    assert (english.returncode, korean.returncode) == (0, 0)
    assert "usage:" in english.out and not HANGUL.search(english.out)
    assert "사용법:" in korean.out and "usage:" not in korean.out


def test_the_language_follows_the_option_then_the_variable_then_the_locale(babyshark):
    assert not HANGUL.search(babyshark("--lang=en", BABYSHARK_LANG="ko").err)
    assert not HANGUL.search(babyshark(LC_ALL="ko_KR.UTF-8").err)
    assert HANGUL.search(babyshark(BABYSHARK_LANG="", LC_ALL="ko_KR.UTF-8").err)


def test_a_console_without_korean_gets_english(babyshark):
    result = babyshark("상어.txt", "--lang", "ko", PYTHONIOENCODING="ascii")
    assert result.returncode == 2 and "no such file" in result.err


def test_every_message_has_the_same_fields_in_both_languages():
    def fields(template):
        """Korean counts meals with an ordinal, has a title where English has an id, and says "all" for 6 of 6."""
        return {name.replace("nth", "meal") for _, name, _, _ in Formatter().parse(template) if name} - {
            "title",
            "id",
            "of",
        }

    modules = [
        importlib.import_module(f"{messages.__name__}.{m.name}") for m in pkgutil.iter_modules(messages.__path__)
    ]
    values = [value for module in modules for name, value in vars(module).items() if name.isupper()]
    texts = [text for value in values for text in (value.values() if isinstance(value, dict) else [value])]
    texts = [part for text in texts for part in (text if isinstance(text, tuple) else [text])]
    texts = [text for text in texts if isinstance(text, messages.Text)]
    assert len(texts) > 250
    assert [text.en for text in texts if fields(text.en) != fields(text.ko)] == []


def test_escape_codes_in_a_name_stay_text(babyshark):
    assert "\\x1b[2J" in babyshark("\x1b[2J.txt").err


def test_bad_input_anywhere_gives_no_answers(babyshark):
    result = babyshark(SAMPLES[0], write("bad.txt", "2\n9 0\n0"))
    assert (result.returncode, result.out) == (2, "")
    assert "bad.txt, line 3:" in result.err


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ([], 0),
        (["--json"], 0),
        (["explain"], 0),
        (["explain", "--help"], 0),
        (["generate", "--count=99999"], 0),
        (["judge", WRONG, "--hint=meal"], 1),
        (["judge", WRONG, "--json"], 1),
    ],
)
def test_a_closed_pipe_ends_quietly(arguments, code):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen([*COMMAND, *arguments], **pipes)
    process.stdout.close()
    with suppress(BrokenPipeError), process.stdin:
        process.stdin.write(SAMPLES[3].read_bytes())
    assert (process.stderr.read(), process.wait()) == (b"", code)


@posix_only
def test_ctrl_c_ends_with_130():
    command = [*COMMAND, "generate", "--count", "100000000"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.read(1)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)


@posix_only
def test_the_bare_command_on_a_terminal_shows_how_to_use_it():
    assert "babyshark judge shark.cpp" in on_a_terminal()


@posix_only
def test_progress_shows_only_on_a_terminal(babyshark):
    board = write("large.txt", str(generate("mixed", 60)))
    assert "Working" in on_a_terminal(board) and babyshark(board).err == ""
