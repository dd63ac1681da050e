"""The teacher's sheet comes back whole."""

import csv
import io
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook, load_workbook
from support import ROOT, write

from babyshark.classroom.roster import read_roster
from babyshark.classroom.sheets import read_sheet
from babyshark.classroom.sheets.cells import shown

ROSTERS = ROOT / "tests" / "rosters"
ADDED = {0: ["grade", "verdict", "note"], 1: [6, "Wrong answer", "=1+1 <b>"], 2: [None, "Not handed in", ""]}
SHEET = "xl/worksheets/sheet1.xml"


def graded(path, ending=".xlsx", added=ADDED):
    out = Path(f"out{ending}")
    out.write_bytes(read_sheet(path).with_cells(added, ending))
    return out


def parts_of(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def saved(book):
    book.save("list.xlsx")
    return Path("list.xlsx")


def small_book():
    book = Workbook()
    for row in (["ID", "Name"], [70011, "Ada"], [70012, "Ben"]):
        book.active.append(row)
    return book


@pytest.mark.parametrize("path", sorted(ROSTERS.glob("*.xlsx")), ids=lambda path: path.stem)
def test_only_the_parts_that_are_added_to_change_and_every_cell_shows_what_it_did(path):
    before, after = parts_of(path), parts_of(out := graded(path))
    changed = {name for name in before if before[name] != after[name]}
    assert list(before) == list(after) and changed == {SHEET, *["xl/tables/table1.xml"] * (path.stem == "table")}
    old, new = read_sheet(path).rows, read_sheet(out).rows
    assert [row[: len(own)] for row, own in zip(new, old, strict=True)] == old
    assert new[1][-3:] == ["6", "Wrong answer", "=1+1 <b>"]


def test_hancoms_marks_stay_numbers():
    assert [row[2] for row in read_sheet(graded(ROSTERS / "hancom-date.xlsx")).rows[1:]] == ["81", "64"]


def test_what_else_is_in_the_sheet_itself_stays():
    def after_the_cells(path):
        return parts_of(path)[SHEET].partition(b"</sheetData>")[2].strip()

    assert b"sparkline" in after_the_cells(ROSTERS / "parts.xlsx") == after_the_cells(graded(ROSTERS / "parts.xlsx"))


def test_a_formula_keeps_its_value_and_our_text_is_no_formula():
    parts = parts_of(ROSTERS / "table.xlsx")
    parts[SHEET] = parts[SHEET].replace(b"<v>81</v>", b"<f>80+1</f><v>81</v>")
    with ZipFile("list.xlsx", "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    formulas, values = (load_workbook(graded(Path("list.xlsx")), data_only=only).active for only in (False, True))
    assert (formulas["C2"].value, values["C2"].value, formulas["F2"].data_type) == ("=80+1", 81, "s")


@pytest.mark.parametrize(("name", "cell"), [("far-columns", "D2"), ("hidden-columns", "I2"), ("table", "D2")])
def test_the_grades_are_in_the_first_free_visible_column(name, cell):
    assert load_workbook(graded(ROSTERS / f"{name}.xlsx")).active[cell].value == 6


def test_a_table_takes_in_the_columns_each_time_under_names_of_their_own():
    twice = graded(graded(ROSTERS / "table.xlsx").rename("once.xlsx"))
    sheet = load_workbook(twice).active
    table = sheet.tables["Table1"]
    assert table.ref == table.autoFilter.ref == "A1:I3"
    assert table.column_names == [cell.value for cell in sheet[1]] and len(set(table.column_names)) == 9


def test_a_filter_takes_in_the_columns():
    book = small_book()
    book.active.auto_filter.ref = "A1:B3"
    out = graded(saved(book))
    assert load_workbook(out).active.auto_filter.ref == "A1:E3" and b"$A$1:$E$3" in parts_of(out)["xl/workbook.xml"]


def test_a_grade_takes_no_date_format_from_an_empty_cell_and_goes_to_the_open_sheet():
    book = small_book()
    book.active["C2"].number_format = "yyyy-mm-dd"
    book.create_sheet("First", 0)["A1"] = "other"
    book.active = 1
    out = load_workbook(graded(saved(book)))
    assert (out["Sheet"]["C2"].value, out["First"].max_column) == (6, 1)


def test_columns_that_are_hidden_to_the_sheets_end_make_room():
    book = small_book()
    book.active.column_dimensions.group("C", "XFD", outline_level=0, hidden=True)
    sheet = load_workbook(graded(saved(book))).active
    assert sheet["C2"].value == 6 and [span.min for span in sheet.column_dimensions.values() if span.hidden] == [6]


def test_a_workbook_becomes_a_csv_as_it_is_shown():
    line = graded(ROSTERS / "shown-values.xlsx", ".csv").read_text("utf-8-sig").splitlines()[1]
    assert line == "00417,Ada Example,2026-03-02,85%,6,Wrong answer,'=1+1 <b>"


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (64.45, "0.0", "64.5"),
        (1234.5, "#,##0.00_);[Red](#,##0.00)", "1234.50"),
        (20260011, '0000"-"0000', "2026-0011"),
        (0.125, "0.0%", "12.5%"),
        (-3, "0", "-3"),
        (True, "General", "TRUE"),
    ],
)
def test_a_number_is_written_as_its_format_shows_it(value, number_format, text):
    assert shown(value, number_format) == text


