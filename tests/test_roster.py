"""Who handed in what, and the teacher's own sheet with the grades in it."""

import csv
import io
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from support import ROOT, write

from babyshark import solve
from babyshark.cases import suite
from babyshark.classroom.matching import match
from babyshark.classroom.roster import read_roster
from babyshark.classroom.sheets import read_sheet
from babyshark.classroom.students import Student, short_names, students_in
from babyshark.messages import UserError
from babyshark.solutions import solution

RIGHT = solution("python", "sort")
KOREAN = "학번,이름,학과\n20250001,김민수,컴공\n20250002,김민,컴공\n20250003,이서연,수학\n20250004,이서연,컴공\n"
ENGLISH = 'Student,ID,Score\nPoints Possible,,100\n"Kim, Minsu",101,90\n"Kim, Min",102,\n"Lee, Seo Yeon",103,101\n'
CLASSES = "반,번호,이름\n1,2,김민수\n2,7,김민수\n3,1,박지훈\n,,평균\n"
LOGINS = "Name,Email\nDavid Kim,dkim@x.edu\nDavid Lee,david@x.edu\n"
SCHOOL = "학년,반,번호,성명\n2,3,1,가나다\n2,3,2,라마바\n2,4,1,가나다\n"


def gathered(files):
    for name, text in files.items() if isinstance(files, dict) else zip(files, files, strict=True):
        write(f"class/{name}", text)
    Path("scratch").mkdir(exist_ok=True)
    return students_in(Path("class"), Path("scratch").absolute(), lambda path: path.suffix in (".py", ".java"))


@pytest.mark.parametrize(
    "names",
    [
        ["2_3_01_가나다.py", "2_3_02_라마바.py", "2_4_01_사아자.py", "2_4_02_차카타.py"],
        ["2_3_11_가나다.py", "2_3_12_라마바.py"],
        ["hw3_01_20250001_가나다.py", "hw3_01_20250002_라마바.py", "hw3_02_20250003_사아자.py"],
        ["hw3_1_20250001_kim.py", "hw3_1_20250002_lee.docx"],
        ["a_1_2401_kim.py", "a_1_2402_lee.py", "b_2_2403_park.py"],
        ["a_1_2401_kim.py", "a_1_2402_lee.py", "b_2_2403_kim.py"],
        ["a_1_2401_shark.py", "a_1_2402_shark.py", "b_2_2403_shark.py"],
        ["hw_kim_attempt_2026-03-01-10-11-12_a.py", "hw_kim_attempt_2026-03-01-10-11-12_b.py"],
    ],
)
def test_names_that_only_look_like_a_sites_are_not_merged(names):
    assert [student.site for student in gathered(names)] == [""] * len(names)


def test_canvas_with_one_student_or_with_numbers_in_names():
    files = {"gana_101_9001_Main.java": "class Main { Sea sea = new Sea(); }", "gana_101_9002_Sea.java": "class Sea {}"}
    assert [(student.name, len(student.programs), student.site) for student in gathered(files)] == [
        ("gana", 2, "Canvas")
    ]
    more = ["team_1_102_9003_Main.java", "team_1_102_9004_Sea.java", "team_2_103_9005_Main.java"]
    assert [student.name for student in gathered(more)] == ["gana", "team_1", "team_2"]


def test_blackboards_receipts_are_no_students():
    attempts = [f"Baby Shark_{name}_attempt_2026-03-0{day}-10-11-12" for day, name in enumerate(["kim_a", "lee_a", "lee_a"], 1)]  # fmt: skip
    students = gathered([attempt + ending for attempt in attempts for ending in (".txt", "_shark.py")])
    assert [(student.name, len(student.programs), student.problems) for student in students] == [
        ("kim_a", 1, ()),
        ("lee_a", 2, ()),
    ]


