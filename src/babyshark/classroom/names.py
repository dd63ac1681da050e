"""Splits names and ids into words, so that they compare alike however they were typed."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple
from unicodedata import combining, normalize

MOST_WORDS = 6  # in a name or an id
MOST_CHARACTERS = 300  # more than a file's name can have; to normalise a long text is slow
WORD = re.compile(r"\d+|[가-힣]+|[^\W\d_가-힣]+")
WITHOUT_STROKES = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# What students add to their name. None of these says whose a file is.
FILLER = (
    r"shark|baby|main|solution|sol|answer|code|bfs|bo?j|baekjoon|hw|homework|assignment|task|problem|week"
    r"|lab|final|fixed|new|copy|submission|ver|v|python|py|java|cpp"
    r"|아기|상어|백준|과제|숙제|문제|풀이|코드|제출용?|최종본?|복사본|정답|수정본?"
)
# The problem's number, a date, a copy's (1), and the number of a week or a homework.
NUMBER_OF_NOBODY = re.compile(
    rf"(?<!\d)(?:16236번?|20\d\d(?:[-._]\d\d){{2}}|\d\d? ?(?:주차|차시))(?!\d)|\(\d\d?\)"
    rf"|(?<![a-z])(?:{FILLER})+ ?\d\d?(?:[-.]\d\d?)?(?!\d)"
)
# The commonest family names, and a given name.
KOREAN_NAME = re.compile(
    "[김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민진나엄채원천방공][가-힣]{2}"
)


class Word(NamedTuple):
    text: str
    gap: str  # the text between the last word and this one


def plain(text: str) -> str:
    """Returns the text in lower case, and without accents."""
    letters = normalize("NFKD", text[:MOST_CHARACTERS].casefold())
    return normalize("NFC", "".join(letter for letter in letters if not combining(letter))).translate(WITHOUT_STROKES)


def words_of(text: str) -> list[str]:
    return WORD.findall(plain(text))


def key_of(words: Sequence[str]) -> str:
    """Returns a key that is the same however the words were parted, except that 3-12 is not 31-2."""
    return re.sub(r"(?<!\d)-|-(?!\d)", "", "-".join(words))


def words_of_file(name: str, names: Container[str]) -> list[Word]:
    """Leaves out the numbers that are nobody's, and a filler that is run into one of `names`."""
    text = NUMBER_OF_NOBODY.sub("/", plain(name))
    words = map(Word, WORD.findall(text), WORD.split(text))
    bare = ((word, re.sub(f"^(?:{FILLER})+|(?:{FILLER})+$", "", word.text)) for word in words)
    return [word._replace(text=rest) if rest in names and word.text not in names else word for word, rest in bare]


def is_filler(word: str) -> bool:
    return bool(re.fullmatch(f"(?:{FILLER})+", word))


def parts_of(name: str) -> list[str]:
    """A Korean name is written as one word: a family name of one syllable, or seldom two, and then the given name."""
    words = words_of(name)[:MOST_WORDS]
    if len(words) == 1 and re.fullmatch("[가-힣]{2,4}", words[0]):
        family = 2 if len(words[0]) == 4 else 1
        return [words[0][:family], words[0][family:]]
    return words


def spellings_of(name: str) -> set[str]:
    """Müller is also written Mueller."""
    return {name, normalize("NFC", name).lower().translate(WITHOUT_UMLAUTS)}


def orders_of(name: str) -> Iterator[str]:
    """The family name may come first or last. Kim Min Su is still not Kim Su Min."""
    parts = parts_of(name)
    return (key_of(parts[turn:] + parts[:turn]) for turn in range(len(parts)))
