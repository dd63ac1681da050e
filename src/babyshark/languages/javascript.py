"""JavaScript, in Node."""

import sys

from .adapter import FOLDER, Dialect, Language, Limits
from .source import Source
from .syntax import parse, text_of, walk

NODE = ["node", "--max-old-space-size=1024", "--require", f"{FOLDER}/stdin.cjs"]
if sys.platform == "linux":  # elsewhere the real stack cannot be made this large
    NODE.append("--stack-size=65536")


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


JAVASCRIPT = JavaScript(
    "JavaScript",
    (".js", ".cjs", ".mjs"),
    "judged.js",
    build=["node", "--check", "judged.js"],
    run=[*NODE, f"{FOLDER}/judged.js"],
    limits=Limits(8, 1056),
    install="Node.js (https://nodejs.org)",
    grammar="javascript",
    dialects=(Dialect("CommonJS", (), '{"type": "commonjs"}'), Dialect("ES module", (), '{"type": "module"}')),
    support=("stdin.cjs",),
)