@pytest.mark.parametrize(
    ("roster", "name", "owner"),
    [
        (KOREAN, "20250001", "20250001 김민수"),
        (KOREAN.replace("20250001", "20250001.0"), "20250001", "20250001 김민수"),
        (KOREAN.replace("20250001", '"20,250,001"'), "20250001", "20250001 김민수"),
        (KOREAN.replace("20250001", "20\xa0250\xa0001"), "20250001", "20250001 김민수"),
        (KOREAN, "hw1_김민수 (1)", "20250001 김민수"),
        (KOREAN, "김민수아기상어", "20250001 김민수"),
        (KOREAN, "김민", "20250002 김민"),
        (KOREAN, "16236_이서연_20250004", "20250004 이서연"),
        (KOREAN, "이서연", None),
        (KOREAN, "20250001_김민", None),
        (KOREAN, "20259999_김민수", None),
        (KOREAN, "김민지", None),
        (KOREAN, "컴공", None),
        (KOREAN, "20259999_김민수과제", None),
        (KOREAN, "과제선우김민", None),
        (KOREAN, "김민수_2026-03-01_최종", "20250001 김민수"),
        (ENGLISH, "Kim Min Su_hw3", "101 Kim, Minsu"),
        (ENGLISH, "Kim Min Jun", None),
        (ENGLISH, "KimMinsuHW3", "101 Kim, Minsu"),
        (ENGLISH, "kim_min_final_v2", "102 Kim, Min"),
        (ENGLISH, "Kim Min - whatever", "102 Kim, Min"),
        (SCHOOL, "20302", "2-3-2 라마바"),
        (SCHOOL, "20515 라마바", None),
        (SCHOOL, "2학년 4반 1번 가나다", "2-4-1 가나다"),
        (CLASSES, "1반 2번 김민수", "1-2 김민수"),
        (CLASSES, "2-7", None),
        (CLASSES, "과제3-1", None),
        (CLASSES, "과제3-1_박지훈", "3-1 박지훈"),
        (CLASSES, "hw1_2_최유나", None),
        (CLASSES, "2반 15번 박지훈", None),
        (CLASSES, "2반 김민수", "2-7 김민수"),
        (CLASSES, "7주차_김민수", None),
        (CLASSES, "7_김민수", "2-7 김민수"),
        (LOGINS, "dkim_shark", "dkim@x.edu David Kim"),
        (LOGINS, "david", None),
        (LOGINS, "David Park", None),
        ("No,학번(ID),이름\n1,2024-0001,김민수", "20240001", "2024-0001 김민수"),
        ("No,학생번호,이름\n1,2024-0001,김민수", "20249999_김민수", None),
        ("No,학번,이름\n1,20240001,김민수", "1", None),
        ("20240002,이서연,수학과", "수학과_최유나", None),
        ("20240002,이서연,수학과", "이서연_과제", "20240002 이서연"),
        ("Kim, Minsu", "Kim Jiho", None),
        (ENGLISH, "minsu_kim", "101 Kim, Minsu"),
        (ENGLISH, "kimmin", "102 Kim, Min"),
        (ENGLISH, "Lee", None),
        (ENGLISH, "101_shark", "101 Kim, Minsu"),
        (ENGLISH, "kim", None),
        (ENGLISH, "lee_jiwon", None),
        (SCHOOL, "2_4_01_가나다", "2-4-1 가나다"),
        (SCHOOL, "2-3-2", "2-3-2 라마바"),
        (SCHOOL, "2_5_02_라마바", None),
        (SCHOOL, "hw1", None),
        ("First name,Last name\nMin Su,Kim\nMin,Kim", "Kim Min Su", "Min Su Kim"),
        ("kim\nlee", "lee", "lee"),
        (KOREAN, "20250002_민수", None),
        (KOREAN, "20250001_박지훈", None),
        (KOREAN, "120250001", None),
        (KOREAN, "2025001_김민수", None),
        (KOREAN, "민수 김", "20250001 김민수"),
        (KOREAN, "민수", None),
        (SCHOOL, "4반 7번 라마바", None),
        (SCHOOL, "07_라마바", None),
        (SCHOOL, "3반 20302", "2-3-2 라마바"),
        (SCHOOL, "4반 20302", None),
        ("ID,Name\n0042,Ada Example\n0043,Ben Sample", "shark_0042", "0042 Ada Example"),
        ("ID,Name\n0042,Ada Example\n0043,Ben Sample", "42", None),
        ("ID,Name\n0042,Ada Example\n0043,Ben Sample", "0042_ben", None),
        ("ID,Name\n1,Ada Example\n2,Ben Sample", "shark (1)", None),
        ("ID,Name\n1,Ada Example\n2,Ben Sample", "2", None),
        ("ID,Name\n16236,Ada Example\n16237,Ben Sample", "16236", None),
        ("ID,Name\nab123,Ada Example", "ab123x", None),
        ("ID,Name\nab123,Ada Example", "AB123_final", "ab123 Ada Example"),
        ("Name\nJosé Ejemplo\nSøren Prøve", "soren-prove", "Søren Prøve"),
        ("Name\nKim Min Su", "Kim Su Min", None),
        ("Name\nAda Example\nExample Ada", "ada_example", None),
        ("Matrikel,Vorname,Nachname\n70011,Ada,Beispiel\n70012,Ben,Muster", "beispiel ada", "70011 Ada Beispiel"),
        ("Matricule,Prénom,Nom\n70011,Ada,Exemple\n70012,Ben,Modèle", "ben_modele", "70012 Ben Modèle"),
        ("Matricule,Prénom,Nom\n70011,Ada,Exemple\n70012,Ben,Modèle", "ben", None),
        ("学籍番号,氏名,点数\n70011,山田太郎,100\n70012,佐藤花子,95", "70012", "70012 佐藤花子"),
        ("学籍番号,氏名,点数\n70011,山田太郎,100\n70012,佐藤花子,95", "shark_100", None),
        ("No,Name,Points\n1,Ann Lee,1024\n2,Bob Ray,2026", "hw_2026", None),
        ("학번,이름\n20250001,김민수\n20250006,김민수A", "김민수B", None),
        ("학번,이름\n20250001,김민수\n20250006,김민수A", "김민수A", "20250006 김민수A"),
        ("Name\nPaul Martin", "Jean-Paul Martin", None),
        ("Name\nJohn Smith", "John Smith-Baker", None),
        ("ID,Name\n20250011,Tom Hill", "20250011_Bob_White", None),
        ("ID,Name\n20250011,Tom Hill", "20250011_Tommy_Hill", "20250011 Tom Hill"),
        (KOREAN, "20250001_kim_minsu", "20250001 김민수"),
        (KOREAN, "김민수_261230", "20250001 김민수"),
        ("Name\nAnna Müller", "Anna Mueller", "Anna Müller"),
        ("학번,성명\n20301,김하나\n학번,성명\n20401,이두리", "학번 성명", None),
        ("Name,Room\nAda Example,4011\nBen Sample,4011", "4011", None),
    ],
)
def test_a_file_is_matched_only_beyond_doubt(roster, name, owner):
    matches = match([Student(name, (), ())], read_roster(write("list.csv", roster)))
    assert ([*matches.names.values()], [*matches.doubts]) == (([owner], []) if owner else ([], [name]))


