"""Programs that really try what is forbidden, on files and listeners that the tests set up."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from support import PROGRAMS, ROOT, SAMPLES, edited, require, require_tools_for, write

from babyshark.cli import main
from babyshark.machine import access, confinement

SECRET = "the exam is on page 7"


@pytest.fixture
def confined():
    require(confinement.can_confine(), "A kernel that can confine programs")


@pytest.fixture
def attempt(babyshark, confined):
    """Runs Python statements one by one in a judged program, and returns those that raised no error."""

    def run(statements, *options, **environment):
        tries = "".join(
            f"try:\n    {code}\n    print({code!r})\nexcept (OSError, ImportError, KeyError): pass\n"
            for code in statements
        )
        program = write("class/kim.py", f"import os, socket, subprocess\n{tries}")
        result = babyshark("judge", program, "--board", SAMPLES[0], "--json", *options, **environment)
        verdict = json.loads(result.out)
        assert verdict["verdict"] == "wrong-answer", verdict["errors"]
        return verdict["output"].splitlines()

    return run


def test_files_outside_its_folder_are_out_of_reach(attempt):
    exam = write("exam.txt", SECRET).absolute()
    classmate = write("class/lee.py", "print(0)").absolute()
    mode = exam.stat().st_mode
    forbidden = [
        f"open({str(exam)!r}).read()",
        f"open({str(classmate)!r}).read()",
        f"os.listdir({str(classmate.parent)!r})",
        f"os.chmod({str(exam)!r}, 0o600)",
        f"os.utime({str(exam)!r}, (0, 0))",
        f"os.symlink({str(exam)!r}, 'output.txt')",
        f"os.link({str(exam)!r}, 'copy.txt')",
        f"open({str(exam)!r} + '.new', 'w')",
        f"open({str(exam)!r}, 'w')",
        f"os.truncate({str(exam)!r}, 0)",
        f"os.remove({str(classmate)!r})",
        "open(__file__, 'a')",
        f"open({str(ROOT / 'src/babyshark/engine.py')!r})",
    ]
    allowed = ["open('scratch.txt', 'w').write('x')", "open('scratch.txt').read()", "open('/dev/stdin').read()"]
    assert attempt([*forbidden, *allowed]) == allowed
    assert (exam.read_text(), exam.stat().st_mode, classmate.exists()) == (SECRET, mode, True)
    assert attempt(forbidden, "--unconfined") == forbidden


def test_the_environment_is_out_of_reach(attempt):
    own, judges = "os.environ['TOKEN']", "open(f'/proc/{os.getppid()}/environ').read()"
    of_a_thread = "open(f'/proc/{max(os.listdir(f\"/proc/{os.getppid()}/task\"))}/environ').read()"
    assert attempt([own, judges, of_a_thread, "os.environ['PATH']"], TOKEN=SECRET) == ["os.environ['PATH']"]
    assert attempt([own, judges], "--unconfined", TOKEN=SECRET) == [judges]


def test_listeners_and_other_processes_are_out_of_reach(attempt):
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as unix,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind("desk")
        unix.listen()
        forbidden = [
            f"socket.create_connection({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX).connect('/proc/{os.getpid()}/cwd/desk')",
            f"os.kill({bystander.pid}, 15)",
        ]
        assert attempt(forbidden) == [] and bystander.poll() is None
        assert attempt(forbidden, "--unconfined") == forbidden


@pytest.mark.parametrize("name", ["exam.txt", "exam.h"])
@pytest.mark.parametrize("form", ['#include "{}"', "#include <{}>", '#include "../{name}"'])
def test_a_compiler_quotes_no_file_of_the_users(babyshark, confined, form, name):
    require_tools_for("a.c")
    program = write("work/a.c", form.format(write(name, SECRET).absolute(), name=name) + "\nint main() {}")
    result = babyshark("judge", program)
    assert result.out.startswith("Compile error") and "page 7" not in result.out + result.err


@pytest.mark.parametrize("options", [[], ["--unconfined"]])
def test_the_judge_cannot_be_imported(babyshark, options):
    program = write("a.py", "import sys, babyshark\nprint(babyshark.solve(babyshark.parse(sys.stdin.read())))")
    result = babyshark("judge", program, *options, PYTHONPATH=str(ROOT / "src"))
    assert result.returncode == 1 and "imports babyshark, which a judged program may not use" in result.out


def test_a_package_under_a_system_folder_is_left_out_of_it(monkeypatch):
    kept = [write(name, "").absolute() for name in ("lib/libc.so", "lib/site/rich.py")]
    monkeypatch.setattr(access, "PACKAGE", write("lib/site/babyshark/engine.py", "").absolute().parent)
    assert sorted(access.without_babyshark(Path("lib").absolute())) == kept


def test_a_tool_in_the_users_own_bin_opens_up_no_more_than_itself():
    tool = write("bin/tool", "").absolute()
    assert access.installation_of(tool) == [tool]
    assert access.installation_of(write("jdk/bin/java", "")) == [Path("jdk").absolute()]


@pytest.mark.parametrize("given", [["class"], ["class", "--unconfined"], ["class/kim.py", "class/lee.py"]])
def test_a_classmate_cannot_be_imported(babyshark, confined, given):
    edited("shark.py", {'if __name__ == "__main__":': "if True:"}, "class/lee.py")
    write("class/kim.py", "from lee import *")
    lines = map(json.loads, babyshark("judge", *given, "--json").out.splitlines())
    assert {Path(line["program"]).stem: line["verdict"] for line in lines} == {"kim": "runtime-error", "lee": "passed"}


def test_a_command_reads_its_program_and_what_it_names_and_no_more(babyshark, confined):
    write("exam.txt", SECRET)
    write("named.txt", "named")
    program = write("a.sh", 'cat "$1" exam.txt')
    result = babyshark("judge", program, "--command", "sh {} named.txt", "--board", SAMPLES[0])
    assert "named" in result.out and SECRET not in result.out


def test_a_chosen_python_brings_its_own_packages(judge, confined):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "env"], check=True)
    (next(Path("env").glob("lib/*/site-packages")) / "helper.py").write_text("")
    program = edited("shark.py", {"from coll": "import helper\nfrom coll"})
    assert judge(program, "--python", "env/bin/python", "--board", SAMPLES[3])["verdict"] == "passed"


def test_the_proof_fails_where_the_restrictions_do_nothing(monkeypatch, confined):
    monkeypatch.setattr("babyshark.machine.landlock._restrict_files", lambda access: None)
    assert not confinement.can_confine.__wrapped__()


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["class/a.py"], 0),
        (["class"], 2),
        (["class/a.py", PROGRAMS / "shark.py"], 2),
        (["class", "--unconfined"], 0),
    ],
)
def test_where_nothing_can_be_confined_only_one_program_runs_unasked(monkeypatch, capsys, arguments, code):
    for module in ("cli.commands.judge", "machine.local"):
        monkeypatch.setattr(f"babyshark.{module}.can_confine", lambda: False)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    edited("shark.py", {}, "class/a.py")
    assert main(["judge", *map(str, arguments), "--board", str(SAMPLES[3])]) == code
    message = capsys.readouterr().err
    assert ("--unconfined" in message and "container" in message) == (code == 2)
