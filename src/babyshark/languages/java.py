"""Java, and Kotlin on the same virtual machine."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tree_sitter import Node

from ..messages import UserError
from .adapter import ENTRY, FLAGS, FOLDER, SOURCES, Language, Limits, Novelty, runtime_files
from .source import Source, read_source
from .syntax import Edits, ancestors, name_of, parse, parts, text_of, walk

JDK = "JDK (https://adoptium.net)"
JVM_OPTIONS = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Duser.language=en"]
JVM_OPTIONS += ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
JVM = ["java", "-Xss512m", "-Xmx1024m", *JVM_OPTIONS, "-DONLINE_JUDGE=1", "-DBOJ=1"]
JAVAC = ["javac", *(f"-J{each}" for each in JVM_OPTIONS), "-encoding", "UTF-8", "-proc:none", "-cp", ".", "-d", "."]

TYPES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
MAIN = "class Main {{ public static void main(String[] a) {{ {} }} }}".format
NOVELTIES = (
    Novelty(
        r"\A(?![\s\S]*main *\( *String)[\s\S]*\bvoid +main *\( *\)|symbol: +variable IO$",
        "void main() { IO.print(0); }",
        "JDK 25",
    ),
    Novelty(r"symbol: +method (?:get|remove)(?:First|Last)\(", MAIN("java.util.List.of(0).getFirst();"), "JDK 21"),
    Novelty(r"\brecord +\w+ *\(", MAIN("record A() {}"), "JDK 17"),
    Novelty(r'\bcase [^:\n]+->|"""', MAIN("switch (0) { default -> {} }"), "JDK 17"),
    Novelty(r"\bvar +\w+ *[=:]|\bList\.of\(", MAIN("var b = 0;"), "JDK 11"),
)
SPELLED_OUT = re.compile(r"U_((?:[0-9a-f]{2})+)_")


CALLER = """
class BsCaller {{
    static int[][] rows;
    static int[][] bs_board() {{ return rows; }}
    static int bs_size() {{ return rows.length; }}
    public static void main(String[] words) throws Exception {{
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt();
        rows = new int[n][n];
        for (int at = 0; at < n * n; at++) rows[at / n][at % n] = in.nextInt();
        System.out.println(new {owner}().{name}({arguments}));
    }}
}}
"""


class Java(Language):
    def adapt(self, source: Source, copy: str) -> str:
        """Every name is ASCII, so any file system will do; and no class is public, so any file name will."""
        file = source.files[copy]
        root, edits = parse(file.original, "java"), Edits(file.original)
        is_under_own_name = copy != self.copy and copy == file.path.name
        for modifiers in (part for declaration in _top_level(root) for part in parts(declaration)[:1]):
            for word in modifiers.children:
                if word.type == "public" and not is_under_own_name:
                    edits.replace(word, " " * len("public"))
        for name in walk(root, "identifier", "type_identifier"):
            if not text_of(name).isascii():
                edits.replace(name, f"U_{text_of(name).encode().hex()}_")
        return edits.apply()

    def own_names(self, errors: str) -> str:
        return SPELLED_OUT.sub(lambda name: bytes.fromhex(name[1]).decode(errors="replace"), errors)

    def defining(self, name: str, source: Source) -> Iterator[Path]:
        yield from super().defining(name, source)
        for path in self.nearby(source):
            with suppress(UserError, OSError):
                if name in (text := read_source(path)) and name in map(name_of, _top_level(parse(text, "java"))):
                    yield path

    def nearby(self, source: Source) -> list[Path]:
        files = source.files.values()
        imported = (path for file in files for path in _imported_files(file.original, file.path.absolute().parent))
        return [*filter(Path.is_file, imported), *super().nearby(source)]

    def files_used(self, source: Source) -> set[Path]:
        names = map(text_of, walk(parse(source.main.original, "java"), "identifier", "type_identifier"))
        return {source.main.path.with_stem(name) for name in names if name}

    def has_start(self, text: str) -> bool:
        return bool(_classes_with_main(text))

    def entry(self, text: str) -> str:
        name = min(_classes_with_main(text), key=lambda owner: (owner != "Main", "$" in owner), default=None)
        return "Main" if name is None else ".".join([*_package_of(text), name or "Main"])

    def with_probes(self, source: Source) -> Source:
        return source.built_with(runtime_files("BsWatch.java"))


def _classes_with_main(text: str) -> list[str]:
    mains = (method for method in walk(parse(text, "java"), "method_declaration") if name_of(method) == "main")
    return ["$".join([name_of(each) for each in ancestors(main) if each.type in TYPES][::-1]) for main in mains]


def _package_of(text: str) -> list[str]:
    lines = (node for node in parts(parse(text, "java")) if node.type == "package_declaration")
    return [text_of(name) for line in lines for name in walk(line, "identifier")]


def _imported_files(text: str, folder: Path) -> Iterator[Path]:
    """Where they would be, if its folder is its package."""
    root = [folder, *folder.parents][min(len(_package_of(text)), len(folder.parents))]
    for line in walk(parse(text, "java"), "import_declaration"):
        names = [text_of(name) for name in walk(line, "identifier")]
        yield from (root.joinpath(*names[:count]).with_suffix(".java") for count in range(1, len(names) + 1))
        yield from sorted(root.joinpath(*names).glob("*.java"))


def _top_level(root: Node) -> list[Node]:
    return [node for node in parts(root) if node.type in TYPES]


# fmt: off
JAVA = Java("Java", (".java",), "Main.java", [*JAVAC, FLAGS, SOURCES, "Warm.java"], [*JVM, "-cp", FOLDER, ENTRY],
            Limits(5, 1040), JDK, "class Main { public static void main(String[] a) {} }",
            r"\bvoid +main *\( *(?:final )?String|\bSystem\.in\b.*;", "java",
            support=("Warm.java",), serve=(*JVM, "-cp", FOLDER, "babyshark.Warm", FOLDER, ENTRY),
            missing_name=r"symbol: +(?:class|variable) (\w+)|package ([\w.]+) does not exist",
            probe_prefix="bs_watch.BsWatch.", caller=CALLER,
            novelties=NOVELTIES, sorting="java.util.Collections.sort({0})", all_errors=("-Xmaxerrs", "2000"))
KOTLIN = Language("Kotlin", (".kt",), "main.kt",
                  ["kotlinc", SOURCES, "-include-runtime", "-d", "main.jar"], [*JVM, "-jar", f"{FOLDER}/main.jar"],
                  Limits(5, 1040), f"Kotlin (https://kotlinlang.org/docs/command-line.html), {JDK}", "fun main() {}",
                  signature=r"\bfun +main *\(",
                  support=("Warm.java",), serve=(*JVM, "-cp", FOLDER, "babyshark.Warm", f"{FOLDER}/main.jar", ENTRY),
                  build_server=(*JAVAC, "Warm.java"), missing_name=r"[Uu]nresolved reference:? '?(\w+)")