def test_a_part_of_a_name_yields_to_the_whole():
    students = [Student(name, (), ()) for name in ("lee", "lee seo yeon", "lee seo yeon (2)")]
    matches = match(students, read_roster(write("list.csv", ENGLISH)))
    assert [student.name for student in matches.students] == ["103 Lee, Seo Yeon", "lee"]
    assert "Handed in nothing (2): 101 Kim, Minsu, 102 Kim, Min." in [remark.en for remark in matches.remarks]


@pytest.mark.parametrize(
    ("names", "doubted"),
    [
        (["20250001_김민수", "20250001_jihun"], ["20250001_jihun"]),
        (["20250001_김민수", "20250001 (1)", "김민수_최종"], []),
        (["kim", "minsu"], ["kim", "minsu"]),
    ],
)
def test_two_files_are_one_students_only_if_nothing_in_them_says_otherwise(names, doubted):
    roster = read_roster(write("list.csv", KOREAN + "20250005,Kim Minsu,\n"))
    assert [*match([Student(name, (), ()) for name in names], roster).doubts] == doubted


def test_a_sites_number_that_the_list_gives_to_another_is_a_doubt():
    student = Student("kimminsu", (), (), "Canvas", "103")
    assert [*match([student], read_roster(write("list.csv", ENGLISH))).doubts] == ["kimminsu"]


