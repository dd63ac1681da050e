"""JavaScript, in Node."""

import sys

from .adapter import FOLDER, Dialect, Language, Limits, runtime_files
from .source import Source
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
    def adapt(self, source: Source, copy: str) -> str:
        file = source.files[copy]
        for name in map(text_of, walk(parse(file.original, self.grammar), "string_fragment")):
            if name.startswith("./") and ".." not in name and "\0" not in name:
                for path in (file.path.parent / f"{name}{ending}" for ending in ("", ".js", "/index.js")):
                    if path.suffix in self.endings and source.may_add(path):
                        source.add(path, path.relative_to(source.main.path.parent).as_posix())
        return file.original

    def has_start(self, text: str) -> bool:
        return "console" in map(text_of, walk(parse(text, self.grammar), "identifier"))

    def with_probes(self, source: Source) -> Source:
        return source.built_with({"stdin.cjs": "".join(runtime_files("stdin.cjs", "bs_watch.cjs").values())})


JAVASCRIPT = JavaScript(
    "JavaScript",
    (".js", ".cjs", ".mjs"),
    "judged.js",
    build=["node", "--check", "judged.js"],
    run=[*NODE, "--require", f"{FOLDER}/stdin.cjs", f"{FOLDER}/judged.js"],
    limits=Limits(8, 1056),
    install="Node.js (https://nodejs.org)",
    signature=r"""\b(?:require\(|from )["'](?:node:)?(?:fs|readline)["']|\bconsole\.log\(|\bprocess\.stdin\b""",
    grammar="javascript",
    dialects=(Dialect("CommonJS", (), '{"type": "commonjs"}'), Dialect("ES module", (), '{"type": "module"}')),
    support=("stdin.cjs", "warm.cjs"),
    serve=(*NODE, f"{FOLDER}/warm.cjs", f"{FOLDER}/stdin.cjs", f"{FOLDER}/judged.js"),
    probe_prefix="bs_watch.",
    is_script=True,
    clearing="{0}.length = 0",
    caller=CALLER,
)
