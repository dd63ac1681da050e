"""A class as it is downloaded: no student vanishes, none are merged, and nothing is written outside scratch."""

import io
import json
import os
import struct
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path
from unicodedata import normalize

import pytest

from babyshark.classroom import archive
from babyshark.classroom.search import submission_of
from babyshark.classroom.students import students_in
from babyshark.messages import UserError
from babyshark.messages import classroom as say

pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


def is_source(path):
    return path.suffix.lower() in (".py", ".cpp", ".c", ".java", ".js")


class Raw(zipfile.ZipInfo):
    """A member whose name is stored as these very bytes, without the UTF-8 flag."""

    def __init__(self, raw, **fields):
        super().__init__("placeholder")
        self.raw = raw
        for name, value in fields.items():
            setattr(self, name, value)

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits


def zipped(files, **directory):
    """`directory` is what the zip's directory claims of its last member."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as file:
        for name, content in files.items() if isinstance(files, dict) else files:
            file.writestr(Raw(name) if isinstance(name, bytes) else name, content)
        for field, value in directory.items():
            setattr(file.filelist[-1], field, value)
    return data.getvalue()


def notebook(*cells, **metadata):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# 과제 1!"}, *code], "metadata": metadata})


def write(files):
    for name, content in files.items():
        path = Path("class", name)
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())


def read(given, **options):
    students = students_in(Path(given), Path("scratch").absolute(), is_source, **options)
    assert len({student.name for student in students}) == len(students)
    return {student.name: student for student in students}


def from_zip(files, **directory):
    Path("class.zip").write_bytes(zipped(files, **directory))
    return read("class.zip")


def from_folder(files):
    write(files)
    return read("class")


def contents(students):
    return {name: [program.path.read_text() for program in student.programs] for name, student in students.items()}


def causes(student):
    """The names of the student's problems' messages."""
    tails = {name: text.en.removeprefix("{path}").split("{")[0] for name, text in vars(say).items() if name.isupper()}
    return [next(name for name, tail in tails.items() if tail in problem.en) for problem in student.problems]


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("scratch").mkdir()


@pytest.fixture(params=[from_folder, from_zip])
def load(request):
    return request.param


def test_a_plain_file_is_judged_where_it_lies():
    students = from_folder({"kim.py": "", "lee/src/a.py": ""})
    assert students["kim"].programs == ((str(Path("class/kim.py")), Path("class/kim.py"), None, None, None),)
    assert students["lee"].programs == ((str(Path("class/lee/src/a.py")), Path("class/lee/src/a.py"), Path("class/lee"), None, None),)  # fmt: skip
    assert not list(Path("scratch").iterdir())


def test_each_student_with_nothing_to_judge_has_their_own_cause(load):
    good = {"a.py": "print(1)"}
    handed_in = {
        "DOCUMENT": ("report.hwp", ""),
        "IMAGE": ("screen.PNG", ""),
        "COMPILED": ("a.exe", ""),
        "UNKNOWN_ENDING": ("shark.txt", ""),
        "OTHER_ARCHIVE": ("hw.egg", ""),
        "NOTHING": ("", ""),
        "DAMAGED": ("hw.zip", zipped(good).replace(b"print", b"PRINT")),
        "CUT_SHORT": ("hw.zip", zipped(good)[:50]),
        "ENCRYPTED": ("hw.zip", zipped(good, flag_bits=1)),
        "UNSUPPORTED": ("hw.zip", zipped(good, compress_type=9)),
        "HUGE": ("hw.zip", zipped(good, file_size=51 << 20)),
        "LINK": ("hw.zip", zipped(good, external_attr=0o120777 << 16)),
        "TOO_DEEP": ("hw.zip", zipped({"d/" * 5000 + "a.py": ""})),
        "BAD_NOTEBOOK": ("a.ipynb", "[]"),
        "EMPTY_NOTEBOOK": ("a.ipynb", notebook(" ", "%%bash\nls")),
    }
    students = load({f"{cause}/{name}": content for cause, (name, content) in handed_in.items()})
    assert {name: (s.programs, causes(s)) for name, s in students.items()} == {c: ((), [c]) for c in handed_in}


def test_beside_a_program_only_what_could_not_be_opened_is_a_problem(load):
    kim = load({"kim/a.py": "", "kim/b.pdf": "", "kim/c.7z": "", "kim/d.zip": "text", "lee.py": ""})["kim"]
    assert (len(kim.programs), causes(kim)) == (1, ["OTHER_ARCHIVE", "DAMAGED"])


def test_one_locked_member_of_the_class_zip_is_one_students_problem():
    students = from_zip({"kim.py": "1", "lee.py": "2"}, flag_bits=1)
    assert (contents(students), causes(students["lee"])) == ({"kim": ["1"], "lee": []}, ["ENCRYPTED"])


def test_nested_zips_keep_their_folders_and_only_what_can_matter():
    work = {"src/a.cpp": "1", "inc/a.h": "2", "demo.mp4": "", "e/pyvenv.cfg": "", "e/lib/x.py": ""}
    (program,) = from_zip({"kim/hw.zip": zipped(work), "lee/": ""})["kim"].programs
    assert program.name == "class.zip/kim/hw.zip/src/a.cpp"
    unpacked = {path.relative_to(program.home).as_posix() for path in program.home.rglob("*.*")}
    assert unpacked == {"src/a.cpp", "inc/a.h"}


def test_moodle(load):
    students = load({
        "Kim Minsu_11_assignsubmission_file/a.py": "1",
        "Kim Minsu_11_assignsubmission_onlinetext/onlinetext.html": "",
        "Kim Minsu_12_assignsubmission_file_/a.py": "2",
        "이서연_13_assignsubmission_file_main.py": "3",
        "이서연_13_assignsubmission_file_my_bfs-2.py": "4",
        "Park_14_assignsubmission_onlinetext_onlinetext.html": "",
    })  # fmt: skip
    assert contents(students) == {"Kim Minsu_11": ["1"], "Kim Minsu_12": ["2"], "Park": [], "이서연": ["3", "4"]}
    assert causes(students["Park"]) == ["WEB_PAGE"]
    assert sorted(path.name for path in students["이서연"].programs[0].home.iterdir()) == ["main.py", "my_bfs-2.py"]


def test_canvas(load):
    students = load({
        "kimminsu_LATE_11_901_main-1.py": "import bfs",
        "kimminsu_LATE_11_902_bfs-2.py": "print(7)",
        "kimminsu_12_903_1_2_main.py": "2",
        "이서연_13_904_hw.zip": zipped({"a.py": "3"}),
        "park_14_text.html": "",
        "LATE_anon_Ab3xZ_905_a.py": "4",
    })  # fmt: skip
    expected = {"anon": ["4"], "kimminsu_11": ["import bfs", "print(7)"], "kimminsu_12": ["2"], "park": [], "이서연": ["3"]}  # fmt: skip
    assert contents(students) == expected
    main = students["kimminsu_11"].programs[0]
    assert main.name.endswith("kimminsu_LATE_11_901_main-1.py")
    assert subprocess.check_output([sys.executable, main.path]).strip() == b"7"


@pytest.mark.parametrize(
    "names",
    [
        ["boj_16236_2401_kim.py", "boj_16236_2402_lee.py"],
        ["boj_16236_2401_kim.py", "boj_16236_2402_lee.py", "bj_16236_2403_park.py", "hw_1_2404_choi.py"],
        ["hw_1_2_kim.py", "hw_1_2_lee.py", "hw_2_2_park.py"],
        ["kim.py", "kim.cpp", "kim.py.txt", "kim/a.py"],
        ["shark.py", "shark(1).py"],
    ],
)
def test_lookalikes_are_not_merged(load, names):
    assert sorted(contents(load({name: name for name in names})).values()) == [[name] for name in sorted(names)]


def test_one_wrapping_folder_is_not_a_student_unless_moodle_named_it():
    students = from_zip({"HW 1/kim.py": "1", "HW 1/lee/a.py": "2", "__MACOSX/HW 1/._kim.py": ""})
    assert contents(students) == {"kim": ["1"], "lee": ["2"]}
    assert list(from_zip({"Kim_1_assignsubmission_file/a.py": ""})) == ["Kim"]


@pytest.mark.parametrize(
    "store",
    [str, str.encode, lambda name: name.encode("cp949"), lambda name: normalize("NFD", name).encode()],
    ids=["flagged", "unflagged", "cp949", "decomposed"],
)
def test_korean_names(store):
    students = from_zip({store(name): "" for name in ("홍창호/a.py", "홍창호/과제.py", "김똠방\\풀이.py")})
    assert list(students) == ["김똠방", "홍창호"]
    assert students["김똠방"].programs[0].name == "class.zip/김똠방/풀이.py"


def test_names_stored_in_different_ways_sort_together():
    field = struct.pack("<BL", 1, zlib.crc32(b"___.py")) + "박지훈.py".encode()
    extra = struct.pack("<HH", 0x7075, len(field)) + field
    names = [
        normalize("NFD", "최유리.py"),
        "김민수.py".encode("cp949"),
        "이서연.py".encode(),
        Raw(b"___.py", extra=extra),
    ]
    assert list(from_zip([(name, "") for name in [*names, Raw(b"renamed.py", extra=extra)]])) == [
        "renamed", "김민수", "박지훈", "이서연", "최유리",
    ]  # fmt: skip


def test_no_name_escapes_scratch_or_is_lost(tmp_path):
    names = ["../up.py", "..\\..\\up.py", f"{tmp_path}/root.py", "C:\\drive.py", "C:drive.py", "k/../../../up.py", "k/a.py",
             "k/a.py", "k/a (2).py", "k/A.py", "k/a.py/b.py", "K/a.py", "k/aux.py", "k/CON/a.py", 'k/a<>:"|?*\t\0.py',
             "k/dot. /a.py", "k/" + "가" * 300 + "1.py", "k/" + "가" * 300 + "2.py", "k/" + ("d" * 200 + "/") * 40 + "a.py",
             "김/a.py", normalize("NFD", "김/a.py"), "k/ .py"]  # fmt: skip
    before = set(tmp_path.iterdir())
    students = from_zip([(name.encode(), str(number)) for number, name in enumerate(names)])
    programs = [program for student in students.values() for program in student.programs]
    assert sorted(int(program.path.read_text()) for program in programs) == list(range(len(names)))
    assert len({program.name for program in programs}) == len(names)
    assert {"k", "K", "김", "김 (2)"} <= set(students)
    assert set(tmp_path.iterdir()) - before == {tmp_path / "class.zip"}
    for program in programs:
        assert program.path.suffix == ".py" and len(str(program.path)) < 260
        assert program.path.is_relative_to(program.home)
        for part in program.path.resolve().relative_to(tmp_path / "scratch").parts:
            assert (
                part[-1] not in ". " and part.split(".")[0] not in ("aux", "CON") and not set(part) & set('<>:"|?*\t')
            )


def test_what_tools_made_is_no_submission(load):
    made = [".git/a.py", "__MACOSX/a.py", "desktop.ini", "Thumbs.db", "counterexamples/a.py", "node_modules/a.js",
            "any/pyvenv.cfg", "any/bin/activate_this.py", "snake/conda-meta/history", "snake/Lib/os.py", "snake/cwp.py",
            "site-packages/a.py", "b/CMakeCache.txt", "b/CMakeFiles/id.c", "module-info.java"]  # fmt: skip
    built = ["build/generated/A.java", "x64/Debug/a.cpp", "cmake-build-debug/a.c", "b/config.c"]
    files = dict.fromkeys([*made, *(f"kim/{name}" for name in made + built)], "")
    assert contents(load({**files, "kim/a.py": "1", "kim/src/bin/b.py": "2"})) == {"kim": ["1", "2"]}


def test_a_tools_name_hides_no_student(load):
    files = {"build/a.py": "1", "env/a.py": "2", "out/": "", "kim/build/Debug/a.py": "3", "lee/venv/a.py": "4"}
    files |= {
        "park/pyvenv.cfg": "",
        "park/lib/x.py": "",
        "park/a.py": "5",
        "choi/e/pyvenv.cfg": "",
        "choi/e/lib/x.py": "",
    }
    expected = {"build": ["1"], "env": ["2"], "out": [], "kim": ["3"], "lee": ["4"], "park": ["5"], "choi": []}
    students = load(files)
    assert (contents(students), causes(students["choi"])) == (expected, ["NOTHING"])


def test_our_own_outputs_are_no_students():
    write({"kim.py": "", "grades.csv": "", "pages/kim.html": ""})
    assert list(read("class", ignored=[Path("class/grades.csv").absolute(), Path("class/pages")])) == ["kim"]


@posix
def test_links_and_pipes_do_not_hang():
    write({"kim/a.py": "1", "../elsewhere/a.py": "2"})
    for link, target in {"kim/up": "..", "lee": "../elsewhere", "all": ".", "loop.py": "loop.py"}.items():
        Path("class", link).symlink_to(target)
    os.mkfifo("class/pipe.zip")
    assert {name: (len(s.programs), causes(s)) for name, s in read("class").items()} == {
        "kim": (1, ["LINK"]), "lee": (1, []), "all": (0, ["LINK"]), "loop": (0, ["UNREADABLE"]), "pipe": (0, ["NOT_A_FILE"]),
    }  # fmt: skip


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"text", "damaged"), (zipped({}), "no submissions"), (zipped({"a.py": "1"}, flag_bits=1), "password"),
     (zipped({"kim.py": "1", "lee.py": "2"}, file_size=5 << 30), "more than 4 GB")],
    ids=["damaged", "empty", "locked", "bomb"],
)  # fmt: skip
def test_a_class_is_refused_before_anything_is_unpacked(data, cause):
    Path("class.zip").write_bytes(data)
    with pytest.raises(UserError, match=cause):
        read("class.zip")
    assert not list(Path("scratch").iterdir())


def test_the_limits_hold_for_all_zips_together(load, monkeypatch):
    large = zipped({"a.bin": ""}, file_size=3 << 30)
    with pytest.raises(UserError, match=r"lee\.zip: .* 4 GB"):
        load({"kim.zip": large, "lee.zip": large})
    monkeypatch.setattr(archive, "MAX_FILES", 9)
    many = zipped({f"{number}.py": "" for number in range(5)})
    with pytest.raises(UserError, match=r"lee\.zip: .* 9 files"):
        load({"kim.zip": many, "lee.zip": many})


def test_nesting_is_limited():
    files = {"a.py": "1"}
    for _ in range(archive.MAX_NESTING - 1):
        files = {"kim.zip": zipped(files)}
    assert contents(from_zip(files)) == {"kim": ["1"]}
    with pytest.raises(UserError, match="nested"):
        from_zip({"kim.zip": zipped(files)})


def test_a_zip_damaged_at_any_byte_is_only_that_students_problem():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("과제/a.py", "print(1)\n" * 9)
    whole = data.getvalue()
    students = from_folder({f"{at}.zip": whole[:at] + bytes([byte ^ 0x21]) + whole[at + 1 :] for at, byte in enumerate(whole)})  # fmt: skip
    assert len(students) == len(whole)
    for name, programs in contents(students).items():
        assert programs == ([] if students[name].problems else ["print(1)\n" * 9])


def test_a_file_saved_as_text_is_judged_with_a_note():
    write({"shark.py.txt": "1", "notes.txt": ""})
    program = submission_of(Path("class/shark.py.txt"), Path("scratch"), is_source)
    assert (program.path.name, program.path.read_text()) == ("shark.py", "1")
    assert program.note.en == "It was judged as shark.py, although it is named shark.py.txt."
    assert submission_of(Path("class/notes.txt"), Path("scratch"), is_source) is None


def test_a_notebook_runs_without_its_magics():
    cells = ["!echo it's (\n%matplotlib inline\nfiles = !ls\nlen?", "%%bash\necho no", "%%writefile in.txt\n3 0 0",
             "%%time\nn = 4  # (\nif n:\n    !ls\nx = (7\n%n\n!= 0)\ny = 7 \\\n%n", "s = '''\n!a'''\n%who\nprint(x, y, s.split())"]  # fmt: skip
    write({"a.ipynb": notebook(*cells), "b.ipynb": notebook("int a;", language_info={"file_extension": ".cpp"})})
    python, cpp = (submission_of(Path("class", name), Path("scratch"), is_source) for name in ("a.ipynb", "b.ipynb"))
    assert subprocess.check_output([sys.executable, python.path]).strip() == b"True 3 ['!a']"
    assert (python.path.suffix, cpp.path.suffix, python.note.en) == (".py", ".cpp", say.NOTEBOOK.en)
