"""These sentences say why a class, or a student's work, could not be opened or judged."""

from . import Text

# fmt: off
NO_STUDENTS = Text("{path}: there are no submissions in it. It should hold one file, folder or zip for each student.",
                   "{path}: 제출물이 없습니다. 학생마다 파일이나 폴더, zip 파일이 하나씩 들어 있어야 합니다.")
TOO_LARGE = Text("{path}: with this zip, the class would unpack to more than {limit} GB. Take it out, or unpack only the programs yourself.",
                 "{path}: 이 zip 파일까지 풀면 전체 크기가 {limit} GB를 넘습니다. 이 파일을 빼거나, 프로그램만 직접 풀어 주세요.")
TOO_MANY = Text("{path}: with this zip, the class would unpack to more than {limit:,} files. Take it out, or unpack only the programs yourself.",
                "{path}: 이 zip 파일까지 풀면 전체 파일이 {limit:,}개를 넘습니다. 이 파일을 빼거나, 프로그램만 직접 풀어 주세요.")
TOO_NESTED = Text("{path}: zips are nested more than {limit} deep here. Take this submission out, or unpack it yourself.",
                  "{path}: zip 파일이 {limit}겹 넘게 겹쳐 있습니다. 이 제출물을 빼거나 직접 풀어 주세요.")

UNREADABLE = Text("{path}: this could not be read ({reason}).",
                  "{path}: 읽을 수 없습니다({reason}).")
NOT_A_FILE = Text("{path}: this is not an ordinary file, so it was not read.",
                  "{path}: 일반 파일이 아니어서 읽지 않았습니다.")
LINK = Text("{path}: this is a link to somewhere else, and was not followed. Ask for the files themselves.",
            "{path}: 다른 곳을 가리키는 링크여서 열지 않았습니다. 원본 파일을 받아 주세요.")
DAMAGED = Text("{path}: the zip is damaged, or is not really a zip. Get a new copy.",
               "{path}: zip 파일이 손상되었거나 zip 형식이 아닙니다. 파일을 다시 받아 주세요.")
CUT_SHORT = Text("{path}: the end of this zip is missing or damaged, as when an upload or download is cut short. Get a new copy.",
                 "{path}: zip 파일의 끝부분이 없거나 손상되었습니다. 올리거나 내려받다가 끊긴 것 같으니 다시 받아 주세요.")
ENCRYPTED = Text("{path}: this is locked with a password. Unpack it yourself, or get a copy without one.",
                 "{path}: 암호가 걸려 있습니다. 직접 압축을 풀거나, 암호 없는 파일로 다시 받아 주세요.")
UNSUPPORTED = Text("{path}: this was zipped by a method that babyshark cannot unpack. Unpack the zip yourself.",
                   "{path}: 지원하지 않는 방식으로 압축되어 있습니다. 직접 압축을 풀어 주세요.")
OTHER_ARCHIVE = Text("{path}: only .zip archives are opened. Unpack this one yourself, or ask for a zip.",
                     "{path}: 압축 파일은 .zip만 열 수 있습니다. 직접 압축을 풀거나, zip 파일로 다시 받아 주세요.")
TOO_DEEP = Text("{path}: this lies more than {limit} folders deep, and was not searched.",
                "{path}: 폴더가 {limit}단계보다 깊어서 더 찾지 않았습니다.")
HUGE = Text("{path}: at over {limit} MB, this is too large to be a program, and was not unpacked.",
            "{path}: {limit} MB가 넘어 프로그램으로 보기 어려우므로 풀지 않았습니다.")
BAD_NOTEBOOK = Text("{path}: this notebook is damaged, or in a very old format. Ask for it to be saved again.",
                    "{path}: 노트북이 손상되었거나 너무 오래된 형식입니다. 새로 저장한 파일을 받아 주세요.")
EMPTY_NOTEBOOK = Text("{path}: this notebook has no code to run.",
                      "{path}: 노트북에 실행할 코드가 없습니다.")

NOTHING = Text("Nothing was handed in: the folder or zip is empty, but for any hidden files and files made by tools.",
               "제출한 파일이 없습니다. 폴더나 zip 파일이 비어 있거나, 숨김 파일과 자동 생성된 파일만 들어 있습니다.")
DOCUMENT = Text("{path}: this is a document, not a program. Ask for the source file.",
                "{path}: 프로그램이 아니라 문서입니다. 소스 파일을 받아 주세요.")
IMAGE = Text("{path}: this is a picture, not a program. Ask for the source file.",
             "{path}: 프로그램이 아니라 이미지입니다. 소스 파일을 받아 주세요.")
COMPILED = Text("{path}: this is a compiled program. Ask for its source file.",
                "{path}: 컴파일된 파일입니다. 소스 파일을 받아 주세요.")
WEB_PAGE = Text("{path}: this is a web page, such as text or a link typed into the course site. If it holds code, save that as a source file.",
                "{path}: 웹 페이지입니다. 강의 사이트에 글이나 링크로 제출한 것 같습니다. 코드가 들어 있다면 소스 파일로 저장해 주세요.")
