"""Runs a JavaScript program in a worker of the browser's own engine. src/node/job.ts describes the JSON."""

import json
from pathlib import Path

import host

from babyshark.machine import Job, Program, Run

from . import words
from .lacks import CannotJudge

SCRIPTS = ("stdin.cjs", "judged.js")  # in the order in which the command has Node load them

_numbers: dict[Path, int] = {}  # the number by which the host knows each program, by its folder


def build(program: Program) -> str:
    """Returns the syntax error in Node's form, or nothing if there is none."""
    assert program.source and program.source.dialect
    if not host.can_wait:
        raise CannotJudge(words.OLD_BROWSER)
    is_module = json.loads(program.source.dialect.package_json)["type"] == "module"
    scripts = []
    for name in SCRIPTS:
        text = (program.folder / name).read_text("utf-8")
        script = {"name": name, "isModule": is_module and not name.endswith(".cjs")}
        compiled = json.loads(host.compile_javascript(text, bool(script["isModule"])))
        if "error" in compiled:
            return f"{name}:{compiled['line']}\nSyntaxError: {compiled['error']}\n"
        scripts.append(script | compiled)
    _numbers[program.folder] = host.add_javascript(json.dumps(scripts))
    return ""


def run(program: Program, job: Job, *, warm: bool) -> Run:
    from pyodide.ffi import run_sync  # type: ignore[import-not-found]

    asked = {
        "stdin": job.stdin,
        "files": dict(job.files),
        "collect": job.collect,
        "seconds": job.limits.seconds,
        "outputBytes": job.limits.output_bytes,
    }
    done = json.loads(run_sync(host.run_javascript(_numbers[program.folder], json.dumps(asked), warm)))
    if lack := done.get("lack"):
        raise CannotJudge(words.LACKS[lack["kind"]](name=lack["name"]))
    return Run(
        exceeded=done.get("exceeded"),
        exit_code=done["exitCode"],
        stdout=done["stdout"].encode(errors="replace"),
        stderr=done["stderr"].encode(errors="replace"),
        seconds=done["seconds"],
        collected={name: done["collected"].get(name, "").encode(errors="replace") for name in job.collect},
        warm=warm,
    )
