"""Says how Java is built and traced, and how Kotlin is built for the same virtual machine."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tree_sitter import Node

from ..messages import UserError
from .files import Files, FileSet, read_source
from .language import FLAGS, FOLDER, JVM_LIMITS, MAIN_CLASS, SOURCES, Extras, Language, NewerFeature, runtime_files
from .syntax import Edits, ancestors, name_of, parse, parts, text_of, walk

JDK = "JDK (https://adoptium.net)"
JVM_OPTIONS = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Duser.language=en"]
JVM_OPTIONS += ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
JVM = ["java", "-Xss512m", "-Xmx1024m", *JVM_OPTIONS, "-DONLINE_JUDGE=1", "-DBOJ=1"]
JAVAC = ["javac", *(f"-J{option}" for option in JVM_OPTIONS), "-encoding", "UTF-8", "-proc:none", "-cp", ".", "-d", "."]

TYPES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
IN_MAIN = "class Main {{ public static void main(String[] a) {{ {} }} }}".format
NEWER_FEATURES = (
    NewerFeature(
        r"\A(?![\s\S]*main *\( *String)[\s\S]*\bvoid +main *\( *\)|symbol: +variable IO$",
        "void main() { IO.print(0); }",
        "JDK 25",
    ),
    NewerFeature(
        r"symbol: +method (?:get|remove)(?:First|Last)\(", IN_MAIN("java.util.List.of(0).getFirst();"), "JDK 21"
    ),
    NewerFeature(r"\brecord +\w+ *\(", IN_MAIN("record A() {}"), "JDK 17"),
    NewerFeature(r'\bcase [^:\n]+->|"""', IN_MAIN("switch (0) { default -> {} }"), "JDK 17"),
    NewerFeature(r"\bvar +\w+ *[=:]|\bList\.of\(", IN_MAIN("var b = 0;"), "JDK 11"),
)
ESCAPED_NAME = re.compile(r"U_((?:[0-9a-f]{2})+)_")  # a name that is not ASCII, as its bytes in hex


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
    def adapt(self, files: FileSet, name: str) -> str:
        """Makes every name ASCII, so that any file system will do, and no class public, so that any file name will."""
        file = files[name]
        root, edits = parse(file.original, "java"), Edits(file.original)
        keeps_its_file_name = name != self.main_file and name == file.path.name
        if not keeps_its_file_name:
            for modifiers in (part for declaration in _top_level(root) for part in parts(declaration)[:1]):
                for word in modifiers.children:
                    if word.type == "public":
                        edits.replace(word, " " * len("public"))
        for identifier in walk(root, "identifier", "type_identifier"):
            if not text_of(identifier).isascii():
                edits.replace(identifier, f"U_{text_of(identifier).encode().hex()}_")
        return edits.apply()

    def restore_names(self, text: str) -> str:
        return ESCAPED_NAME.sub(lambda name: bytes.fromhex(name[1]).decode(errors="replace"), text)

    def files_defining(self, name: str, files: Files) -> Iterator[Path]:
        yield from super().files_defining(name, files)
        for path in self.files_near(files):
            with suppress(UserError, OSError):
                text = read_source(path)
                if name in text and name in map(name_of, _top_level(parse(text, "java"))):
                    yield path

    def files_near(self, files: Files) -> list[Path]:
        imported = (
            path for file in files.values() for path in _imported_files(file.original, file.path.absolute().parent)
        )
        return [*filter(Path.is_file, imported), *super().files_near(files)]

    def files_used(self, files: Files) -> set[Path]:
        main = files[self.main_file]
        names = map(text_of, walk(parse(main.original, "java"), "identifier", "type_identifier"))
        return {main.path.with_stem(name) for name in names if name}

    def has_start(self, text: str) -> bool:
        return bool(_classes_with_main(text))

    def main_class(self, text: str) -> str:
        """Prefers the class called Main, and then one that is not nested."""
        name = min(_classes_with_main(text), key=lambda owner: (owner != "Main", "$" in owner), default=None)
        return "Main" if name is None else ".".join([*_package_of(text), name or "Main"])

    def tracer(self) -> Extras:
        return Extras(runtime_files("BsTrace.java"))


def _classes_with_main(text: str) -> list[str]:
    mains = (method for method in walk(parse(text, "java"), "method_declaration") if name_of(method) == "main")
    nestings = ([name_of(outer) for outer in ancestors(main) if outer.type in TYPES] for main in mains)
    return ["$".join(reversed(nesting)) for nesting in nestings]


def _package_of(text: str) -> list[str]:
    lines = (node for node in parts(parse(text, "java")) if node.type == "package_declaration")
    return [text_of(name) for line in lines for name in walk(line, "identifier")]


def _imported_files(text: str, folder: Path) -> Iterator[Path]:
    """Yields where the imported files would be, if the folder is the text's package."""
    root = [folder, *folder.parents][min(len(_package_of(text)), len(folder.parents))]
    for line in walk(parse(text, "java"), "import_declaration"):
        names = [text_of(name) for name in walk(line, "identifier")]
        yield from (root.joinpath(*names[:count]).with_suffix(".java") for count in range(1, len(names) + 1))
        yield from sorted(root.joinpath(*names).glob("*.java"))


def _top_level(root: Node) -> list[Node]:
    return [node for node in parts(root) if node.type in TYPES]


JAVA = Java(
    name="Java",
    endings=(".java",),
    detection_pattern=r"\bvoid +main *\( *(?:final )?String|\bSystem\.in\b.*;",
    limits=JVM_LIMITS,
    install=JDK,
    main_file="Main.java",
    build_command=[*JAVAC, FLAGS, SOURCES, "Warm.java"],
    run_command=[*JVM, "-cp", FOLDER, MAIN_CLASS],
    warm_command=[*JVM, "-cp", FOLDER, "babyshark.Warm", FOLDER, MAIN_CLASS],
    support_files=("Warm.java",),
    empty_program=IN_MAIN(""),
    newer_features=NEWER_FEATURES,
    missing_name_pattern=r"symbol: +(?:class|variable) (\w+)|package ([\w.]+) does not exist",
    all_errors_flags=("-Xmaxerrs", "2000"),
    grammar="java",
    probe_prefix="bs_trace.BsTrace.",
    sort_template="java.util.Collections.sort({0})",
    caller_template=CALLER,
)
KOTLIN = Language(
    name="Kotlin",
    endings=(".kt",),
    detection_pattern=r"\bfun +main *\(",
    limits=JVM_LIMITS,
    install=f"Kotlin (https://kotlinlang.org/docs/command-line.html), {JDK}",
    main_file="main.kt",
    build_command=["kotlinc", SOURCES, "-include-runtime", "-d", "main.jar"],
    run_command=[*JVM, "-jar", f"{FOLDER}/main.jar"],
    warm_command=[*JVM, "-cp", FOLDER, "babyshark.Warm", f"{FOLDER}/main.jar", MAIN_CLASS],
    build_warm_command=[*JAVAC, "Warm.java"],
    support_files=("Warm.java",),
    empty_program="fun main() {}",
    missing_name_pattern=r"[Uu]nresolved reference:? '?(\w+)",
)
