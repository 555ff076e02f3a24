"""Writing a case's two files."""

import os
from pathlib import Path
from typing import Any

import yaml

from mtgr_conformance.corpus import Corpus, Requirement
from mtgr_conformance.errors import FileError
from mtgr_conformance.files import write_atomically
from mtgr_reference import card_facts, check, decode, levels_above_core


def dump_fields(fields: dict[str, Any]) -> str:
    present = {key: value for key, value in fields.items() if value}
    return yaml.safe_dump(present, sort_keys=False, default_flow_style=None, width=116, allow_unicode=True)


def cards_needed(corpus: Corpus, data: bytes) -> list[str]:
    """What an invalid case lists under `cards`: nothing if the reference can reject it with no card facts."""
    problems = check(decode(data), cards=card_facts(built_in=False))
    return [] if problems else corpus.cards.named_in(data)


def fault_fields(corpus: Corpus, requirement: Requirement) -> dict[str, Any]:
    """What an invalid case says because of the requirement that it breaks."""
    if requirement.level == "core":
        return {"check": corpus.catalogue.requirements[requirement.reported_as[0]].item.number}
    return {"ahead": requirement.id not in levels_above_core()}


def create_case(root: Path, id: str, data: bytes, description: str) -> list[Path]:
    files = {root / f"{id}.mtgr": data, root / f"{id}.yaml": description.encode()}
    for path in files:
        if os.path.lexists(path):
            raise FileError(path, None, "the file exists already; choose another name")
    for path, content in files.items():
        write_atomically(path, content)
    return list(files)
