"""The steps of a shrink: find what the file shows, take out what is personal, cut, and find a twin."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from mtgr_conformance.errors import UserError
from mtgr_conformance.excerpts import difference
from mtgr_reference import check

from ..lint.twins import MAX_CHANGED_LINES
from . import cuts
from .draft import DraftFile, read_draft
from .findings import Examiner, Finding, encode
from .privacy import anonymised
from .repair import with_fault_pinned
from .search import Search
from .twins import possible_twins


class Shrunk(NamedTuple):
    text: str
    finding: Finding
    twin: str | None
    is_finished: bool  # False if the time ran out


def shrink(text: str, examiner: Examiner, seconds: float, on_progress: Callable[[int], None]) -> Shrunk | None:
    """None if the file shows nothing."""
    file = read_draft(text)
    fault, _ = examiner.problems(text)
    # What an implementation gets wrong before the file's first fault is a disagreement of its own, and a simpler one.
    if examiner.client and fault and (earlier := _before(file, fault.line)):
        found = examiner.finding(earlier.text())
        if found and not found.fault:
            file, text = earlier, earlier.text()
    if not (found := examiner.finding(text)):
        return None
    if found.fault:
        file = replace(file, games=tuple(with_fault_pinned(game, found.fault) for game in file.games))
    file, found = _anonymised(file, found, examiner)

    def shows_it(text: str) -> bool:
        nonlocal found
        again = examiner.finding(text, like=found)
        found = again or found
        return again is not None

    search = Search(file, shows_it, seconds, on_progress)
    is_finished = search.run()
    if found.other_problems and not found.fault:
        raise UserError("what is left of the file has a fault at a higher level, so it cannot be a valid case")
    return Shrunk(search.best.text(), found, _twin(search.best, examiner) if found.fault else None, is_finished)


def _before(file: DraftFile, number: int) -> DraftFile | None:
    for index, game in reversed(list(enumerate(file.games))):
        if ends := [end for end in cuts.boundaries(game) if game.body[end - 1].number < number]:
            return replace(file, games=(*file.games[:index], cuts.ending_at(game, ends[-1], by_conceding=False)))
    return None


def _anonymised(file: DraftFile, original: Finding, examiner: Examiner) -> tuple[DraftFile, Finding]:
    for keep_shape in (False, True):
        anonymous = anonymised(file, keep_shape=keep_shape)
        found = examiner.finding(anonymous.text())
        if found and found.kind() == original.kind():
            return anonymous, found
    raise UserError("the file shows it only with its own names, tags or comments, which a saved case must not hold")


def _twin(file: DraftFile, examiner: Examiner) -> str:
    data = encode(replace(file, has_crlf=False).text())
    for twin in possible_twins(file):
        text = twin.text()
        if not check(text):
            signs = [change.sign for change in difference(encode(text), data)]
            if max(signs.count("+"), signs.count("-")) <= MAX_CHANGED_LINES:
                return text
    raise UserError("no valid twin is near enough to what is left of the file; mend its other faults, and try again")
