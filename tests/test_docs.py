"""The examples in the README and the manual are run as they are written."""

import doctest
import re
import runpy
import shlex
import shutil

import pytest
from support import ROOT

from babyshark.cases import suite

PAGES = {path.name: path for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
TEXTS = {name: path.read_text("utf-8") for name, path in PAGES.items()}
EXAMPLES = [found for text in TEXTS.values() for found in re.findall(r"```console\n\$ (.*)\n((?s:.*?))```", text)]


@pytest.fixture(autouse=True)
def checkout(clean_environment):
    for folder in ("samples", "examples", "tests/forms"):
        shutil.copytree(ROOT / folder, folder)


@pytest.mark.parametrize("command", dict(EXAMPLES))
def test_shown_output_is_real(babyshark, command):
    result = babyshark(*shlex.split(command)[1:])
    for shown in (output for typed, output in EXAMPLES if typed == command):
        assert doctest.OutputChecker().check_output(shown, result.out + result.err, doctest.ELLIPSIS), result.out


def test_both_readmes_give_the_same_working_commands(babyshark):
    english, korean = (re.findall(r"(?m)^babyshark (.*?) +#", TEXTS[name]) for name in ("README.md", "README.ko.md"))
    assert english == korean
    assert [babyshark(*shlex.split(command)).returncode for command in english] == [0, 0, 0, 0, 0, 1, 1, 1, 1, 0]


def test_library_examples():
    result = doctest.testfile(str(PAGES["interfaces.md"]), False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_catalogue_pages_are_up_to_date():
    writer = runpy.run_path(str(ROOT / "docs" / "write_mistakes.py"))
    assert all(TEXTS[name] == writer["page"](lang) for lang, name in writer["PAGES"].items())


def test_the_manual_counts_the_tests_rightly():
    assert f"runs {len(suite())} tests" in TEXTS["tests.md"]


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)"#]+)', TEXTS[name])
    assert [link for link in links if not (PAGES[name].parent / link).exists()] == []
