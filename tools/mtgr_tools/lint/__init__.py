"""Everything that can be checked about a corpus without a Magic judge."""

from pathlib import Path

from mtgr_conformance.corpus import load_corpus
from mtgr_conformance.errors import FileError

from . import collection, expectations, tagging


def lint(*roots: Path) -> tuple[int, list[FileError]]:
    """The number of cases, and what is wrong with them."""
    faults: list[FileError] = []
    corpus = load_corpus(roots, on_error=faults.append)
    for case in corpus.cases.values():
        for module in (tagging, expectations):
            faults.extend(module.check_case(corpus, case))
    faults.extend(collection.check_corpus(corpus))
    return len(corpus.cases), sorted(faults, key=lambda fault: (fault.path, fault.line or 0))
