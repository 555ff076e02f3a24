"""Finds the cases in a folder. A broken one is an error, never a silent skip."""

import hashlib
import os
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NoReturn

from ..errors import FileError, UserError, suggestion
from ..files import BUILT_IN_CORPUS
from . import storage
from .cards import CorpusCards
from .cases import Case
from .catalogue import Catalogue
from .yaml_file import YamlFile

SUPPORT_FILES = ("catalogue.yaml", "retired.yaml", "cards.tsv", "cr-numbers.txt", "README.md")
_CASE_SUFFIXES = (".mtgr", ".yaml")


def _stop(error: FileError) -> NoReturn:
    raise error


class Corpus:
    """The cases of some folders. A folder that lacks a support file, or a twin, borrows the built-in one."""

    def __init__(self, roots: Sequence[Path] = ()) -> None:
        self.roots = list(roots) or [BUILT_IN_CORPUS]
        self.catalogue = Catalogue(self._support("catalogue.yaml")[-1], self._support("cr-numbers.txt")[-1])
        if BUILT_IN_CORPUS in self.roots:
            # A project's catalogue may be a copy from an earlier release, with fewer requirements and other levels.
            self.catalogue.adopt(self._built_in_catalogue)
        self.cards = CorpusCards(self._own("cards.tsv"))
        self.cases: dict[str, Case] = {}

    @property
    def is_built_in(self) -> bool:
        return [root.resolve() for root in self.roots] == [BUILT_IN_CORPUS.resolve()]

    @cached_property
    def _built_in_catalogue(self) -> Catalogue:
        if not (self._own("catalogue.yaml") or self._own("cr-numbers.txt")):
            return self.catalogue
        return Catalogue(BUILT_IN_CORPUS / "catalogue.yaml", BUILT_IN_CORPUS / "cr-numbers.txt")

    def _support(self, name: str) -> list[Path]:
        return [BUILT_IN_CORPUS / name, *self._own(name)]

    def _own(self, name: str) -> list[Path]:
        return [root / name for root in self.roots if root != BUILT_IN_CORPUS and (root / name).exists()]

    def twin_of(self, case: Case) -> Case | None:
        try:
            return self.valid_case(case.twin) if case.twin is not None else None
        except UserError as error:
            raise case.file.error(("twin",), f"its twin: {error}") from None

    def valid_case(self, id: str) -> Case:
        """Whether or not it has been loaded."""
        case = self.cases.get(id)
        for root in () if case or ".." in id or id.startswith("/") else (*self.roots, BUILT_IN_CORPUS):
            if not case and storage.exists(root / f"{id}.yaml"):
                catalogue = self._built_in_catalogue if root == BUILT_IN_CORPUS else self.catalogue
                case = Case(id, str(root / id), catalogue, self.cards)
        if not case or case.expect != "valid":
            raise UserError(f"there is no valid case {id}{'' if case else suggestion(id, self.cases)}")
        return case

    def has_case(self, id: str) -> bool:
        """Here or built in, even if it is too broken to load."""
        return any(storage.exists(root / f"{id}.yaml") for root in (*self.roots, BUILT_IN_CORPUS))

    def built_in_case(self, id: str) -> Case:
        return Case(id, str(BUILT_IN_CORPUS / id), self.catalogue, self.cards)

    def other_built_in_cases(self, decisions: Container[str]) -> Iterator[Case]:
        """The built-in cases on some decisions that are not in this corpus."""
        if BUILT_IN_CORPUS in self.roots:
            return
        for id, stem in _case_stems(BUILT_IN_CORPUS, on_error=lambda error: None):
            if id.partition("/")[0] in decisions and id not in self.cases:
                with suppress(FileError):  # a project's own catalogue need not have its requirement
                    yield Case(id, stem, self.catalogue, self.cards)

    @cached_property
    def retired(self) -> dict[str, dict[str, str]]:
        files = [YamlFile(path, "retired") for path in self._support("retired.yaml")]
        return {id: entry for file in files for id, entry in (file.data or {}).items()}

    @cached_property
    def hash(self) -> str:
        digest = hashlib.sha256()
        for id, case in self.cases.items():
            for part in (id.encode("utf-8", "replace"), case.data, case.file.source):
                digest.update(b"%d:%b" % (len(part), part))
        return f"sha256:{digest.hexdigest()}"


def corpus_root(name: str, base: Path = Path()) -> Path:
    return BUILT_IN_CORPUS if name == "builtin" else base / name


def load_corpus(roots: Sequence[Path] = (), on_error: Callable[[FileError], None] = _stop) -> Corpus:
    corpus = Corpus(roots)
    for root in corpus.roots:
        for id, stem in _case_stems(root, on_error):
            try:
                if id in corpus.cases:
                    raise FileError(Path(f"{stem}.yaml"), 1, f"{corpus.cases[id].yaml_path} has the same id")
                corpus.cases[id] = Case(id, stem, corpus.catalogue, corpus.cards)
            except FileError as error:
                on_error(error)
    for case in corpus.cases.values():
        try:
            corpus.twin_of(case)
        except FileError as error:
            on_error(error)
    corpus.cases = dict(sorted(corpus.cases.items()))
    return corpus


def walk(root: Path) -> Iterator[tuple[str, str, set[str]]]:
    """Each folder's path, its prefix in ids, and its files, less hidden and support files."""
    for folder, files in storage.folders(root):
        prefix = "".join(f"{part}/" for part in Path(folder).relative_to(root).parts)
        yield folder, prefix, {name for name in files if name[0] != "." and (prefix or name not in SUPPORT_FILES)}


def _case_stems(root: Path, on_error: Callable[[FileError], None]) -> Iterator[tuple[str, str]]:
    for folder, prefix, files in walk(root):
        for name in sorted(files):
            stem, suffix = os.path.splitext(name)
            if suffix in _CASE_SUFFIXES:
                partner = stem + (".yaml" if suffix == ".mtgr" else ".mtgr")
                if partner not in files:
                    on_error(FileError(Path(folder, name), 1, f"its partner file {partner} is missing"))
                elif suffix == ".mtgr":
                    yield prefix + stem, os.path.join(folder, stem)
            elif suffix.lower() in (*_CASE_SUFFIXES, ".yml"):
                on_error(FileError(Path(folder, name), 1, "a case's files end in .mtgr and .yaml, in lowercase"))
