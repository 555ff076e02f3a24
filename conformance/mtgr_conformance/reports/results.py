"""The results file: all that one run found out about one implementation. Every report is made from these alone."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from .. import version
from ..corpus import Corpus, Selection
from ..errors import FileError
from ..files import read_text
from ..private_paths import publishable
from ..roles import CASE_ROLES, ROLES
from ..roles.base import Profile
from ..roles.converter import CONVERTER
from ..roles.tally import Results, SavedOutcome
from ..roles.verdicts import Verdict
from ..schemas import violation
from .migration import from_version_1

RESULTS_VERSION = 2
GENERATOR = "mtgr-conformance"
MAX_RESULTS_BYTES = 256 * 1024 * 1024


def id_of(outcome: SavedOutcome) -> str:
    return ROLES[outcome["role"]].prefix + str(outcome["case"])


def verdicts(results: Results) -> list[Verdict]:
    return [role.verdict(results) for name, role in ROLES.items() if name in results["roles"]]


def roles_not_declared(results: Results) -> list[str]:
    others = [role.title for role in CASE_ROLES if role.name not in results["roles"]]
    return [] if CONVERTER.name in results["roles"] else others


def make_results(
    corpus: Corpus,
    label: str,
    profile: Profile,
    selection: Selection,
    planned: Mapping[str, int],
    outcomes: Iterable[SavedOutcome],
    interrupted: bool = False,
    stopped: str | None = None,
) -> Results:
    """`planned` has the number of tests that the selection has for each role, and `stopped` why some were not run."""
    outcomes = sorted(outcomes, key=lambda outcome: (list(ROLES).index(outcome["role"]), outcome["case"]))
    left_out = len(corpus.ids) - len(corpus.cases)
    is_filtered = bool(selection.decisions or selection.rules or selection.requirements or left_out)
    totals: Results = {"shares": []}
    for role in profile.roles:
        totals |= role.totals(corpus, [outcome for outcome in outcomes if outcome["role"] == role.name])
    return {
        "generator": GENERATOR,
        "results_version": RESULTS_VERSION,
        "suite_version": version(),
        "format_version": corpus.catalogue.format_version,
        # The hash reads every case, so it is left for `write_reports` to fill in.
        "corpus": {
            "hash": None,
            "cases": len(corpus.ids),
            "built_in": corpus.is_built_in,
            "includes_built_in": corpus.includes_built_in,
        },
        "implementation": {
            "name": label,
            "reported_name": publishable(profile.name, 100) if profile.name else None,
            "version": publishable(profile.version, 100) if profile.version else None,
            "capabilities": list(profile.capabilities),
            "state_parts": list(profile.state_parts),
        },
        "selection": {
            "level": selection.level,
            "decisions": list(selection.decisions),
            "rules": list(selection.rules),
            "requirements": list(selection.requirements),
            "cases_left_out": left_out,
            "partial": is_filtered or len(outcomes) < sum(planned.values()),
            "interrupted": interrupted,
            "stopped": stopped,
        },
        "roles": {role.name: planned.get(role.name, 0) for role in profile.roles},
        "notes": [publishable(note, 500) for note in profile.notes],
        **totals,
        "items": {id: item.title for id, item in corpus.catalogue.items.items()},
        "outcomes": [{key: value for key, value in outcome.items() if key != "shares"} for outcome in outcomes],
    }


def dump_results(results: Results) -> str:
    """One outcome on each line, so that two runs compare well in a diff."""
    head = json.dumps({key: value for key, value in results.items() if key != "outcomes"}, indent=2)
    outcomes = ",\n".join(f"    {json.dumps(outcome)}" for outcome in results["outcomes"])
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
    for role, count in Counter(outcome["role"] for outcome in results["outcomes"]).items():
        if count > results["roles"].get(role, 0):
            return f"it has more {role} outcomes than the run had tests"
    return None
