"""Writes the problem and its tests as files for another judge, with the same bytes every time."""

import io
import zipfile

from ..cases import FAMILIES, Case, suite
from ..engine import solve
from ..messages import LOCALES
from ..messages.statement import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS
from .statements import as_html, as_tex
from .wrong_solutions import WRONG_SOLUTIONS, right_solution, validator_script, wrong_solution

Files = dict[str, str]  # by relative path

# The format has no value for MIT. Of those that it has, `educational` is the one that promises nothing more.
PROBLEM_YAML = f"""\
problem_format_version: legacy
name: Baby Shark
uuid: 6f1f0c0e-5b0b-4d3c-9a57-0b5a3c162360
source: After problem 16236 of a Korean online judge, restated by babyshark
license: educational
rights_owner: The babyshark contributors, under the MIT licence
validation: default
limits:
  memory: {MEMORY_LIMIT_MB}
  output: 1
"""


def plain(_lang: str = "en") -> Files:
    return {name: text for case in suite() for name, text in _test(case.name, case).items()}


def icpc(first_lang: str = "en") -> Files:
    """Returns a package in the `legacy` version of the format, which both problemtools and DOMjudge read."""
    package = {
        "problem.yaml": PROBLEM_YAML,
        "problem.html": as_html(first_lang),  # DOMjudge reads no TeX
        "domjudge-problem.ini": f"timelimit = {TIME_LIMIT_SECONDS}\n",  # the format itself has no time limit
        "input_validators/validator.py": validator_script(),
        "submissions/accepted/solution.py": right_solution(),
    }
    for lang in LOCALES:
        package[f"problem_statement/problem.{lang}.tex"] = as_tex(lang)
    for mistake, wrong in WRONG_SOLUTIONS.items():
        package[f"submissions/{wrong.verdict}/{mistake.replace('-', '_')}.py"] = wrong_solution(mistake)
    for number, case in enumerate(suite(), 1):
        stem = f"data/{'secret' if case.family else 'sample'}/{number:03}-{case.name}"
        package |= _test(stem, case, answer_ending="ans")
        if case.family:
            package[f"{stem}.desc"] = FAMILIES[case.family].catches.en + "\n"
    return package


FORMATS = {"icpc": icpc, "plain": plain}


def zipped(contents: Files) -> bytes:
    """The files are stored and not compressed, since zlib's output differs between its builds."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, text in sorted(contents.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix, whoever writes it
            archive.writestr(entry, text)
    return output.getvalue()


def _test(stem: str, case: Case, answer_ending: str = "out") -> Files:
    return {f"{stem}.in": str(case.board), f"{stem}.{answer_ending}": f"{solve(case.board)}\n"}
