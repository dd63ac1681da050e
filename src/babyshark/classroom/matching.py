"""Which pupil of the teacher's list handed in what. Where there is doubt, nobody did, and the doubt is told."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..messages import Text
from ..messages import classroom as say
from .filenames import distinct
from .fitting import Fit, Index
from .roster import Pupil, Roster
from .students import Student, short_names


class Matches(NamedTuple):
    roster: Roster
    students: list[Student]  # those of the list who handed something in, then what is nobody's
    names: dict[Pupil, str]  # among those students
    doubts: dict[str, list[Pupil]]  # whose each of the rest may be

    @property
    def absent(self) -> list[Pupil]:
        """Those who have no file, and are not suggested for any."""
        doubted = {pupil for pupils in self.doubts.values() for pupil in pupils}
        return [pupil for pupil in self.roster.pupils if pupil not in self.names and pupil not in doubted]

    @property
    def remarks(self) -> list[Text]:
        absent = [pupil.label for pupil in self.absent]
        remarks = [say.ABSENT(count=len(absent), pupils=", ".join(absent))] if absent else []
        for name, pupils in self.doubts.items():
            labels = ", ".join(pupil.label for pupil in pupils[:9])
            remarks.append(say.FITS_SEVERAL(name=name, pupils=labels) if pupils else say.FITS_NOBODY(name=name))
        return remarks


def match(students: Sequence[Student], roster: Roster) -> Matches:
    index, names = Index(roster.pupils), short_names([student.name for student in students])
    has_site_ids = any(student.site_id in index.by_id for student in students)
    fits = [_fit(index, name, student, has_site_ids) for name, student in zip(names, students, strict=True)]
    claims: dict[Pupil, list[Fit]] = defaultdict(list)
    for fit in fits:
        if fit.owner:
            claims[fit.owner].append(fit)
    owned: dict[Pupil, list[Student]] = defaultdict(list)
    doubts: dict[str, list[Pupil]] = {}
    for student, fit in zip(students, fits, strict=True):
        if fit.owner and all(_stands_beside(fit, other) for other in claims[fit.owner]):
            owned[fit.owner].append(student)
        else:
            doubts[student.name] = sorted(fit.pupils)
    labels = _distinct_labels(sorted(owned), list(doubts))
    merged = [_merged(label, owned[pupil]) for pupil, label in labels.items()]
    return Matches(roster, [*merged, *(each for each in students if each.name in doubts)], labels, doubts)


def _fit(index: Index, name: str, student: Student, has_site_ids: bool) -> Fit:
    """A course site's own number for a student is an id if the list has such numbers, and otherwise says nothing."""
    fit = index.fit(name.removesuffix(f"_{student.site_id}"))
    numbered = index.by_any_id.get(student.site_id, set())
    if not numbered:
        return fit._replace(is_proved=fit.is_proved and not (student.has_namesake or (student.site and has_site_ids)))
    if len(both := fit.pupils & numbered) == 1:
        return Fit(both, True, 2)
    return Fit(fit.pupils | numbered)


def _stands_beside(fit: Fit, other: Fit) -> bool:
    """2401_lee.py, beside 2401_kim.py, may hold a mistyped id."""
    return fit.proofs >= other.proofs or not fit.other_words


def _distinct_labels(pupils: list[Pupil], others: list[str]) -> dict[Pupil, str]:
    labels = list(distinct([*others, *(pupil.label for pupil in pupils)], "$"))
    return dict(zip(pupils, labels[len(others) :], strict=True))


def _merged(name: str, parts: list[Student]) -> Student:
    programs = tuple(program for each in parts for program in each.programs)
    return parts[0]._replace(name=name, programs=programs, problems=sum((each.problems for each in parts), ()))
