"""These languages are judged, and not traced."""

from .language import COMPILED_LIMITS, EXECUTABLE, FLAGS, SOURCES, WARM_EXECUTABLE, Dialect, Language

RUST = Language(
    name="Rust",
    endings=(".rs",),
    detection_pattern=r"\bfn +main *\(",
    limits=COMPILED_LIMITS,
    install="Rust (https://rustup.rs)",
    main_file="main.rs",
    build_command=["rustc", FLAGS, "-O", "main.rs", "-o", EXECUTABLE],
    run_command=[EXECUTABLE],
    warm_command=WARM_EXECUTABLE,
    dialects=tuple(Dialect(f"Rust {year}", ("--edition", str(year))) for year in (2021, 2024, 2015)),
    empty_program="fn main() {}",
    missing_name_pattern=r"file not found for module `(\w+)",
)
GO = Language(
    name="Go",
    endings=(".go",),
    detection_pattern=r"^package +main *$",
    limits=COMPILED_LIMITS,
    install="Go (https://go.dev/dl)",
    main_file="main.go",
    build_command=["go", "build", "-o", EXECUTABLE, SOURCES],
    run_command=[EXECUTABLE],
    warm_command=WARM_EXECUTABLE,
    empty_program="package main\nfunc main() {}",
    missing_name_pattern=r"undefined: (\w+)",
)
SWIFT = Language(
    name="Swift",
    endings=(".swift",),
    detection_pattern=r"\breadLine\(\)!\.split\(separator|^import +Foundation *$",
    limits=COMPILED_LIMITS,
    install="Swift (https://www.swift.org/install)",
    main_file="main.swift",
    build_command=["swiftc", "-O", "-g", SOURCES, "-o", EXECUTABLE],
    run_command=[EXECUTABLE],
    warm_command=WARM_EXECUTABLE,
    missing_name_pattern=r"cannot find (?:type )?'(\w+)",
)
