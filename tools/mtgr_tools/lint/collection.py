"""What holds of the corpus as a whole: nothing twice, nothing stray, and no id lost in silence."""

from collections.abc import Iterator
from pathlib import Path

from mtgr_conformance.corpus import Case, Corpus, storage
from mtgr_conformance.corpus.loading import walk
from mtgr_conformance.corpus.yaml_file import YamlFile
from mtgr_conformance.errors import FileError
from mtgr_conformance.reports.results import load_results


def check_corpus(corpus: Corpus) -> Iterator[FileError]:
    yield from _duplicates(corpus)
    for root in corpus.roots:
        for folder, _, files in walk(root):
            for name in files:
                if not name.lower().endswith((".mtgr", ".yaml", ".yml")):
                    yield FileError(Path(folder, name), 1, "this file belongs to no case")
        yield from _lost_ids(corpus, root)


def _duplicates(corpus: Corpus) -> Iterator[FileError]:
    titles: dict[str, Case] = {}
    contents: dict[bytes, Case] = {}
    for case in corpus.cases.values():
        if (first := titles.setdefault(case.title.casefold(), case)) is not case:
            yield case.file.error(("title",), f"{first.id} has the same title")
        if (first := contents.setdefault(case.data, case)) is not case:
            yield FileError(case.path, 1, f"{first.id} has the same content")


def _lost_ids(corpus: Corpus, root: Path) -> Iterator[FileError]:
    path = root / "retired.yaml"
    if storage.exists(path):
        file = YamlFile(path, "retired")
        for id, entry in (file.data or {}).items():
            if id in corpus.cases:
                yield file.error((id,), f"{id} is retired, so no case may use it again")
            if "now" in entry and not corpus.has_case(entry["now"]):
                yield file.error((id, "now"), f"{id} is now {entry['now']}, which is not a case")
    published = root.parent / "reports" / "results" / "reference.json"  # lists every id of the last release
    if published.exists():
        for outcome in load_results(published)["outcomes"]:
            id = outcome["case"]
            if id not in corpus.cases and id not in corpus.retired and not corpus.has_case(id):
                yield FileError(path, 1, f"the published case {id} is gone; list it here")
