"""`renumber`: the catalogue and the cases move to a new edition of the Comprehensive Rules."""

import re
from pathlib import Path

from mtgr_conformance.corpus import Corpus
from mtgr_conformance.errors import FileError, UserError
from mtgr_conformance.files import read_bytes, read_text, write_atomically

_NUMBER = r"[1-9][0-9]{2}(?:\.[0-9]+[a-z]{0,2})?"
_PAIR = re.compile(rf"({_NUMBER})\.?(?:[\s,;]+|\s*->\s*)({_NUMBER})\.?")
# In a YAML file a number with a dot is a rule wherever it stands. One without could be a line, unless it is cited.
_CITATION = re.compile(rf"(?<![\w./#-]){_NUMBER}(?![\w/]|\.[0-9])")
_BEFORE_A_SECTION = re.compile(r"(\b(rules|cites): *(\[[^\]]*|(\s+-[^\n]*)+)|\bCR )\Z")
_EDITION = re.compile(r"(?m)^(rules_edition: *['\"]?)[\w-]+")


def renumber(corpus: Corpus, list_file: Path, edition: str) -> int:
    """How many files it changed. Their comments and layout are kept."""
    root = corpus.roots[0]
    catalogue = root / "catalogue.yaml"
    if catalogue.exists() and corpus.catalogue.rules_edition == edition:
        raise UserError(f"{catalogue} is at the {edition} edition already, and a second run would move rules twice")
    moves = _read_moves(list_file, corpus.catalogue.rule_numbers)
    paths = [case.path.with_suffix(".yaml") for case in corpus.cases.values() if case.root == root]
    # Read as Latin-1, every byte comes back as it was.
    texts = {path: read_bytes(path).decode("latin-1") for path in (*paths, catalogue) if path.exists()}
    new_texts = {path: _EDITION.sub(rf"\g<1>{edition}", _renumbered(text, moves)) for path, text in texts.items()}
    changed = {path: text.encode("latin-1") for path, text in new_texts.items() if text != texts[path]}

    # Former numbers stay in the list, so that other people's cases still load.
    numbers = corpus.catalogue.rule_numbers | {_moved(number, moves) for number in corpus.catalogue.rule_numbers}
    files = {}
    if added := sorted(numbers - corpus.catalogue.rule_numbers):
        listed = read_text(corpus.catalogue.rule_numbers_file).rstrip()
        files[root / "cr-numbers.txt"] = "\n".join([listed, f"# New in the {edition} edition:", *added, ""]).encode()
    for path, content in (files | changed).items():
        write_atomically(path, content)
    return len(files | changed)


def _read_moves(path: Path, known: set[str]) -> dict[str, str]:
    moves: dict[str, str] = {}
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not (entry := line.partition("#")[0].strip().lower()):
            continue
        if not (pair := _PAIR.fullmatch(entry)):
            raise FileError(path, number, "expected an old rule number and a new one, such as: 107.4f 107.4g")
        old, new = pair.groups()
        if old not in known:
            raise FileError(path, number, f"{old} is not a rule of the present edition")
        if moves.setdefault(old, new) != new:
            raise FileError(path, number, f"{old} has moved to {moves[old]} already")
    if not moves:
        raise FileError(path, None, "it lists no rule; if none has moved, just edit the catalogue's rules_edition")
    return moves


def _renumbered(text: str, moves: dict[str, str]) -> str:
    def replace(match: re.Match[str]) -> str:
        is_rule = "." in match[0] or _BEFORE_A_SECTION.search(text, 0, match.start())
        return _moved(match[0], moves) if is_rule else match[0]

    return _CITATION.sub(replace, text)


def _moved(number: str, moves: dict[str, str]) -> str:
    """601.2b moves with 601.2 or with 601, unless the list has it. All move at once, so two may swap."""
    for parent in (number, number.rstrip("abcdefghijklmnopqrstuvwxyz"), number.partition(".")[0]):
        if parent in moves:
            return moves[parent] + number.removeprefix(parent)
    return number
