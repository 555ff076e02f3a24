"""What holds of the corpus as a whole: nothing twice, nothing stray, and no id lost in silence."""

import json
from collections.abc import Iterator
from pathlib import Path

from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.corpus.loading import walk
from mtgr_conformance.errors import FileError
from mtgr_conformance.files import read_text
from mtgr_reference.cards import built_in_costs

from .card_costs import all_costs


def check_corpus(corpus: Corpus) -> Iterator[FileError]:
    root = corpus.roots[0]
    yield from _duplicates(corpus)
    for folder, _, files in walk(root):
        for name in files:
            if not name.lower().endswith((".mtgr", ".yaml", ".yml")):
                yield FileError(Path(folder, name), 1, "this file belongs to no case")
    for (name, face), cost in all_costs(corpus).items():
        if built_in_costs().get((name, face), cost) != cost:
            yield FileError(
                root / "cards.tsv", 1, f"{face} costs {cost}, but {built_in_costs()[name, face]} in the reference"
            )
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
    retired = root / "retired.yaml"
    if not retired.exists():
        return
    for id, entry in corpus.retired.items():
        if id in corpus.cases:
            yield FileError(retired, 1, f"{id} is retired, so no case may use it again")
        if "now" in entry and entry["now"] not in corpus.cases:
            yield FileError(retired, 1, f"{id} is now {entry['now']}, which is not a case")
    published = root.parent / "reports" / "results" / "reference.json"  # lists every id of the last release
    if published.exists():
        for outcome in json.loads(read_text(published))["outcomes"]:
            if outcome["case"] not in corpus.cases and outcome["case"] not in corpus.retired:
                yield FileError(retired, 1, f"the published case {outcome['case']} is gone; list it here")
