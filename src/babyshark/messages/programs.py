"""These sentences say why a program cannot be built or run on this machine."""

from . import Text

# fmt: off
MISSING_TOOL = Text("{path}: {language} needs {tool}, which is not on your PATH. Install {install}, then open a new terminal.",
                    "{path}: {language} 채점에 필요한 {tool} 명령을 PATH에서 찾을 수 없습니다. 다음을 설치한 뒤 터미널을 새로 여세요: {install}")
INSTALL_MINGW = Text("MSYS2 (https://www.msys2.org), run pacman -S mingw-w64-ucrt-x86_64-gcc in its window, add C:\\msys64\\ucrt64\\bin to PATH",
                     "MSYS2(https://www.msys2.org). MSYS2 창에서 pacman -S mingw-w64-ucrt-x86_64-gcc를 실행하고, PATH에 C:\\msys64\\ucrt64\\bin을 추가해야 합니다.")
EXTRA_OR = Text("babyshark's cpp extra (in babyshark's folder: python -m pip install \".[cpp]\"), or {usual}",
                "babyshark의 cpp 추가 기능(babyshark 폴더에서 python -m pip install \".[cpp]\") 또는 {usual}")
FIRST_BUILD = Text("The compiler is building its libraries. This happens once, and can take a few minutes.", "컴파일러가 라이브러리를 빌드하고 있습니다. 처음 한 번만 하는 일이고, 몇 분 걸릴 수 있습니다.")
TOO_OLD = Text("{path}: this program needs {needs} or later, and the compiler that is installed is older, so it was not judged. Install {install}.",
               "{path}: 이 프로그램에는 {needs} 이상이 필요한데 설치된 컴파일러가 그보다 오래되어 채점하지 못했습니다. 다음을 설치하세요: {install}")
INSTALL_XCODE = Text("the Xcode Command Line Tools (xcode-select --install)", "Xcode Command Line Tools(xcode-select --install)")
INSTALL_GCC = Text("GCC (sudo apt install g++)", "GCC(sudo apt install g++)")
BROKEN_TOOLS = Text("{path}: this machine cannot build and run even an empty {language} program, so yours was not judged. Install {install}, then open a new terminal. The tools say:\n{said}",
                    "{path}: 이 컴퓨터에서는 빈 {language} 프로그램도 빌드하고 실행할 수 없어서 채점하지 못했습니다. 다음을 설치한 뒤 터미널을 새로 여세요: {install}\n도구의 메시지:\n{said}")
DISK_FULL = Text("{path}: the disk that holds {folder} is full, so the program was not judged. Free some space.",
                 "{path}: {folder} 폴더가 있는 디스크가 가득 차서 채점하지 못했습니다. 공간을 확보해 주세요.")
UNKNOWN_LANGUAGE = Text("{path}: this is not an executable, and its name ends in none of {endings}. For another language, use --command.",
                        "{path}: 실행 파일이 아니고, 지원하는 확장자({endings})도 아닙니다. 다른 언어는 --command를 쓰세요.")
CANNOT_CONFINE = Text("this system cannot confine programs, so other people's could read, change or send your files. Judge them in the container that docs/teachers.md describes, or add --unconfined if you trust them.",
                      "이 시스템에서는 프로그램을 격리할 수 없어서, 다른 사람의 프로그램이 내 파일을 읽거나 바꾸거나 밖으로 보낼 수 있습니다. docs/teachers.ko.md에 나온 컨테이너 안에서 채점하거나, 믿을 수 있는 프로그램이라면 --unconfined를 붙이세요.")
SOURCE_TOO_LARGE = Text("{path}: a source file may be 1 MB at most.", "{path}: 소스 파일은 1 MB를 넘을 수 없습니다.")
BAD_COMMAND = Text("--command is empty or has an unclosed quote: {command}", "--command가 비어 있거나 따옴표가 닫히지 않았습니다: {command}")
MISSING_COMMAND = Text("{option}: {tool} is not on your PATH. Install it, or give its full path.",
                       "{option}: {tool} 명령을 PATH에서 찾을 수 없습니다. 설치하거나 전체 경로를 적어 주세요.")
