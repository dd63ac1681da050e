"""What `babyshark solution` prints can be submitted as it is."""

import pytest
from support import require_tools_for, write

from babyshark.solutions import METHODS, TEMPLATES

WAYS = {
    "python": ("best", "heapq", ".sort("),
    "java": ("best", "PriorityQueue", ".sort("),
    "cpp": ("best", "priority_queue", "sort("),
    "javascript": ("best", "eap", ".sort("),
}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("language", TEMPLATES)
def test_each_solution_passes(babyshark, judge, language, method):
    name = TEMPLATES[language].removesuffix(".j2")
    require_tools_for(name)
    source = babyshark("solution", language, "--method", method).out
    assert WAYS[language][METHODS.index(method)] in source
    assert judge(write(name, source))["verdict"] == "passed"


def test_the_default_is_python_and_an_unknown_language_is_refused(babyshark):
    assert babyshark("solution").out == babyshark("solution", "python", "--method", "least").out
    result = babyshark("solution", "ruby")
    assert result.returncode == 2 and "javascript" in result.err
