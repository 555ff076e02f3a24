"""Which cases the command line names."""

import os
from collections.abc import Sequence
from pathlib import Path

from mtgr_conformance.corpus import Corpus
from mtgr_conformance.errors import UserError, suggestion


class Choice:
    """Each name is a case or a folder of cases, as an id or as a path. No name chooses everything."""

    def __init__(self, corpus: Corpus, names: Sequence[str], broken: Sequence[Path]) -> None:
        self._places: list[str] = []
        files = [_place(path) for path in (*(case.path for case in corpus.cases.values()), *broken)] if names else []
        for name in names:
            places = (_place(name), *(_place(root / name) for root in corpus.roots))
            if not any(file.startswith(places) for file in files):
                hint = (
                    "; name its corpus with --mtgr-corpus" if os.path.exists(name) else suggestion(name, corpus.cases)
                )
                raise UserError(f"{name} is not a case or a folder of cases in {_listed(corpus.roots)}{hint}")
            self._places += places

    def has(self, path: Path) -> bool:
        return not self._places or _place(path).startswith(tuple(self._places))


def _place(path: Path | str) -> str:
    """The same for both files of a case, and a prefix of the place of everything in a folder."""
    return os.path.abspath(path).removesuffix(".mtgr").removesuffix(".yaml") + os.sep


def _listed(roots: Sequence[Path]) -> str:
    return ", ".join(map(str, roots))
