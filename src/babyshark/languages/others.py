"""Languages that are judged, and not watched."""

from .adapter import FLAGS, NATIVE, SERVE_NATIVE, SOURCES, Dialect, Language, Limits

# fmt: off
RUST = Language("Rust", (".rs",), "main.rs", ["rustc", FLAGS, "-O", "main.rs", "-o", NATIVE], [NATIVE],
                Limits(2, 512), "Rust (https://rustup.rs)", "fn main() {}", signature=r"\bfn +main *\(",
                dialects=tuple(Dialect(f"Rust {year}", ("--edition", str(year))) for year in (2021, 2024, 2015)),
                serve=SERVE_NATIVE, missing_name=r"file not found for module `(\w+)")
GO = Language("Go", (".go",), "main.go", ["go", "build", "-o", NATIVE, SOURCES], [NATIVE],
              Limits(2, 512), "Go (https://go.dev/dl)", "package main\nfunc main() {}", signature=r"^package +main *$",
              serve=SERVE_NATIVE, missing_name=r"undefined: (\w+)")
SWIFT = Language("Swift", (".swift",), "main.swift", ["swiftc", "-O", "-g", SOURCES, "-o", NATIVE], [NATIVE],
                 Limits(2, 512), "Swift (https://www.swift.org/install)",
                 signature=r"\breadLine\(\)!\.split\(separator|^import +Foundation *$",
                 serve=SERVE_NATIVE, missing_name=r"cannot find (?:type )?'(\w+)")