UNKNOWN_ENDING = Text("{path}: this is not named as a program in a language that can be judged. If it is one, give it its ending, such as .py or .cpp.",
                      "{path}: 채점할 수 있는 언어의 확장자가 아닙니다. 프로그램이 맞다면 .py나 .cpp 같은 확장자를 붙여 주세요.")

RENAMED = Text("It was judged as {judged}, although it is named {name}.",
               "파일 이름은 {name}이지만 {judged} 파일로 보고 채점했습니다.")
NOTEBOOK = Text("The notebook's code cells were judged as one program.",
                "노트북의 코드 셀을 이어 붙여 하나의 프로그램으로 채점했습니다.")
CELLS_LEFT_OUT = Text("These code cells are not Python, and were left out: {numbers}.", "{numbers}번째 코드 셀은 Python 코드가 아니어서 뺐습니다.")
GATHERED = Text("The files are named as {site} names them, so they were gathered by student.", "{site}에서 내려받은 파일 이름이어서, 학생별로 파일을 모았습니다.")
NOTHING_OF_YOURS = Text("No program could be judged in what you handed in. It should be a source file, such as shark.py.",
                        "제출한 것 중에서 채점할 수 있는 프로그램을 찾지 못했습니다. shark.py 같은 소스 파일을 내야 합니다.")
YOURS_NOT_JUDGED = Text("This program could not be judged. Your teacher has the reason.", "이 프로그램은 채점하지 못했습니다. 이유는 선생님께 문의하세요.")

NOT_A_SHEET = Text("{path}: a roster must be a .csv or an .xlsx file. Save it as one of those.", "{path}: 명단은 .csv나 .xlsx 파일이어야 합니다. 그 형식으로 다시 저장해 주세요.")
SHEET_TOO_LARGE = Text("{path}: a roster may have {megabytes} MB, {rows:,} rows and {columns} columns at most. Copy the students to a new sheet.",
                       "{path}: 명단은 {megabytes} MB, {rows:,}행, {columns}열을 넘을 수 없습니다. 학생 목록만 새 시트에 복사해 주세요.")
SHEET_ENCODING = Text("{path}: this is not text in UTF-8, UTF-16, CP949 or Windows-1252. Save it as CSV UTF-8, or as .xlsx.", "{path}: UTF-8, UTF-16, CP949, Windows-1252 텍스트가 아닙니다. CSV UTF-8이나 .xlsx로 다시 저장해 주세요.")
BAD_QUOTES = Text("{path}, line {line}: a quotation mark is not closed, or stands inside a cell. Save the sheet again.", "{path} {line}번째 줄: 따옴표가 닫히지 않았거나 셀 중간에 있습니다. 파일을 다시 저장해 주세요.")
BAD_WORKBOOK = Text("{path}: this is damaged, locked with a password, or not really an .xlsx file. Save it again as one.", "{path}: 손상되었거나, 암호가 걸렸거나, .xlsx 형식이 아닙니다. .xlsx로 다시 저장해 주세요.")
EMPTY_ROSTER = Text("{path}: there is no student on this sheet. It needs a row for each, with a name or an id.", "{path}: 시트에 학생이 없습니다. 한 행에 한 명씩, 이름이나 학번이 있어야 합니다.")
TWO_LISTS = Text("{path}: the heading {heading} stands over two columns. A roster needs one student to a row.", "{path}: 제목이 {heading}인 열이 둘입니다. 명단에는 한 행에 한 명씩만 있어야 합니다.")
ABSENT = Text("Handed in nothing ({count}): {entries}.", "미제출({count}명): {entries}.")
FITS_NOBODY = Text("{name} fits nobody on the roster, so it is in nobody's grade. Rename it to the student's id alone.", "{name}: 명단에서 맞는 학생을 찾지 못해 성적에 넣지 않았습니다. 파일 이름을 학번으로 바꿔 주세요.")
FITS_SEVERAL = Text("{name} cannot be matched for sure, so it is in nobody's grade. It may be from: {entries}. Rename it to the student's id alone.",
                    "{name}: 누구의 것인지 확실하지 않아 성적에 넣지 않았습니다. 후보: {entries}. 파일 이름을 학번으로 바꿔 주세요.")
MAY_BE_THEIRS = Text("{name} may be theirs, and is not counted.", "{name} 파일이 이 학생의 것일 수 있지만 반영하지 않았습니다.")
NOT_HANDED_IN = Text("Not handed in", "미제출")
WROTE_BESIDE = Text("Judging was stopped, so {kept} is as it was. What was finished is in {path}", "채점이 중단되어 {kept} 파일은 그대로 두었습니다. 끝난 데까지의 결과: {path}")
OLD_PAGES = Text("{path} also holds pages from an earlier run, which are not this class's ({count}): {names}", "{path} 폴더에 이번 채점과 상관없는 예전 페이지가 {count}개 남아 있습니다: {names}")
EXCEL_CHANGES = Text("Excel changes a name such as {name} when it opens a CSV file. To keep it, add --grades grades.xlsx.", "Excel로 CSV 파일을 열면 {name} 같은 이름이 숫자나 날짜로 바뀝니다. 그대로 보려면 --grades grades.xlsx를 붙이세요.")
