"""Reads results of version 1, which release 0.1.0 saved."""

from typing import Any

from ..roles.validator import VALIDATOR
from ..roles.viewer import parts_of
from .messages import cause_message

# Version 1 called every run below `card` partial. These are the sizes of whole runs of 0.1.0's own corpus.
_WHOLE_RUNS = {
    "sha256:afd4d182ff77ef55dd35c248553b6ebf4d4662e4e4c6363a601c3b45ceb6c6d0": {"core": 2214, "decision": 2713}
}


def from_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    """Every implementation was a validator then."""
    implementation, selection, corpus = saved["implementation"], saved["selection"], saved["corpus"]
    planned = _WHOLE_RUNS.get(corpus["hash"], {}).get(selection["level"], corpus["cases"])
    is_filtered = bool(selection["decisions"] or selection["rules"])
    ran = len(saved["outcomes"])
    return {
        **saved,
        "results_version": 2,
        "implementation": {
            **implementation,
            "capabilities": [*implementation["capabilities"], VALIDATOR.name],
            "state_parts": list(parts_of(implementation["capabilities"])),
        },
        "selection": {**selection, "requirements": [], "partial": is_filtered or ran < planned, "stopped": None},
        "roles": {VALIDATOR.name: ran if is_filtered else planned},
        "notes": [],
        "shares": [],
        "outcomes": [_outcome(outcome) for outcome in saved["outcomes"]],
    }


def _outcome(saved: dict[str, Any]) -> dict[str, Any]:
    outcome = {"role": VALIDATOR.name, **saved}
    if outcome["status"] in ("failed", "known-failure") and (cause := cause_message(outcome)):
        outcome["cause"] = cause
    return outcome
