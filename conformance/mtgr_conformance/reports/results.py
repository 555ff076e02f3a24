"""The results file: all that one run found out about one implementation. Every report is made from these alone."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .. import version
from ..capabilities import id_of_test
from ..corpus import Corpus, Selection
from ..errors import FileError
from ..files import read_text
from ..schemas import violation
from ..tested import Tested
from .migration import from_version_1
from .private_paths import publishable

RESULTS_VERSION = 2
GENERATOR = "mtgr-conformance"
MAX_RESULTS_BYTES = 256 * 1024 * 1024

ROLE_NAMES = {"validate": "validator", "parse": "parser", "write": "writer", "state": "viewer", "files": "converter"}

Record = dict[str, Any]
Results = dict[str, Any]


def id_of(record: Record) -> str:
    return id_of_test(record["role"], record["case"])


def make_results(
    corpus: Corpus, label: str, tested: Tested, selection: Selection, records: Mapping[str, Record], interrupted: bool
) -> Results:
    outcomes = sorted(records.values(), key=lambda record: (list(ROLE_NAMES).index(record["role"]), record["case"]))
    is_filtered = bool(selection.decisions or selection.rules or selection.requirements)
    return {
        "generator": GENERATOR,
        "results_version": RESULTS_VERSION,
        "suite_version": version(),
        "format_version": corpus.catalogue.format_version,
        "corpus": {"hash": corpus.hash, "cases": len(corpus.cases), "built_in": corpus.is_built_in},
        "implementation": {
            "name": label,
            "reported_name": publishable(tested.name, 100) if tested.name else None,
            "version": publishable(tested.version, 100) if tested.version else None,
            "capabilities": list(tested.capabilities),
            "state_parts": list(tested.state_parts),
        },
        "selection": {
            "level": selection.level,
            "decisions": list(selection.decisions),
            "rules": list(selection.rules),
            "requirements": list(selection.requirements),
            "partial": is_filtered or len(outcomes) < sum(tested.planned.values()),
            "interrupted": interrupted,
            "stopped": tested.stopped,
        },
        "roles": {role: tested.planned.get(role, 0) for role in tested.roles},
        "notes": [publishable(note, 500) for note in tested.notes],
        # A converter's shares come with its outcomes, as nothing else leaves an xdist worker.
        "shares": next((record["shares"] for record in outcomes if "shares" in record), []),
        "items": {id: item.title for id, item in corpus.catalogue.items.items()},
        "outcomes": [{key: value for key, value in record.items() if key != "shares"} for record in outcomes],
    }


def dump_results(results: Results) -> str:
    """One outcome on each line, so that two runs compare well in a diff."""
    head = json.dumps({key: value for key, value in results.items() if key != "outcomes"}, indent=2)
    outcomes = ",\n".join(f"    {json.dumps(record)}" for record in results["outcomes"])
    return head.removesuffix("\n}") + f',\n  "outcomes": [\n{outcomes}\n  ]\n}}\n'


def _number(text: str) -> float:
    """To a schema 7.0 is an integer, but as a check's number it would name another row than 7 does."""
    number = float(text)
    return int(number) if number.is_integer() else number


def load_results(path: Path) -> Results:
    try:
        saved = json.loads(read_text(path, MAX_RESULTS_BYTES), parse_float=_number)
    except (ValueError, RecursionError) as error:
        raise FileError(path, getattr(error, "lineno", None), f"not JSON: {getattr(error, 'msg', error)}") from None
    saved_version = saved.get("results_version") if isinstance(saved, dict) else None
    if isinstance(saved_version, int) and saved_version > RESULTS_VERSION:
        raise FileError(path, None, f"its results version is {saved_version}; upgrade mtgr-conformance to read it")
    if broken := violation("results-1" if saved_version == 1 else "results", saved):
        raise FileError(path, None, f"not a results file: {broken}")
    results: Results = from_version_1(saved) if saved_version == 1 else saved
    if cause := _inconsistency(results):
        raise FileError(path, None, f"not a results file: {cause}")
    return results


def _inconsistency(results: Results) -> str | None:
    for id, count in Counter(map(id_of, results["outcomes"])).items():
        if count > 1:
            return f"{id} has more than one outcome"
    for role, count in Counter(record["role"] for record in results["outcomes"]).items():
        if count > results["roles"].get(role, 0):
            return f"it has more {role} outcomes than the run had tests"
    return None