def test_grades_go_to_the_right_of_merged_cells():
    book = Workbook()
    for row in (["ID", "Name"], ["0301", "Kim"]):
        book.active.append(row)
    book.active.merge_cells("C2:D2")
    book.save("list.xlsx")
    graded = load_workbook(io.BytesIO(read_sheet(Path("list.xlsx")).with_cells({0: ["grade"], 1: [7]}, ".xlsx")))
    assert [cell.value for cell in graded.active["E"]] == ["grade", 7]


def test_korean_added_to_an_ascii_sheet_gets_the_mark_that_excel_needs():
    sheet = read_sheet(write("list.csv", "name,phone\nKim,+82 (10) 1234\nLee,-1.5E-3\n"))
    assert sheet.with_cells({}, ".csv") == Path("list.csv").read_bytes()
    assert sheet.with_cells({1: ["미제출"]}, ".csv").startswith(b"\xef\xbb\xbf")


def test_namesakes_on_a_course_site_are_told_apart_by_its_numbers_or_not_at_all():
    students = gathered(
        [f"{name}_assignsubmission_file/a.py" for name in ("Minsu Kim_101", "Minsu Kim_77", "Min Kim_5")]
    )
    matches = match(students, read_roster(write("list.csv", ENGLISH)))
    assert (sorted(matches.names.values()), [*matches.doubts]) == (["101 Kim, Minsu"], ["Min Kim", "Minsu Kim_77"])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (KOREAN, "cp949"),
        (KOREAN.replace(",", "\t"), "utf-16"),
        ("2026학년도 2학기, 자료구조;;\n;;\n" + KOREAN.replace(",", ";").replace("\n", "\r\n;;\r\n"), "utf-8-sig"),
    ],
)
def test_a_roster_as_people_save_it_comes_back_as_it_was(text, encoding):
    roster = read_roster(write("list.csv", text, encoding))
    assert [entry.label for entry in roster.entries] == [
        entry.label for entry in read_roster(write("clean.csv", KOREAN)).entries
    ]
    assert roster.sheet.with_cells({}, ".csv").decode(encoding).splitlines() == text.splitlines()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xls", b"", "must be a .csv or an .xlsx"),
        ("a.xlsx", b"name\nkim", "not really an .xlsx"),
        ("a.csv", b'name\n"kim\nlee', "line 3: a quotation mark"),
        ("a.csv", b"name\n\n", "no student"),
        ("a.csv", b"name\nJos\x81\x81\x8d\n", "Save it as CSV UTF-8"),
        ("a.csv", b"no,name,no,name\n1,a,2,b", "one student to a row"),
        ("a.csv", b"kim\n" * 10_001, "10,000 rows"),
        ("a.csv", b"k" * (6 << 20), "5 MB"),
    ],
    ids=range(8),
)
def test_a_bad_roster_is_refused_with_its_cause(name, data, cause):
    Path(name).write_bytes(data)
    with pytest.raises(UserError, match=cause):
        read_roster(Path(name))


