"""Finds the old case that a new one is closest to, since each case should make a point of its own.

Lines are compared with names, IDs and times taken out, so the same play with other cards is found. A line counts for
more the fewer cases have it, and what an invalid case changes in its twin counts as much as all its other lines.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set

from mtgr_conformance.corpus import Case, Corpus, Item
from mtgr_conformance.corpus.catalogue import FORMAT

from .twins import twin_or_none

CLOSE = 0.7  # the share of their weighted lines that two cases have in common
_WEIGHT_OF_EXTRAS = 0.25  # lines that only the old case has do little to make the new one new

_TIME = re.compile(r"^[0-9:.]+ +", re.MULTILINE)
_OBJECT = re.compile(r'#h?[0-9]+( "(?:[^"\\\n]|\\.)*")?')
_DETAILS = (
    (re.compile(r"^(new card #|# hand|# battlefield) .*", re.MULTILINE), ""),
    (re.compile(r"(?<=[{/])[WUBRG](?=[/}])"), "color"),
    (re.compile(r'target (#|".*?")'), "target"),
    (re.compile(r" pass$", re.MULTILINE), " priority"),
)


def close_cases(corpus: Corpus, new: Sequence[Case]) -> Iterator[tuple[Case, Case]]:
    """Each new case that is close to another, with the closest. A pair comes once."""
    kinds = {_kind(case) for case in new}
    by_kind: dict[tuple[str, str], list[Case]] = defaultdict(list)
    for case in (*corpus.cases.values(), *corpus.other_built_in_cases({case.item.decision for case in new})):
        if _kind(case) in kinds:
            by_kind[_kind(case)].append(case)
    groups = {kind: _Group(corpus, cases) for kind, cases in by_kind.items()}
    pairs = set()
    for case in new:
        other = groups[_kind(case)].closest(case)
        if other and (other, case) not in pairs:
            pairs.add((case, other))
            yield case, other


def _kind(case: Case) -> tuple[str, str]:
    """Only cases of one kind can make the same point. A valid play tests every item of its decision at once."""
    if case.expect == "invalid":
        return case.expect, case.requirements[0].id
    return case.expect, case.item.id if case.item.decision == FORMAT else case.item.decision


class _Group:
    def __init__(self, corpus: Corpus, cases: Sequence[Case]) -> None:
        self._lines = {case: _lines(case, case.item) for case in cases}
        self._edits = {case: _edit(twin, case) for case in cases if (twin := twin_or_none(corpus, case))}
        frequency = Counter(line for lines in self._lines.values() for line in lines)
        self._weights = {line: math.log((len(cases) + 1) / count) for line, count in frequency.items()}
        self._totals = {case: self._weight(lines) for case, lines in self._lines.items()}

    def closest(self, case: Case) -> Case | None:
        closeness = {other: self._closeness(case, other) for other in self._lines if other is not case}
        best = max(closeness, key=closeness.__getitem__, default=None)
        return best if best and closeness[best] >= CLOSE else None

    def _closeness(self, case: Case, other: Case) -> float:
        common = self._weight(self._lines[case] & self._lines[other])
        by_lines = common / (self._totals[case] + (self._totals[other] - common) * _WEIGHT_OF_EXTRAS)
        edit, other_edit = self._edits.get(case), self._edits.get(other)
        if not edit or not other_edit:
            return by_lines
        return (by_lines + len(edit & other_edit) / len(edit | other_edit)) / 2

    def _weight(self, lines: Set[str]) -> float:
        return sum(map(self._weights.__getitem__, lines))


def _lines(case: Case, item: Item) -> set[str]:
    text = _OBJECT.sub("#", _TIME.sub("", case.data.decode("utf-8", "replace")))
    if item.decision != FORMAT:  # there the point is in the play, whatever its details
        for detail, general in _DETAILS:
            text = detail.sub(general, text)
    return set(text.split("\n"))


def _edit(twin: Case, case: Case) -> set[str]:
    before, after = _lines(twin, case.item), _lines(case, case.item)
    return {f"-{line}" for line in before - after} | {f"+{line}" for line in after - before}
