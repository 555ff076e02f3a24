"""Failures grouped by what they share, in the order in which to fix them."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..corpus import LEVELS
from ..corpus.catalogue import FORMAT
from ..node_ids import ROOT
from ..roles import REASONS, ROLES
from ..roles.converter import CONVERTER
from ..roles.converter.outcomes import finding
from ..roles.tally import FAILING, Results, SavedOutcome, counted
from .results import id_of

_MAX_NODE_IDS = 3  # in a command that is printed
_SYNTAX_CHECK = 1  # the whole grammar, and so many fixes
_MISSED_A_FAULT = ("accepted-invalid", "wrong-reason")


class Shared(NamedTuple):
    role: str
    reason: str
    subject: str  # an item or a requirement, where a fault was missed or there is no message
    message: str


class Cause(NamedTuple):
    shared: Shared
    outcomes: list[SavedOutcome]  # the best example first
    label: str  # the implementation's

    @property
    def has_cases(self) -> bool:
        return self.shared.role != CONVERTER.name

    @property
    def example(self) -> str:
        """The test id of its shortest case."""
        return id_of(self.outcomes[0])

    @property
    def node_ids(self) -> list[str]:
        return sorted(f"{ROOT}::{self.label}::{id_of(outcome)}" for outcome in self.outcomes)

    @property
    def known(self) -> int:
        return sum(outcome["status"] == "known-failure" for outcome in self.outcomes)

    @property
    def size(self) -> str:
        reasons = Counter(outcome.get("reason") for outcome in self.outcomes)
        among = [f"{count:,} {reason}" for reason, count in reasons.items() if reason not in (self.shared.reason, None)]
        if self.known:
            among.append(f"{self.known:,} known")
        return counted(len(self.outcomes), "failure") + (f" ({', '.join(sorted(among))})" if among else "")

    @property
    def title(self) -> str:
        role, reason, subject, _ = self.shared
        if not self.has_cases:
            return f"{subject}: {finding(self.outcomes[0])}"
        subject = subject.replace(f"{FORMAT}.", "check ")
        words = f"{reason}: the {ROLES[role].title} {REASONS.get(reason, 'failed')}"
        return f"{words} ({subject})" if subject else words

    @property
    def requirements(self) -> list[str]:
        """Those that went unenforced, or that a converter's files breach, the commonest first."""
        ids = [place["requirement"] for outcome in self.outcomes for place in outcome.get("places", ())]
        if self.shared.reason in _MISSED_A_FAULT:
            ids += [outcome["requirement"] for outcome in self.outcomes if "requirement" in outcome]
        return [id for id, _ in Counter(ids).most_common()]

    @property
    def arguments_select_all(self) -> bool:
        """No option selects the tests that share a message, and they may lie in every folder."""
        return len(self.outcomes) <= _MAX_NODE_IDS or self.shared.reason in _MISSED_A_FAULT

    @property
    def arguments(self) -> str:
        """For pytest. They select all of its tests and perhaps some neighbours, or failing that its shortest."""
        role, _, subject, _ = self.shared
        if not self.arguments_select_all:
            return shlex.quote(f"{ROOT}::{self.label}::{self.example}")
        if len(self.outcomes) <= _MAX_NODE_IDS:
            return shlex.join(self.node_ids)
        option = f"--mtgr-decision={subject}" if "." in subject else f"--mtgr-requirement={subject}"
        return shlex.join([option, "-m", f"mtgr_{role} and mtgr_invalid"])


def causes(results: Results) -> list[Cause]:
    failures = [(_shared(outcome), outcome) for outcome in results["outcomes"] if outcome["status"] in FAILING]
    seen = {shared for shared, _ in failures}
    groups = defaultdict(list)
    for shared, outcome in failures:
        # A complaint that is also made of valid files is one fault, wherever else it shows.
        of_valid_files = shared._replace(reason="rejected-valid", subject="")
        groups[of_valid_files if shared.reason == "wrong-reason" and of_valid_files in seen else shared].append(outcome)
    label = results["implementation"]["name"]
    found = [Cause(shared, _best_first(outcomes, shared.reason), label) for shared, outcomes in groups.items()]
    return _in_fixing_order(found)


def _shared(outcome: SavedOutcome) -> Shared:
    """A case that fails for its twin is mended with the twin."""
    reason: str = outcome.get("twin_reason") or outcome.get("reason", "failed")
    message = outcome.get("cause", "")
    if reason in _MISSED_A_FAULT:
        return Shared(outcome["role"], reason, _subject(outcome), message)
    return Shared(outcome["role"], reason, "" if message else outcome["item"], message)


def _subject(outcome: SavedOutcome) -> str:
    checks = [check for check in outcome.get("checks", ()) if check != _SYNTAX_CHECK]
    if not checks:
        return str(outcome.get("requirement", outcome["item"]))
    items = [f"{FORMAT}.{check}" for check in checks]
    return str(outcome["item"]) if outcome["item"] in items else items[0]


def _best_first(outcomes: list[SavedOutcome], reason: str) -> list[SavedOutcome]:
    """The shortest, among the new failures that show the cause directly."""
    return sorted(outcomes, key=lambda r: (r["status"] != "failed", r.get("reason") != reason, r.get("file_lines", 0)))


def _in_fixing_order(found: list[Cause]) -> list[Cause]:
    """New before known, and the largest first. But one at the lowest level leads, as that level decides the verdict."""

    def is_known(cause: Cause) -> bool:
        return cause.known == len(cause.outcomes)

    def weight(cause: Cause) -> int:
        return sum(outcome.get("count", 1) for outcome in cause.outcomes)

    def level(cause: Cause) -> int:
        return min(LEVELS.index(outcome["level"]) for outcome in cause.outcomes)

    by_size = sorted(found, key=lambda cause: (is_known(cause), -weight(cause), cause.shared))
    first = min(by_size, key=lambda cause: (is_known(cause), level(cause)), default=None)
    return sorted(by_size, key=lambda cause: cause is not first)


def failures_in(found: Iterable[Cause]) -> int:
    return sum(len(cause.outcomes) for cause in found)
