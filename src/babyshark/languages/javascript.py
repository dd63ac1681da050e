"""Says how JavaScript is run and traced in Node."""

import sys

from .files import FileSet
from .language import FOLDER, SCRIPT_LIMITS, Dialect, Extras, Language, runtime_files
from .syntax import parse, text_of, walk

NODE = ["node", "--max-old-space-size=1024"]
if sys.platform == "linux":  # elsewhere the real stack cannot be made this large
    NODE.append("--stack-size=65536")


CALLER = """
var bs_rows;
function bs_board() {{
  const lines = () => require("fs").readFileSync(0, "utf8").trim().split("\\n").slice(1);
  return (bs_rows ||= lines().map((line) => line.split(" ").map(Number)));
}}
function bs_size() {{ return bs_board().length; }}
var bs_answer = {name}({arguments});
if (bs_answer !== undefined) console.log(bs_answer);
"""


class JavaScript(Language):
    def adapt(self, files: FileSet, name: str) -> str:
        """Takes any string that starts with `./` for a module that may be beside the program."""
        file, top = files[name], files[self.main_file].path.parent
        for string in map(text_of, walk(parse(file.original, self.grammar), "string_fragment")):
            if not string.startswith("./") or ".." in string or "\0" in string:
                continue
            for ending in ("", ".js", "/index.js"):
                path = file.path.parent / f"{string}{ending}"
                if path.suffix in self.endings and files.may_add(path):
                    files.add(path, path.relative_to(top).as_posix())
        return file.original

    def has_start(self, text: str) -> bool:
        return "console" in map(text_of, walk(parse(text, self.grammar), "identifier"))

    def tracer(self) -> Extras:
        """Appends the tracer to the file that Node loads before the program."""
        return Extras({"stdin.cjs": "".join(runtime_files("stdin.cjs", "bs_trace.cjs").values())})


JAVASCRIPT = JavaScript(
    name="JavaScript",
    endings=(".js", ".cjs", ".mjs"),
    detection_pattern=r"""\b(?:require\(|from )["'](?:node:)?(?:fs|readline)["']|\bconsole\.log\(|\bprocess\.stdin\b""",
    limits=SCRIPT_LIMITS,
    install="Node.js (https://nodejs.org)",
    main_file="judged.js",
    build_command=["node", "--check", "judged.js"],
    run_command=[*NODE, "--require", f"{FOLDER}/stdin.cjs", f"{FOLDER}/judged.js"],
    warm_command=[*NODE, f"{FOLDER}/warm.cjs", f"{FOLDER}/stdin.cjs", f"{FOLDER}/judged.js"],
    dialects=(Dialect("CommonJS", (), '{"type": "commonjs"}'), Dialect("ES module", (), '{"type": "module"}')),
    support_files=("stdin.cjs", "warm.cjs"),
    grammar="javascript",
    is_script=True,
    probe_prefix="bs_trace.",
    clear_template="{0}.length = 0",
    caller_template=CALLER,
)
