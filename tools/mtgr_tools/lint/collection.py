"""What holds of the corpus as a whole: one format version, nothing twice, nothing stray, and no id lost in silence."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.corpus.loading import walk
from mtgr_conformance.corpus.yaml_file import YamlFile
from mtgr_conformance.errors import FileError
from mtgr_conformance.files import CHECKOUT, read_text
from mtgr_reference import FORMAT_VERSION, card_facts

PUBLISHED = "reports/published.txt"


def check_format_version(corpus: Corpus) -> Iterator[FileError]:
    """The reference, which every valid case must pass, accepts only its own version."""
    if (version := corpus.catalogue.format_version) != FORMAT_VERSION:
        cause = f"the catalogue is for format {version}, but cases are checked as format {FORMAT_VERSION}"
        yield corpus.catalogue.file.error(("format",), cause)


def check_catalogue(corpus: Corpus) -> Iterator[FileError]:
    """The handbook is made from the suite's own catalogue, which must say all that a page needs."""
    catalogue = corpus.catalogue
    for id, place in catalogue.places.items() if corpus.is_built_in else ():
        requirement = catalogue.requirements[id]
        if not requirement.basis:
            yield catalogue.file.error(place, f"say under basis where {id} comes from; our own choice is not graded")
        example = corpus.cases.get(requirement.example or "")
        if requirement.example and not (
            example and example.expect == "invalid" and requirement in example.requirements
        ):
            yield catalogue.file.error((*place, "example"), f"{requirement.example} is no invalid case of {id}")
        for index, (_, valid) in enumerate(requirement.exceptions):
            if valid not in corpus.cases or corpus.cases[valid].expect != "valid":
                yield catalogue.file.error((*place, "exceptions", index, "example"), f"there is no valid case {valid}")


def check_repeats(corpus: Corpus, cases: Sequence[Case]) -> Iterator[FileError]:
    """Of two equal cases, the fault is with the one that is being checked, or else with the later one."""
    checked = {case.id for case in cases}
    others = [case for case in corpus.cases.values() if case.id not in checked]
    titles = {case.title.casefold(): case for case in others}
    contents = {case.data: case for case in others}
    for case in cases:
        if (first := titles.setdefault(case.title.casefold(), case)) is not case:
            yield case.file.error(("title",), f"{first.id} has the same title")
        if (first := contents.setdefault(case.data, case)) is not case:
            yield FileError(case.path, 1, f"{first.id} has the same content")


def check_own_cards(corpus: Corpus) -> Iterator[FileError]:
    """A cards.tsv is for newer cards. `check` would judge a real card by the built-in cost."""
    built_in = card_facts()
    for path, cards in corpus.cards.own.items():
        for card in cards:
            for face in card["card_faces"]:
                known_card = built_in.get(card["name"])
                known = known_card.face(face["name"]) if known_card else None
                if known and known.mana_cost not in (None, face["mana_cost"]):
                    cause = f"{known.name} costs {face['mana_cost']}, but {known.mana_cost} in the reference"
                    yield FileError(path, face["line"], cause)


def published_ids(corpus: Corpus) -> set[str]:
    """From the list beside each folder of cases. `regenerate` adds to the suite's own, and never takes from it."""
    if corpus.is_built_in and not CHECKOUT:
        return set(corpus.cases)
    paths = {root.parent / PUBLISHED for root in corpus.roots}
    return {id for path in paths if path.exists() for id in read_text(path).split()}


def check_files(corpus: Corpus, published: set[str]) -> Iterator[FileError]:
    for root in corpus.roots:
        for folder, _, files in walk(root):
            for name in files:
                if not name.lower().endswith((".mtgr", ".yaml", ".yml")):
                    yield FileError(Path(folder, name), 1, "this file belongs to no case")
        yield from _check_retired(corpus, root / "retired.yaml")
    for id in sorted(published - corpus.cases.keys()):
        if id not in corpus.retired and not corpus.has_case(id):
            cause = f"the published case {id} is gone; list it here (if never merged, take it out of {PUBLISHED})"
            yield FileError(corpus.roots[0] / "retired.yaml", 1, cause)


def _check_retired(corpus: Corpus, path: Path) -> Iterator[FileError]:
    if not path.exists():
        return
    file = YamlFile(path, "retired")
    for id, entry in (file.data or {}).items():
        if id in corpus.cases:
            yield file.error((id,), f"{id} is retired, so no case may use it again")
        if "now" in entry and not corpus.has_case(entry["now"]):
            yield file.error((id, "now"), f"{id} is now {entry['now']}, which is not a case")