@pytest.mark.parametrize(
    "text", ["ID,Mark,Part\n00417,64.5,85%\n00418,81,-2", "ID;Mark;Part\n00417;64,5;85%\n00418;81;-2"]
)
def test_a_csv_becomes_a_workbook_with_numbers_that_add_up_and_ids_that_keep_their_zeros(text):
    rows = load_workbook(graded(write("list.csv", text))).active.iter_rows(min_row=2, max_col=3, values_only=True)
    assert list(rows) == [("00417", 64.5, 0.85), ("00418", 81, -2)]


def test_a_western_csv_keeps_its_encoding_unless_our_words_do_not_fit():
    path = ROSTERS / "cp1252-refused.csv"
    assert "70011;Ada Müller;6;".encode("cp1252") in graded(path, ".csv").read_bytes()
    korean = graded(path, ".csv", {1: ["틀렸습니다"]}).read_bytes()
    assert korean.startswith(b"\xef\xbb\xbf") and "Müller;틀렸습니다".encode() in korean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_csv_with_nothing_added_is_the_same_bytes(encoding):
    path = write("list.csv", "학번,이름\r\n20260011,김하나\r\n", encoding)
    assert graded(path, ".csv", {}).read_bytes() == path.read_bytes()


def test_the_rows_of_a_csv_are_of_equal_length():
    text = graded(ROSTERS / "canvas.csv", ".csv", {0: ["a", "b", "c"], 2: [6, "", ""]}).read_text("utf-8-sig")
    assert {len(row) for row in csv.reader(io.StringIO(text))} == {9}


@pytest.mark.parametrize("name", ["=1+1", "+1+cmd|a", "-2+3", "@SUM(A1)", " =A1", "a;=1+1"])
def test_a_students_name_is_no_formula_in_either_sheet(babyshark, name):
    write(f"class/{name.replace('|', '!')}.py", "def (")
    babyshark("judge", "class", "--csv", "a.csv", "--grades", "b.csv")
    for path in ("a.csv", "b.csv"):
        first_cell = list(csv.reader(io.StringIO(Path(path).read_text("utf-8-sig"))))[1][0]
        assert first_cell == ("a;'=1+1" if ";" in name else "'" + name.replace("|", "!"))


def test_a_roster_that_was_graded_before_is_still_a_roster():
    text = "Name,babyshark grade,babyshark verdict,babyshark note\nAda Example,100,Passed,\nBen Sample,6,Wrong answer,x"
    assert [entry.label for entry in read_roster(write("list.csv", text)).entries] == ["Ada Example", "Ben Sample"]


def test_a_workbook_that_takes_no_cells_is_refused_before_any_judging(babyshark):
    parts = parts_of(ROSTERS / "table.xlsx")
    del parts["xl/tables/table1.xml"]
    with ZipFile("list.xlsx", "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    write("class/20260011.py", "print(5)")
    result = babyshark("judge", "class", "--roster", "list.xlsx", "--grades", "out.xlsx")
    assert (result.returncode, result.out) == (2, "") and "list.xlsx: this is damaged" in result.err
