"""Finds whose a file's name proves it to be: by an id or a whole name, with nothing against that and no rival."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from .names import KOREAN_NAME, MOST_WORDS, Word, is_filler, key_of, plain, words_of_file
from .roster import RosterEntry

Span = tuple[int, int]  # a range of indexes among a name's words

SHORT_NUMBER = re.compile(r"\d{1,2}(-\d{1,2})?")  # such a number may as well be the homework's
LEAST_DIGITS_OF_A_STRAY_ID = 5  # a shorter number may be a year
SHORTEST_PROVING_ID = 3  # characters; a shorter one may be initials
DATE = re.compile(r"(20)?[23]\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
UNITS_OF_A_SEAT = ("학년", "반", "번")
LIKENESS = 0.8  # a mistyped id or name is at least this like the right one, by difflib's ratio


class Fit(NamedTuple):
    """A fit says whose a file may be, and whether that is proved."""

    entries: set[RosterEntry]  # the students whose file it may be
    is_proved: bool = False
    proofs: int = 0  # 1 for an id or a whole name, and 2 for both
    other_words: Sequence[str] = ()  # the words that are neither part of a proof nor fillers

    @property
    def owner(self) -> RosterEntry | None:
        return next(iter(self.entries)) if self.is_proved else None


class Index:
    """The index finds the roster's entries by the words of a file's name."""

    def __init__(self, entries: Sequence[RosterEntry]) -> None:
        self.by_any_id = _by(entries, lambda entry: entry.ids)
        self.by_name = _by(entries, lambda entry: entry.names)
        self.by_part = _by(entries, lambda entry: entry.parts)
        self.by_id = {key: owners for key, owners in self.by_any_id.items() if self._can_prove(key)}
        self.id_lengths = {len(key) for key in self.by_id if key.isdecimal()}

    def _can_prove(self, key: str) -> bool:
        """Returns whether an id can be proof. A login such as david may be anyone's given name."""
        return not (
            SHORT_NUMBER.fullmatch(key) or key in self.by_part or is_filler(key) or len(key) < SHORTEST_PROVING_ID
        )

    def fit(self, name: str) -> Fit:
        seat = _seat_in(name)
        words = words_of_file(_with_the_seat_as_numbers(name, seat), self.by_name)
        keys = _spans_of(words)
        proofs = _longest([span for span, key in keys.items() if self._is_whole(key, span, words)])
        if not proofs:
            return Fit(self._likely(words, keys.values()))
        has_an_id = any(keys[span] in self.by_id for span in proofs)
        has_a_name = any(keys[span] not in self.by_id for span in proofs)
        rest = [word.text for at, word in enumerate(words) if not any(start <= at < end for start, end in proofs)]

        # Every proof must point at the one entry, and the rest of the words at nobody else.
        named = [self.by_id.get(keys[span]) or self.by_name[keys[span]] for span in proofs]
        entries = {entry for entry in set.intersection(*named) if _may_sit_at(entry, seat)}
        if not has_an_id:
            entries = {entry for entry in entries if self._fits_by_name(entry, words, proofs[0], rest)}
        rivals = {other for entry in entries for word in rest for other in self._others_called(word, entry)}
        other_words = [word for word in rest if word.isalpha() and not is_filler(word)]
        if len(entries) != 1 or rivals or _names_a_stranger(other_words, min(entries), has_only_an_id=not has_a_name):
            return Fit((entries or set.union(*named)) | rivals)
        return Fit(entries, is_proved=True, proofs=2 if has_an_id and has_a_name else 1, other_words=other_words)

    def _is_whole(self, key: str, span: Span, words: list[Word]) -> bool:
        """Returns whether the key is an id or a name, and no part of a longer one, as ab123 is of ab123x, or 2-3-1
        of 2-3-1-7.
        """
        if key in self.by_name:
            return not is_filler(key) or len(words) == 1
        start, end = span
        if key not in self.by_id:
            return False
        if "-" in key:
            return not any(SHORT_NUMBER.fullmatch(word.text) for word in (*words[:start][-1:], *words[end:][:1]))
        glued = [word.text for word in words[end : end + 1] if not word.gap and word.text.isascii()]
        return key.isdecimal() or all(map(is_filler, glued))

    def _fits_by_name(self, entry: RosterEntry, words: list[Word], name: Span, rest: list[str]) -> bool:
        """Returns False for a namesake, who shows by another id, another number before the name, or a name that goes
        on.
        """
        numbers = [word for word in rest if word.isdecimal()]
        has_a_stray_id = bool(self.id_lengths) and any(
            len(number) in self.id_lengths or (len(number) >= LEAST_DIGITS_OF_A_STRAY_ID and not DATE.fullmatch(number))
            for number in numbers
        )
        own = {str(number) for number in entry.seat if number is not None}
        own |= {number.lstrip("0") for key in entry.ids if SHORT_NUMBER.fullmatch(key) for number in key.split("-")}
        before = [word.text for word in words[: name[0]] if SHORT_NUMBER.fullmatch(word.text)]
        has_other_numbers = bool(own) and not own.issuperset(number.lstrip("0") for number in before)
        return not (has_a_stray_id or has_other_numbers or _goes_on(words, name))

    def _others_called(self, word: str, entry: RosterEntry) -> set[RosterEntry]:
        """Returns the other entries that have this word in their name. That makes no match, but speaks against one."""
        is_telling = word not in entry.parts and not is_filler(word) and not (word.isascii() and len(word) < 2)
        return self.by_part.get(word, set()) if is_telling else set()

    def _likely(self, words: list[Word], keys: Iterable[str]) -> set[RosterEntry]:
        """Returns those to suggest: by a part of the name, by an id that proves nothing, or by a near miss."""
        texts = [word.text for word in words if not is_filler(word.text)]
        by_parts = [self.by_part[text] for text in texts if text in self.by_part]
        likely = (set.intersection(*by_parts) or set.union(*by_parts)) if by_parts else set()
        bare = {key.lstrip("0") for key in keys}
        likely |= {entry for key, owners in self.by_any_id.items() if key.lstrip("0") in bare for entry in owners}
        known = self.by_id | self.by_name
        near = (key for text in {*texts, key_of(texts)} for key in get_close_matches(text, known, 1, LIKENESS))
        return likely or {entry for key in near for entry in known[key]}