def test_a_name_like_a_formula_stays_text():
    sheet = read_sheet(write("list.csv", "name,phone\n=1+1,+82-10-1234\n@SUM(A1),-\n"))
    assert sheet.with_cells({}, ".csv").decode().split() == ["name,phone", "'=1+1,+82-10-1234", "'@SUM(A1),-"]
    cell = load_workbook(io.BytesIO(sheet.with_cells({}, ".xlsx"))).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_the_teachers_workbook_comes_back_with_grades(babyshark):
    book = Workbook()
    for row in (["Class 3"], [], ["ID", "Name", "Total"], ["0301", "Kim", "=1+2"], [302, "Lee"], ["3-12", "Park"], [304, "Choi"]):  # fmt: skip
        book.active.append(row)
    book.create_sheet("Notes")["A1"] = "kept"
    book.save("list.xlsx")
    for name, source in {
        "0301": "def (",
        "kim (1)": RIGHT,
        "lee": "print(0)",
        "3-12 park": "def (",
        "nobody": "def (",
    }.items():
        write(f"class/{name}.py", source)
    result = babyshark("judge", "class", "--roster", "list.xlsx", "--grades", "out.xlsx", "--hint", "board")
    assert "Handed in nothing (1): 304 Choi." in result.out and "nobody fits nobody" in result.out
    zeros = 100 * sum(solve(case.board) == 0 for case in suite()) // len(suite())
    graded = load_workbook("out.xlsx")
    assert [row[:4] for row in graded.active.iter_rows(values_only=True)] == [
        ("Class 3", None, None, None),
        (None,) * 4,
        ("ID", "Name", "Total", "babyshark grade"),
        ("0301", "Kim", "=1+2", 100),
        (302, "Lee", None, zeros),
        ("3-12", "Park", None, 0),
        (304, "Choi", None, None),
    ]
    assert graded["Notes"]["A1"].value == "kept"
    assert babyshark("judge", "class", "--roster", "list.xlsx", "--grades", "list.xlsx").returncode == 2


def test_pages_are_named_in_what_the_file_system_can_spell(babyshark):
    write("class/20250001.pdf", "")
    only_ascii = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    babyshark("judge", "class", "--roster", write("list.csv", KOREAN), "--pages", "pages", **only_ascii)
    assert [page.name[:8] for page in Path("pages").iterdir()] == ["20250001"]


def test_with_no_roster_ids_stay_text_in_a_workbook(babyshark):
    for name in ("0301", "3-12"):
        write(f"class/{name}.py", "def (")
    assert "add --grades grades.xlsx" in babyshark("judge", "class", "--csv", "a.csv").err
    assert babyshark("judge", "class", "--grades", "a.xlsx").returncode == 1
    assert [cell.value for cell in load_workbook("a.xlsx").active["A"]] == ["Student", "0301", "3-12"]


def test_a_class_from_a_site_is_told_so(babyshark):
    write("class/Kim_1_assignsubmission_file/a.py", "def (")
    write("class/Lee_2_assignsubmission_file/a.py", "def (")
    shutil.make_archive("class", "zip", "class")
    assert "as Moodle names them" in babyshark("judge", "class.zip", "--roster", write("a.csv", "name\nKim"), "--grades", "b.csv").out  # fmt: skip
    assert next(csv.DictReader(Path("b.csv").read_text("utf-8").splitlines()))["babyshark grade"] == "0"


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["a/b/kim.py", "a/b/lee.cpp"], ["kim", "lee"]),
        (["a/kim/main.py", "a/lee/main.py"], ["kim", "lee"]),
        (["a/b/kim.py"], ["kim"]),
        (["a/kim.ipynb.json"], ["kim"]),
        (["J. Kim", "lee.jo"], ["J. Kim", "lee.jo"]),
    ],
)
def test_a_student_named_by_a_path_has_a_short_name(names, short):
    assert short_names(names) == short


