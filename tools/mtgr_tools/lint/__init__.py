"""Everything that can be checked about a corpus without a Magic judge."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.corpus import load_corpus
from mtgr_conformance.errors import FileError

from . import collection, expectations, real_cards, resemblance, tagging, twins
from .choice import Choice


class Findings(NamedTuple):
    cases: int
    faults: list[FileError]
    notes: list[FileError]  # worth a look, but no fault


def lint(roots: Sequence[Path], names: Sequence[str] = (), oracle: real_cards.Oracle | None = None) -> Findings:
    """`names` are ids, folders or paths of cases. With none, it takes every case and the corpus as a whole."""
    faults: list[FileError] = []
    corpus = load_corpus(roots, on_error=faults.append)
    choice = Choice(corpus, names, broken=[fault.path for fault in faults])
    cases = [case for case in corpus.cases.values() if choice.has(case.path)]
    faults = [fault for fault in faults if choice.has(fault.path)]
    for case in cases:
        for module in (tagging, expectations, twins):
            faults.extend(module.check_case(corpus, case))
        faults.extend(real_cards.check_case(corpus, case, oracle or {}))
    faults.extend(collection.check_format_version(corpus))
    faults.extend(collection.check_own_cards(corpus))
    faults.extend(collection.check_repeats(corpus, cases))
    published = set[str]() if names else collection.published_ids(corpus)
    if not names:
        faults.extend(collection.check_files(corpus, published))
        faults.extend(collection.check_catalogue(corpus))
    new = [case for case in cases if case.id not in published and not case.generated]
    faults.sort(key=lambda fault: (fault.path, fault.line or 0))
    notes = [
        FileError(case.path, 1, f"close to {other.id} ({other.title}); is its point a new one?")
        for case, other in resemblance.close_cases(corpus, new)
    ]
    notes += [
        case.file.error(("ahead",), "the reference has caught up with this case; take `ahead` out")
        for case in cases
        if case.ahead and not expectations.differs_in_verdict(corpus, case)
    ]
    return Findings(len(cases), faults, notes)
