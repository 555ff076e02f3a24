"""Finds the cases in a folder. A broken one is an error, never a silent skip."""

import hashlib
import json
import os
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NoReturn

from ..errors import FileError, UserError, suggestion
from ..files import BUILT_IN_CORPUS, CHECKOUT, read_bytes
from .cards import CorpusCards
from .cases import Case
from .catalogue import Catalogue
from .yaml_file import YamlFile

SUPPORT_FILES = ("catalogue.yaml", "retired.yaml", "cards.tsv", "cr-numbers.txt", "README.md")
_PARTNERS = {"mtgr": "yaml", "yaml": "mtgr"}

Readers = dict[str, Callable[[], bytes]]  # by a file's path from its corpus's root
OnError = Callable[[FileError], None]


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
        self.ids: dict[str, Path] = {}  # of all its cases, with their folders
        self.cases: dict[str, Case] = {}  # those that are loaded
        self._files: dict[Path, Readers] = {}

    @property
    def is_built_in(self) -> bool:
        return self.includes_built_in and len(self.roots) == 1

    @property
    def includes_built_in(self) -> bool:
        return BUILT_IN_CORPUS.resolve() in map(Path.resolve, self.roots)

    @cached_property
    def _built_in_catalogue(self) -> Catalogue:
        if not (self._own("catalogue.yaml") or self._own("cr-numbers.txt")):
            return self.catalogue
        return Catalogue(BUILT_IN_CORPUS / "catalogue.yaml", BUILT_IN_CORPUS / "cr-numbers.txt")

    def _support(self, name: str) -> list[Path]:
        return [BUILT_IN_CORPUS / name, *self._own(name)]

    def _own(self, name: str) -> list[Path]:
        return [root / name for root in self.roots if root != BUILT_IN_CORPUS and (root / name).exists()]

    def files_in(self, root: Path) -> Readers:
        if root not in self._files:
            self._files[root] = _case_files(root)
        return self._files[root]

    def ids_in(self, root: Path) -> list[str]:
        return [name.removesuffix(".mtgr") for name in self.files_in(root) if name.endswith(".mtgr")]

    def read_case(self, id: str, root: Path, catalogue: Catalogue | None = None) -> Case:
        files = self.files_in(root)
        return Case(id, root, files[f"{id}.mtgr"](), files[f"{id}.yaml"](), catalogue or self.catalogue)

    def _root_of(self, id: str) -> Path | None:
        roots = filter(Path.is_dir, (*self.roots, BUILT_IN_CORPUS))  # `new` may be about to make one
        return next((root for root in roots if f"{id}.yaml" in self.files_in(root)), None)

    def twin_of(self, case: Case) -> Case | None:
        try:
            return self.valid_case(case.twin) if case.twin is not None else None
        except UserError as error:
            raise case.file.error(("twin",), f"its twin: {error}") from None

    def valid_case(self, id: str) -> Case:
        """Whether or not it has been loaded."""
        case = self.cases.get(id)
        if not case and (root := self._root_of(id)) and f"{id}.mtgr" in self.files_in(root):
            case = self.read_case(id, root, self._built_in_catalogue if root == BUILT_IN_CORPUS else None)
        if not case or case.expect != "valid":
            raise UserError(f"there is no valid case {id}{'' if case else suggestion(id, self.cases)}")
        return case

    def has_case(self, id: str) -> bool:
        """Here or built in, even if it is too broken to load."""
        return bool(self._root_of(id))

    def built_in_case(self, id: str) -> Case:
        return self.read_case(id, BUILT_IN_CORPUS)

    def other_built_in_cases(self, decisions: Container[str]) -> Iterator[Case]:
        """The built-in cases on some decisions that are not in this corpus."""
        for id in () if BUILT_IN_CORPUS in self.roots else self.ids_in(BUILT_IN_CORPUS):
            if id.partition("/")[0] in decisions and id not in self.cases:
                with suppress(FileError):  # a project's own catalogue need not have its requirement
                    yield self.built_in_case(id)

    @cached_property
    def retired(self) -> dict[str, dict[str, str]]:
        files = [YamlFile(path, "retired") for path in self._support("retired.yaml")]
        return {id: entry for file in files for id, entry in (file.data or {}).items()}

    @cached_property
    def hash(self) -> str:
        digest = hashlib.sha256()
        for id, root in self.ids.items():
            files = self.files_in(root)
            for part in (id.encode("utf-8", "replace"), files[f"{id}.mtgr"](), files[f"{id}.yaml"]()):
                digest.update(b"%d:%b" % (len(part), part))
        return f"sha256:{digest.hexdigest()}"


def corpus_root(name: str, base: Path = Path()) -> Path:
    return BUILT_IN_CORPUS if name == "builtin" else base / name


def load_corpus(roots: Sequence[Path] = (), on_error: OnError = _stop, only: Collection[str] = ()) -> Corpus:
    """`only` names cases, or folders of them. If each names something, no other case is loaded."""
    corpus, ids = Corpus(roots), dict[str, Path]()
    for root in corpus.roots:
        for id in _whole_cases(root, corpus.files_in(root), on_error):
            if id in ids:
                on_error(FileError(root / f"{id}.yaml", 1, f"{ids[id] / id}.yaml has the same id"))
            ids.setdefault(id, root)
    corpus.ids = {id: ids[id] for id in sorted(ids)}
    named = [{name} if name in ids else {id for id in ids if id.startswith(f"{name}/")} for name in only]
    for id in sorted(set().union(*named)) if named and all(named) else corpus.ids:
        try:
            case = corpus.read_case(id, ids[id])
            if ids[id] is not BUILT_IN_CORPUS:  # `lint` checks those, which spares a run the table of cards
                case.check_cards(corpus.cards)
            corpus.cases[id] = case
        except FileError as error:
            on_error(error)
    for case in corpus.cases.values():
        try:
            corpus.twin_of(case)
        except FileError as error:
            on_error(error)
    return corpus


def walk(root: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Each folder's path, its prefix in ids, and its files, less hidden and support files."""
    for folder, subfolders, files in os.walk(root, onerror=_unreadable, followlinks=True):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        prefix = "".join(f"{part}/" for part in Path(folder).relative_to(root).parts)
        yield (
            folder,
            prefix,
            [name for name in sorted(files) if name[0] != "." and (prefix or name not in SUPPORT_FILES)],
        )


def _unreadable(error: OSError) -> None:
    raise FileError(Path(error.filename), None, f"cannot read this folder of cases: {error.strerror}")


def _case_files(root: Path) -> Readers:
    """Each file that is, or looks like, part of a case."""
    if root == BUILT_IN_CORPUS and not CHECKOUT:  # tools/build_hook.py says why a wheel has them in one file
        archive = json.loads(root.with_name("cases.json").read_bytes())
        return {name: partial(content.encode, "latin-1") for name, content in archive.items()}
    return {
        prefix + name: partial(read_bytes, f"{folder}{os.sep}{name}")
        for folder, prefix, names in walk(root)
        for name in names
        if name.lower().endswith((".mtgr", ".yaml", ".yml"))
    }


def _whole_cases(root: Path, names: Collection[str], on_error: OnError) -> Iterator[str]:
    for name in names:
        id, _, suffix = name.rpartition(".")
        if suffix not in _PARTNERS:
            on_error(FileError(root / name, 1, "a case's files end in .mtgr and .yaml, in lowercase"))
        elif (partner := f"{id}.{_PARTNERS[suffix]}") not in names:
            on_error(FileError(root / name, 1, f"its partner file {Path(partner).name} is missing"))
        elif suffix == "mtgr":
            yield id
