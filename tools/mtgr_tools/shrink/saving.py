"""Saves a shrunk file as a case."""

import os
from hashlib import sha256
from pathlib import Path
from typing import Any

from mtgr_conformance.corpus import Corpus

from ..case_files import create_case, dump_fields
from ..lint.tagging import invisible_in
from .expectations import expectation
from .findings import Finding, encode, stated_frames

_WHY = "Shrunk from a real game. Its verdict is the reference's until an editor confirms it."


def save(corpus: Corpus, root: Path, text: str, finding: Finding, twin: str | None) -> list[str]:
    """The ids of the case and its twin. They come from the content, so a file that is there already is left alone."""
    failure = finding.failure
    fields = expectation(corpus, text, finding.fault, failure and failure.check)
    if twin is None:
        lines = [mismatch.line for mismatch in failure.outcome.mismatches] if failure else []
        is_about_state = failure is not None and failure.outcome.reason in ("wrong-replay", "wrong-state")
        frames = [frame for frame in stated_frames(text) if is_about_state and frame["line"] in lines]
        return [_save(corpus, root, text, fields | {"replay": frames})]
    shared = {"requirements": fields["requirements"], "rules": fields["rules"]}
    frames = stated_frames(twin)[-1:] if fields["rules"] else []  # a valid case on a decision states a replay
    twin_id = _save(corpus, root, twin, shared | {"expect": "valid", "replay": frames})
    return [_save(corpus, root, text, fields | {"twin": twin_id}), twin_id]


def _save(corpus: Corpus, root: Path, text: str, fields: dict[str, Any]) -> str:
    data, requirement = encode(text), corpus.catalogue.requirements[fields["requirements"][0]]
    mark = sha256(data).hexdigest()[:8]
    id = f"{requirement.item.folder}/{fields['expect']}/shrunk-{mark}"
    title = f"Shrunk game {mark} " + ("is valid" if fields["expect"] == "valid" else f"breaks {requirement.id}")
    described = {"title": title, "why": _WHY, "invisible": invisible_in(data), **fields}
    path = root / f"{id}.mtgr"
    if not (os.path.lexists(root / f"{id}.yaml") and path.is_file() and path.read_bytes() == data):
        create_case(root, id, data, dump_fields(described))
    return id