def _by(entries: Sequence[RosterEntry], keys_of: Callable[[RosterEntry], Iterable[str]]) -> dict[str, set[RosterEntry]]:
    found = defaultdict(set)
    for entry in entries:
        for key in keys_of(entry):
            found[key].add(entry)
    return dict(found)


def _names_a_stranger(words: list[str], entry: RosterEntry, *, has_only_an_id: bool) -> bool:
    """Two words beside an id are likely a name. One in Latin letters may still be a Korean student's own."""
    latin = [word for word in words if word.isascii() and len(word) > 1]
    has_a_latin_name = any(part.isascii() for part in entry.parts)
    is_another = has_only_an_id and has_a_latin_name and len(latin) > 1 and entry.parts.isdisjoint(latin)
    return is_another or any(map(KOREAN_NAME.fullmatch, words))


def _seat_in(name: str) -> tuple[int | None, ...]:
    """Returns the year, class and number that the name gives in so many words, as in 2학년 3반 1번."""
    found = (re.search(rf"(?<!\d)(\d\d?) ?{unit}", plain(name)) for unit in UNITS_OF_A_SEAT)
    return tuple(int(match[1]) if match else None for match in found)


def _with_the_seat_as_numbers(name: str, seat: tuple[int | None, ...]) -> str:
    """A whole seat is an id. A part of one has been read already, and must not be read as a bare number too."""
    rest = re.sub(rf"(?<!\d)\d\d? ?(?:{'|'.join(UNITS_OF_A_SEAT)})", "/", plain(name))
    return rest if None in seat else "{}-{}-{}/".format(*seat) + rest


def _may_sit_at(entry: RosterEntry, seat: tuple[int | None, ...]) -> bool:
    return all(None in (own, given) or own == given for own, given in zip(entry.seat, seat, strict=True))


def _spans_of(words: list[Word]) -> dict[Span, str]:
    return {
        (start, end): key_of([word.text for word in words[start:end]])
        for start in range(len(words))
        for end in range(start + 1, min(len(words), start + MOST_WORDS) + 1)
    }


def _longest(spans: list[Span]) -> list[Span]:
    """Drops each span that lies inside another, as Kim Min does in Kim Min Su."""

    def lies_inside(span: Span, other: Span) -> bool:
        return span != other and other[0] <= span[0] and span[1] <= other[1]

    return [span for span in spans if not any(lies_inside(span, other) for other in spans)]


def _goes_on(words: list[Word], name: Span) -> bool:
    """Returns whether the name is a part of a longer one, as Ann Lee is of Mary Ann Lee, who may not be on the list.

    A Korean list tells namesakes apart by a letter after the name.
    """
    start, end = name
    gaps = {" ", "-", *(word.gap for word in words[start + 1 : end])}
    neighbours = [(words[start - 1].text, words[start].gap)] if start else []
    neighbours += words[end : end + 1]
    if end - start == 1 and re.match("[가-힣]", words[start].text):
        return any(re.fullmatch("[a-z]", text) and not gap and not is_filler(text) for text, gap in words[end:][:1])
    return any(text.isalpha() and gap in gaps and not is_filler(text) for text, gap in neighbours)