def test_a_students_page_has_their_grade_and_nothing_of_the_teachers(babyshark):
    folder = "teacher-" + "x" * 70
    programs = [write(f"{folder}/kim.py", "import json\njson.loads('')"), write(f"{folder}/lee.docx", "")]
    babyshark("judge", *programs, "--pages", "pages", "--hint", "meal")
    kim, lee = (path.read_text("utf-8") for path in sorted(Path("pages").iterdir()))
    assert "Grade: 0, with 0 of" in kim and "lib" not in kim.partition("<main>")[2].partition("</main>")[0]  # fmt: skip
    assert Path("pages/kim.html").exists() and folder not in kim + lee and "--command" not in lee


def test_what_to_teach_names_its_students_and_blames_only_the_rule_that_is_broken(babyshark):
    write("class/kim.py", (ROOT / "examples" / "shark.py").read_text())
    write(
        "class/lee.py",
        (ROOT / "tests/programs/shark.py").read_text().replace("    sea[row][col] = 0\n    size", "    size"),
    )
    write("class/park.py", "def (")
    babyshark("judge", "class", "--report", "class.html", "--hint", "fix")
    lessons, causes, _ = Path("class.html").read_text("utf-8").partition("<main>")[2].split("<table>")[:3]
    assert all(f">{name}</a>" in lessons for name in ("kim", "lee")) and ">park</a>" in causes
    assert lessons.count('class="lesson"') == 2 and "The start is empty water" in lessons


def test_what_is_left_over_is_listed_with_the_likely_student():
    matches = match([Student(name, (), ()) for name in ("민수", "2025003", "zzz")], read_roster(write("a.csv", KOREAN)))
    assert {name: [entry.label for entry in entries] for name, entries in matches.doubts.items()} == {
        "민수": ["20250001 김민수"],
        "2025003": ["20250003 이서연"],
        "zzz": [],
    }


@pytest.mark.parametrize(
    ("roster", "name", "owner"),
    [
        ("plain.csv", "20260012_하나", None),
        ("class-3.csv", "4반 7번 김하나", None),
        ("cp1252-garbled.csv", "Åsa Exempel", "70011 Åsa Exempel"),
        ("cp1252-refused.csv", "70011", "70011 Ada Müller"),
        ("moodle-de.csv", "Ada Beispiel", "Teilnehmer/in5011 Ada Beispiel"),
        ("neis.csv", "20301", "2025000711 김하나"),
        ("neis.csv", "2025000712", "2025000712 이두리"),
        ("names.csv", "하나 김", "김하나"),
        ("names.csv", "jose_ejemplo", "José Ejemplo"),
        ("canvas.csv", "70011", "5011 Example, Ada"),
        ("shown-values.xlsx", "00417", "00417 Ada Example"),
        ("hancom-crash.xlsx", "20260011", "20260011 김하나"),
    ],
)
def test_rosters_as_schools_export_them(roster, name, owner):
    matches = match([Student(name, (), ())], read_roster(ROOT / "tests" / "rosters" / roster))
    assert [*matches.names.values()] == ([owner] if owner else [])


def test_a_class_of_one_is_still_a_class(babyshark):
    write("class/20260011_김하나/shark.py", "def (")
    shutil.make_archive("class", "zip", "class")
    options = "--roster", ROOT / "tests/rosters/plain.csv", "--grades", "out.csv", "--report", "class.html"
    result = babyshark("judge", "class.zip", *options)
    assert "0 of 3 passed; 1 failed; 0 not judged. 2 handed in nothing." in result.out
    assert Path("out.csv").read_text("utf-8").splitlines()[1].startswith("20260011,김하나,0,")
    assert all(name in Path("class.html").read_text("utf-8") for name in ("이두리", "박세찬"))


def test_the_headline_counts_strays_apart(babyshark):
    for name in ("20260011", "zzz"):
        write(f"class/{name}.py", "def (")
    text = babyshark("judge", "class", "--roster", ROOT / "tests/rosters/plain.csv").out
    assert (
        "0 of 3 passed; 1 failed; 0 not judged. 2 handed in nothing. Submissions that are in nobody's grade: 1." in text
    )
