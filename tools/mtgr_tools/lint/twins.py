"""An invalid case is one small edit away from its valid twin."""

from collections.abc import Iterator

from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.errors import FileError
from mtgr_conformance.excerpts import difference

MAX_CHANGED_LINES = 6


def check_case(corpus: Corpus, case: Case) -> Iterator[FileError]:
    if twin := twin_or_none(corpus, case):
        changes = difference(twin.data, case.data.replace(b"\r\n", b"\n"))  # converting every line ending is one edit
        size = max(sum(change.sign == sign for change in changes) for sign in "-+")
        if size > MAX_CHANGED_LINES:
            yield case.file.error(("twin",), f"{size} lines differ from the twin; at most {MAX_CHANGED_LINES} may")
        if case.ahead and case.lines == [1] and all(change.line > 1 for change in changes):  # as `new` leaves it
            yield case.file.error(("lines",), "give the lines on which a correct implementation might report the fault")


def twin_or_none(corpus: Corpus, case: Case) -> Case | None:
    try:
        return corpus.twin_of(case)
    except FileError:  # loading has reported it
        return None
