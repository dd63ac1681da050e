"""Writes the catalogue's pages from the catalogue: uv run python docs/write_mistakes.py"""

from pathlib import Path

from babyshark import solve
from babyshark.messages import Text
from babyshark.messages import story as say
from babyshark.mistakes import CATALOGUE, find_model

PAGES = {"en": "mistakes.md", "ko": "mistakes.ko.md"}
OPENING = Text(
    "# Mistakes\n\n[한국어](mistakes.ko.md)\n\n"
    "The mistakes that `babyshark judge` can name. `babyshark mistakes ID` draws where one goes wrong.",
    "# 자주 하는 실수\n\n[English](mistakes.md)\n\n"
    "`babyshark judge`가 찾아내는 실수입니다. `babyshark mistakes ID`는 어디서 틀리는지 그려 줍니다.",
)


def page(lang: str) -> str:
    parts = ["<!-- Written by write_mistakes.py. Edit the catalogue, not this page. -->", OPENING[lang]]
    for mistake in CATALOGUE:
        model = find_model(mistake.id)
        board = model.witness()
        seconds = model.predict(board).seconds
        result = say.STOPS["never-ends"] if seconds is None else say.PRINTS(seconds=seconds)
        facts = [mistake.rule, say.FIX(fix=mistake.fix)]
        if len(mistake.variants) > 1:
            facts.append(say.VARIANTS(name=mistake.id, variants=" ".join(mistake.variants)))
        parts += [
            f"## {mistake.id}",
            mistake.does[lang],
            "\n".join(f"- {fact[lang]}" for fact in facts),
            f"{say.WITNESS[lang]}\n\n```text\n{board}```",
            f"{say.ANSWER(seconds=solve(board))[lang]}. {result[lang]}",
        ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for lang, name in PAGES.items():
        Path(__file__).with_name(name).write_bytes(page(lang).encode())
