"""Writes the statement in the two forms that judges read."""

import re

from ..messages import Text
from ..messages import statement as say
from ..messages.story import TITLE
from ..render.page import render_template
from ..render.statement import samples

KOREAN_FONT = r"""% The PDF's default font has no Hangul.
\ifplastex\else
  \IfFontExistsTF{Noto Sans CJK KR}{\setmainfont{Noto Sans CJK KR}\setsansfont{Noto Sans CJK KR}\normalfont}{}
\fi
"""


def as_tex(lang: str) -> str:
    """Leaves out the limits and the samples, which the judge's own template adds."""

    def tex(text: Text) -> str:
        return re.sub(r"N(×N)?(?![a-z])", r"$\g<0>$", text[lang]).replace("×", r" \times ")

    rules = "".join(f"\\item {tex(rule)}\n" for rule in say.RULES)
    paragraphs = [
        f"\\problemname{{{TITLE[lang]}}}",
        tex(say.SETTING),
        f"\\begin{{enumerate}}\n{rules}\\end{{enumerate}}",
        tex(say.QUESTION),
        *(f"\\section*{{{heading[lang]}}}\n\n{tex(paragraph)}" for heading, paragraph in (say.INPUT, say.OUTPUT)),
    ]
    return (KOREAN_FONT if lang == "ko" else "") + "\n\n".join(paragraphs) + "\n"


def as_html(lang: str) -> str:
    return render_template("problem.html.j2", lang, say=say, samples=samples()).decode()
