"""The corpus for other runners: the .mtgr files, a JSON file beside each valid one, and an index."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from .. import version
from ..corpus import Case, Corpus
from ..errors import FileError
from ..files import read_bytes, write_atomically
from ..reports.results import GENERATOR, MAX_RESULTS_BYTES
from ..roles import CASE_ROLES
from ..roles.parser import has_syntax_fault
from ..schemas import violation

INDEX = "index.json"
_ATTRIBUTES = b"# Cases are byte-exact: no line-ending conversion.\n* -text\n"


def case_entry(corpus: Corpus, case: Case) -> dict[str, Any]:
    return {
        "id": case.id,
        "file": f"{case.id}.mtgr",
        "sha256": _sha256(case.data),
        "title": case.title,
        "why": case.why,
        "expect": case.expect,
        "item": case.item.id,
        "level": case.level,
        "requirements": [requirement.id for requirement in case.requirements],
        "rules": list(case.rules),
        "cards": corpus.cards.named_in(case.data),
        "needs": case.needs,
        "generated": case.generated,
        "lines": case.lines,
        "checks": case.acceptable_checks,
        "twin": case.twin,
        "replay": case.replay,
        "question": case.question,
        "report": case.report,
    }


def _for_other_roles(case: Case) -> bytes:
    """What a parser must return, what a writer is given, and what a viewer must show."""
    content = {key: value for role in CASE_ROLES for key, value in role.exported(case).items()}
    return json.dumps(content, separators=(",", ":")).encode() + b"\n"


def export(corpus: Corpus, folder: Path) -> None:
    if any(folder.resolve().is_relative_to(root.resolve()) for root in corpus.roots):
        raise FileError(folder, None, "the cases are read from here; export them to another folder")
    cases = corpus.cases.values()
    files = {f"{case.id}.mtgr": case.data for case in (*cases, *_borrowed_twins(corpus))}
    files[".gitattributes"] = _ATTRIBUTES
    files |= {f"{case.id}.json": _for_other_roles(case) for case in cases if case.has_record}
    earlier = _earlier_hashes(folder)
    # All checks come before any write, so a refusal changes nothing.
    to_write = {name: data for name, data in files.items() if _must_write(folder / name, data, earlier.get(name))}
    for name in earlier.keys() - files.keys():
        path = folder / name
        if (
            path.resolve().is_relative_to(folder.resolve())
            and path.is_file()
            and _sha256(read_bytes(path)) == earlier[name]
        ):
            path.unlink()
    for name, data in to_write.items():
        write_atomically(folder / name, data)
    write_atomically(folder / INDEX, json.dumps(_index(corpus, files), indent=1) + "\n")


def _borrowed_twins(corpus: Corpus) -> list[Case]:
    """A folder of one's own cases may use built-in twins, and a loop needs their files too."""
    twins = {twin.id: twin for twin in map(corpus.twin_of, corpus.cases.values()) if twin}
    return [twins[id] for id in sorted(twins.keys() - corpus.cases.keys())]


def _index(corpus: Corpus, files: dict[str, bytes]) -> dict[str, Any]:
    def written(name: str) -> dict[str, str]:
        return {"file": name, "sha256": _sha256(files[name])}

    cases = corpus.cases.values()
    entries = [case_entry(corpus, case) for case in cases]
    for entry, case in zip(entries, cases, strict=True):
        entry["syntax_fault"] = has_syntax_fault(case)
        entry["json"] = written(f"{case.id}.json") if case.has_record else None
    return {
        "generator": GENERATOR,
        "index_version": 1,
        "suite_version": version(),
        "format_version": corpus.catalogue.format_version,
        "rules_edition": corpus.catalogue.rules_edition,
        "corpus_hash": corpus.hash,
        "requirements": {
            id: {"item": requirement.item.id, "level": requirement.level, "text": requirement.text}
            for id, requirement in corpus.catalogue.requirements.items()
        },
        "cards": [
            corpus.cards.scryfall_card(name) for name in sorted({name for entry in entries for name in entry["cards"]})
        ],
        "cases": entries,
        "borrowed_twins": [written(f"{twin.id}.mtgr") for twin in _borrowed_twins(corpus)],
    }


def _earlier_hashes(folder: Path) -> dict[str, str]:
    path = folder / INDEX
    if not os.path.lexists(path):
        return {}
    try:
        index = json.loads(read_bytes(path, MAX_RESULTS_BYTES))
    except (ValueError, RecursionError):
        index = None
    if violation("export", index):
        raise _refusal(path)
    written = [*index["cases"], *(case["json"] for case in index["cases"] if case.get("json"))]
    return {entry["file"]: entry["sha256"] for entry in (*written, *index.get("borrowed_twins", ()))}


def _must_write(path: Path, data: bytes, earlier_hash: str | None) -> bool:
    if not os.path.lexists(path):
        nearest = next(parent for parent in path.parents if os.path.lexists(parent))
        if not nearest.is_dir():
            raise _refusal(nearest)
        return True
    present = read_bytes(path)
    if present != data and _sha256(present) != earlier_hash:
        raise _refusal(path)
    return present != data


def _refusal(path: Path) -> FileError:
    return FileError(path, None, "export did not write this file, or it was edited since; nothing was changed")


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
