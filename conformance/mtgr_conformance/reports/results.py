"""The results file: all that one run found out about one implementation. Every report is made from these alone."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .. import version
from ..adapters import Adapter
from ..corpus import Case, Corpus, Selection
from ..errors import FileError
from ..excerpts import clipped
from ..files import read_text
from ..judge import Answer, Outcome, Problem
from ..schemas import violation
from .private_paths import without_folders

RESULTS_VERSION = 1
GENERATOR = "mtgr-conformance"
MAX_RESULTS_BYTES = 256 * 1024 * 1024
PROBLEMS_KEPT = 10

Record = dict[str, Any]
Results = dict[str, Any]


def outcome_record(case: Case, answer: Answer, outcome: Outcome, is_known: bool = False) -> Record:
    status = "known-failure" if is_known else outcome.status
    record: Record = {"case": case.id, "item": case.item.id, "level": case.level, "status": status}
    if outcome.reason:
        record["reason"] = outcome.reason
    if answer.problems:
        # The problem that earned a pass is kept, however many come before it.
        ordered = sorted(answer.problems, key=lambda problem: problem.line not in case.lines)
        record["problems"] = [_problem(problem) for problem in ordered[:PROBLEMS_KEPT]]
    if outcome.mismatches:
        record["mismatches"] = [{**m._asdict(), "got": _publishable(m.got, 500)} for m in outcome.mismatches]
    if answer.detail:
        record["detail"] = _publishable(answer.detail, 4000)
    if answer.stderr and status != "passed":
        record["stderr"] = _publishable(answer.stderr, 4000)
    return record


def _problem(problem: Problem) -> dict[str, Any]:
    fields = problem._replace(message=problem.message and _publishable(problem.message, 500))._asdict()
    return {name: value for name, value in fields.items() if value is not None}


def _publishable(text: str, limit: int) -> str:
    return clipped(without_folders(text), limit)


def make_results(
    corpus: Corpus, label: str, adapter: Adapter, selection: Selection, records: Mapping[str, Record], interrupted: bool
) -> Results:
    items = {record["item"] for record in records.values()}
    return {
        "generator": GENERATOR,
        "results_version": RESULTS_VERSION,
        "suite_version": version(),
        "format_version": corpus.catalogue.format_version,
        "corpus": {"hash": corpus.hash, "cases": len(corpus.cases), "built_in": corpus.is_built_in},
        "implementation": {
            "name": label,
            "reported_name": adapter.name and _publishable(adapter.name, 100),
            "version": _publishable(adapter.version, 100) if adapter.version else None,
            "capabilities": sorted(adapter.capabilities),
        },
        "selection": {
            "level": selection.level,
            "decisions": list(selection.decisions),
            "rules": list(selection.rules),
            "partial": len(records) < len(corpus.cases),
            "interrupted": interrupted,
        },
        "items": {id: item.title for id, item in corpus.catalogue.items.items() if id in items},
        "outcomes": [records[id] for id in sorted(records)],
    }


def dump_results(results: Results) -> str:
    """One outcome on each line, so that two runs compare well in a diff."""
    head = json.dumps({**results, "outcomes": []}, indent=2).removesuffix("[]\n}")
    return head + "[\n" + ",\n".join(f"    {json.dumps(record)}" for record in results["outcomes"]) + "\n  ]\n}\n"


def load_results(path: Path) -> Results:
    try:
        results = json.loads(read_text(path, MAX_RESULTS_BYTES))
    except (ValueError, RecursionError) as error:
        raise FileError(path, getattr(error, "lineno", None), f"not JSON: {getattr(error, 'msg', error)}") from None
    saved = results.get("results_version") if isinstance(results, dict) else None
    if isinstance(saved, int) and saved > RESULTS_VERSION:
        raise FileError(path, None, f"its results version is {saved}; upgrade mtgr-conformance to read it")
    if broken := violation("results", results):
        raise FileError(path, None, f"not a results file: {broken}")
    return dict(results)
