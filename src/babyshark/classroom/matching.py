"""Matches what was handed in to the roster. Where there is doubt, it is nobody's, and the doubt is told."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..messages import Text
from ..messages import classroom as say
from .filenames import distinct
from .owners import Fit, Index
from .roster import Roster, RosterEntry
from .students import Student, short_names

MOST_SUGGESTED = 9  # for one file; a part of a name, such as Kim, can fit a quarter of a class


class Matches(NamedTuple):
    roster: Roster
    students: list[Student]  # those of the list who handed something in, then what is nobody's
    names: dict[RosterEntry, str]  # the name, among those students, of each entry that handed something in
    doubts: dict[str, list[RosterEntry]]  # the entries that may own each submission that was not placed

    @property
    def absent(self) -> list[RosterEntry]:
        """Returns those who have no file, and are not suggested for any."""
        doubted = {entry for entries in self.doubts.values() for entry in entries}
        return [entry for entry in self.roster.entries if entry not in self.names and entry not in doubted]

    @property
    def remarks(self) -> list[Text]:
        absent = [entry.label for entry in self.absent]
        remarks = [say.ABSENT(count=len(absent), entries=", ".join(absent))] if absent else []
        for name, entries in self.doubts.items():
            labels = ", ".join(entry.label for entry in entries[:MOST_SUGGESTED])
            remarks.append(say.FITS_SEVERAL(name=name, entries=labels) if entries else say.FITS_NOBODY(name=name))
        return remarks


def match(students: Sequence[Student], roster: Roster) -> Matches:
    index, names = Index(roster.entries), short_names([student.name for student in students])
    has_site_ids = any(student.site_id in index.by_id for student in students)
    fits = [_fit(index, name, student, has_site_ids) for name, student in zip(names, students, strict=True)]
    claims: dict[RosterEntry, list[Fit]] = defaultdict(list)
    for fit in fits:
        if fit.owner:
            claims[fit.owner].append(fit)
    owned: dict[RosterEntry, list[Student]] = defaultdict(list)
    doubts: dict[str, list[RosterEntry]] = {}
    for student, fit in zip(students, fits, strict=True):
        if fit.owner and all(_stands_beside(fit, other) for other in claims[fit.owner]):
            owned[fit.owner].append(student)
        else:
            doubts[student.name] = sorted(fit.entries)
    labels = _distinct_labels(sorted(owned), list(doubts))
    merged = [_merged(label, owned[entry]) for entry, label in labels.items()]
    return Matches(roster, [*merged, *(student for student in students if student.name in doubts)], labels, doubts)


def _fit(index: Index, name: str, student: Student, has_site_ids: bool) -> Fit:
    """A course site's own number for a student is an id if the list has such numbers, and otherwise says nothing."""
    fit = index.fit(name.removesuffix(f"_{student.site_id}"))
    numbered = index.by_any_id.get(student.site_id, set())
    if not numbered:
        may_be_a_namesake = student.has_namesake or (student.site and has_site_ids)
        return fit._replace(is_proved=False) if may_be_a_namesake else fit
    if len(both := fit.entries & numbered) == 1:
        return Fit(both, is_proved=True, proofs=2)
    return Fit(fit.entries | numbered)


def _stands_beside(fit: Fit, other: Fit) -> bool:
    """Returns False if the other is better proved and this has a stray word: 2401_lee.py, beside 2401_kim.py, may be
    a typo.
    """
    return fit.proofs >= other.proofs or not fit.other_words


def _distinct_labels(entries: list[RosterEntry], others: list[str]) -> dict[RosterEntry, str]:
    labels = list(distinct([*others, *(entry.label for entry in entries)], "$"))
    return dict(zip(entries, labels[len(others) :], strict=True))


def _merged(name: str, parts: list[Student]) -> Student:
    programs = tuple(program for part in parts for program in part.programs)
    problems = tuple(problem for part in parts for problem in part.problems)
    return parts[0]._replace(name=name, programs=programs, problems=problems)
