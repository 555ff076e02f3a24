"""A fingerprint of each valid case's record.

Parsers and writers are judged against records that our own parser makes at test time. The committed fingerprints
keep those records from changing with the parser unnoticed.
"""

import hashlib
import json
from typing import NamedTuple

import mtgr_reference
from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.files import BUILT_IN_CORPUS, read_text

PATH = BUILT_IN_CORPUS.parent / "reports" / "records.txt"


class Fingerprint(NamedTuple):
    file: str  # first, so that the lines of similar cases are far apart, and changes to them merge
    record: str
    case: str


def current(corpus: Corpus) -> set[Fingerprint]:
    return {_fingerprint(case) for case in corpus.cases.values() if case.has_record}


def accepted() -> set[Fingerprint]:
    return {Fingerprint(*line.split()) for line in read_text(PATH).splitlines()}


def read_differently(fingerprints: set[Fingerprint]) -> list[str]:
    """The cases whose file was accepted with another record."""
    records = {each.file: each.record for each in accepted()}
    return sorted(each.case for each in fingerprints if records.get(each.file, each.record) != each.record)


def _fingerprint(case: Case) -> Fingerprint:
    record = mtgr_reference.parse(mtgr_reference.decode(case.data))["file"]
    return Fingerprint(_digest(case.data), _digest(json.dumps(record, sort_keys=True).encode()), case.id)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]
