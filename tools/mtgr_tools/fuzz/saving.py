"""Saves an example as a case that passes the lint."""

import os
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from mtgr_conformance.corpus import Case, Corpus, Requirement, load_corpus
from mtgr_conformance.excerpts import spans
from mtgr_tools.case_files import cards_needed, create_case, dump_fields

from .examples import Example, Fault

_VALID_WHY = "Every play in this generated game is legal, and its pools, life and payments are known by construction."


def save(root: Path, example: Example) -> tuple[Corpus, Case]:
    """The folder's cases, and the example among them. A file that the folder has already is not saved again."""
    # A broken case of the user's is the lint's business, and no reason to lose a finding.
    corpus = load_corpus([root], on_error=lambda _: None) if root.is_dir() else Corpus([root])
    if example.fault:
        return corpus, _save_invalid(corpus, example, example.fault)
    announces = b" choose symbol " in example.data
    requirement = corpus.catalogue.requirements["announcement-form" if announces else "add-event-form"]
    return corpus, _save_valid(corpus, example, requirement)


def _save_valid(corpus: Corpus, example: Example, requirement: Requirement) -> Case:
    return _existing(corpus, example) or _create(corpus, example, requirement, _VALID_WHY, {"replay": example.replay})


def _save_invalid(corpus: Corpus, example: Example, fault: Fault) -> Case:
    if case := _existing(corpus, example):
        return case
    twin = _save_valid(corpus, Example.valid(example.game), fault.requirement)
    lines = [int(span) if span.isdigit() else span for span in spans(list(example.lines)).split(", ")]
    expectation = {"lines": lines, "check": fault.check, "twin": twin.id}
    return _create(corpus, example, fault.requirement, fault.why, expectation)


def _existing(corpus: Corpus, example: Example) -> Case | None:
    for case in corpus.cases.values():
        has_twin = case.twin is None or case.twin in corpus.cases
        if case.data == example.data and case.expect == example.expect and has_twin:
            return case
    return None


def _create(corpus: Corpus, example: Example, requirement: Requirement, why: str, expectation: dict[str, Any]) -> Case:
    root = corpus.roots[0]
    id, title = _unused_names(corpus, example, requirement)
    fields = {
        "title": title,
        "why": why,
        "requirements": [requirement.id],
        "rules": list(requirement.rules),
        "cards": cards_needed(corpus, example.data) if example.fault else [],
        "generated": True,
        "expect": example.expect,
    }
    yaml = dump_fields(fields | expectation)
    create_case(root, id, example.data, yaml)
    case = corpus.cases[id] = Case(id, root, example.data, yaml.encode(), corpus.catalogue)
    return case


def _unused_names(corpus: Corpus, example: Example, requirement: Requirement) -> tuple[str, str]:
    titles = {case.title for case in corpus.cases.values()}
    digest = sha256(example.data).hexdigest()[:8]
    for attempt in count(1):
        mark = digest if attempt == 1 else f"{digest}-{attempt}"  # the first may have been edited since
        id = f"{requirement.item.folder}/{example.expect}/fuzzed-{mark}"
        title = f"Fuzzed game {mark} " + (f"breaks {requirement.id}" if example.fault else "is legal")
        is_taken = any(os.path.lexists(corpus.roots[0] / f"{id}{suffix}") for suffix in (".mtgr", ".yaml"))
        if not is_taken and title not in titles:
            break
    return id, title
