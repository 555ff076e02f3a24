"""Whether an implementation conforms in one role, and what that leaves untested. Each role words its own."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..corpus import LEVELS
from .tally import FAILING, Results, SavedOutcome, Tally, counted, decision_of, outcomes_of, tally

Untested = tuple[str, str]  # a thing, and why


class Verdict(NamedTuple):
    role: str
    title: str
    conforms_at: str | None
    text: str
    tone: str  # passed, failed, or skipped for anything in between
    tested: Sequence[str]
    untested: dict[str, str]
    remarks: Sequence[str] = ()  # sentences that are too long for the text, which a badge shows
    decisions: Mapping[str, str] = {}  # a verdict on each, in a few words

    @property
    def extent(self) -> list[str]:
        """The decisions, the remarks, and what was and was not tested, in sentences."""
        sentences = ["; ".join(f"{id}: {words}" for id, words in self.decisions.items()), *self.remarks]
        lists = (("Tested", ", ".join(self.tested)), ("Not tested", "; ".join(self.untested_in_full)))
        return [*filter(None, sentences), *(f"{heading}: {things}" for heading, things in lists if things)]

    @property
    def untested_in_full(self) -> list[str]:
        return [f"{what} ({why})" for what, why in self.untested.items()]


class RoleResults:
    """One role's part of a run."""

    def __init__(self, results: Results, role: str, title: str) -> None:
        self._results, self._role, self._title = results, role, title
        self.outcomes = outcomes_of(results, role)
        self.counts = tally(self.outcomes)
        self.skips = Counter(saved.get("reason", "skipped") for saved in self.outcomes if saved["status"] == "skipped")
        # The role fills this in, by reason. Any other skip was forced by pytest or by a run that was stopped.
        self.own_skips: dict[str, Untested] = {}

    @property
    def is_whole(self) -> bool:
        """Every test of the role ran, up to the run's level."""
        selection = self._results["selection"]
        if selection["decisions"] or selection["rules"] or selection["requirements"] or selection.get("cases_left_out"):
            return False
        return not self._not_run and self.skips.keys() <= self.own_skips.keys()

    @property
    def can_conform(self) -> bool:
        """Other cases than the suite's own, alone, may show very little."""
        return bool(self._results["corpus"]["built_in"] or self._results["corpus"].get("includes_built_in"))

    @property
    def _not_run(self) -> int:
        return int(self._results["roles"][self._role]) - len(self.outcomes)

    def level_met(self, is_unmet: Callable[[SavedOutcome], bool] = lambda outcome: False) -> str | None:
        """The highest level that has tests that ran, and no failure or unmet test in or below it."""
        ranked = [(LEVELS.index(outcome["level"]), outcome) for outcome in self.outcomes]
        ran = [rank for rank, outcome in ranked if outcome["status"] in ("passed", *FAILING)]
        unmet = [rank for rank, outcome in ranked if outcome["status"] in FAILING or is_unmet(outcome)]
        highest = min(max(ran, default=-1), min(unmet, default=len(LEVELS)) - 1)
        has_passed = any(outcome["status"] == "passed" and rank <= highest for rank, outcome in ranked)
        return LEVELS[highest] if has_passed and self.is_whole else None

    def by_decision(self) -> dict[str, Tally]:
        groups = defaultdict(list)
        for outcome in self.outcomes:
            groups[decision_of(outcome["item"])].append(outcome)
        return {decision: tally(groups[decision]) for decision in sorted(groups)}

    def higher_levels(self) -> Iterator[Untested]:
        level = self._results["selection"]["level"]
        if higher := LEVELS[LEVELS.index(level) + 1 :]:
            yield f"level {' and '.join(higher)}", f"the run was at {level}"

    def verdict(
        self,
        level: str | None,
        tested: Sequence[str] = (),
        untested: Iterable[Untested] = (),
        unsupported: Sequence[str] = (),
        why_none: str = "",
        why_not: str = "",
    ) -> Verdict:
        """`unsupported` has the decisions that the level does not cover, and `why_none` says why there is none.

        `why_not` names a failure that rules out every level.
        """
        failures = Counter(outcome["level"] for outcome in self.outcomes if outcome["status"] in FAILING)
        failing = [(at, failures[at]) for at in LEVELS if failures[at]]
        if level:
            claim = f"conforms at {level}" if self.can_conform else f"passes these cases at {level}"
            parts = [f"{claim} where supported" if self.counts.declined else claim]
            parts += [f"{counted(count, 'failure')} at {at}" for at, count in failing]
        elif why_not:
            parts = [f"does not conform: {why_not}", f"{counted(self.counts.failed, 'failure')} in all"]
        elif failing:
            (lowest, count), *higher = failing
            parts = [f"does not conform at {lowest}: {counted(count, 'failure')}"]
            parts += [f"{count:,} more at {at}" for at, count in higher]
        else:
            parts = [f"no verdict: {why_none or self._why_none()}"]
        parts += [f"{decision}: not supported" for decision in unsupported]

        limits = [] if self.is_whole else ["partial run"]
        if not self._results["corpus"]["built_in"]:
            limits.append("custom corpus")
        text = "; ".join(parts) + (f" ({', '.join(limits)})" if limits else "")
        is_plain_pass = level and not (failing or self.counts.declined or limits)
        tone = "passed" if is_plain_pass else "failed" if failing and not level else "skipped"
        tested = tested if self.counts.passed + self.counts.failed else ()
        not_tested = dict([*untested, *self._left_out()])
        return Verdict(self._role, self._title, level if self.can_conform else None, text, tone, tested, not_tested)

    def _why_none(self) -> str:
        if self.counts.passed:
            return f"{self.counts.passed:,} passed and none failed"
        return "nothing was graded" if self.outcomes else "not run"

    def _left_out(self) -> Iterator[Untested]:
        for reason, count in sorted(self.skips.items()):
            yield self.own_skips.get(reason, (f"{count:,} {reason}", "no outcome"))
        if self._not_run:
            yield f"{counted(self._not_run, 'test')} not run", "deselected, or the run ended first"
        if left_out := self._results["selection"].get("cases_left_out"):
            yield f"{counted(left_out, 'case')} not run", "the node ids name others"
