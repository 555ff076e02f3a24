"""Asks the reference about each record, and counts its answers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random

from mtgr_reference import Problem

from .oracle import NotUnderstood
from .samples import FAULTS, Sample
from .scene import Way
from .subjects import Subject

Validate = Callable[[str], Sequence[Problem]]
FALSE_ALARM, MISSED, OTHER_REASON, NOT_UNDERSTOOD = "false-alarm", "missed", "other-reason", "not-understood"
VERDICTS = (FALSE_ALARM, MISSED, OTHER_REASON, NOT_UNDERSTOOD)
# The reference has read nothing from a part of an ability if it accepts every one of these faults in it.
_PROBES = {"cost": ("cost has",), "output": ("adds another", "adds too", "adds nothing")}


@dataclass
class Share:
    count: int = 0
    total: int = 0

    def add(self, counts: bool) -> None:
        self.count += counts
        self.total += 1


@dataclass(frozen=True)
class Finding:
    verdict: str
    subject: Subject
    detail: str
    sample: Sample | None = None


@dataclass
class Tally:
    """The figures of one group of subjects."""

    not_understood: Share = field(default_factory=Share)
    false_alarms: dict[tuple[str, Way], Share] = field(default_factory=lambda: defaultdict(Share))
    caught: dict[tuple[str, Way], Share] = field(default_factory=lambda: defaultdict(Share))
    unread: dict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    verdicts: Counter[str] = field(default_factory=Counter)

    def measure(self, subject: Subject, validate: Validate, seed: int) -> list[Finding]:
        """A subject's records depend on the seed and on nothing else in the run."""
        try:
            samples = list(subject.samples(Random(f"{seed} {subject.card} {subject.wording}")))
        except NotUnderstood as error:
            self.not_understood.add(True)
            return [Finding(NOT_UNDERSTOOD, subject, str(error))]
        self.not_understood.add(False)
        problems_of = cache(validate)  # the ways of giving a one-line card's text are the same record
        findings = list(self._judge(subject, samples, problems_of))
        self.verdicts.update(finding.verdict for finding in findings)
        for part, kinds in _PROBES.items():
            probes = [sample for sample in samples if sample.way is Way.OWN and sample.kind.startswith(kinds)]
            if probes:
                self.unread[part].add(not any(problems_of(probe.text) for probe in probes))
        return findings

    def _judge(self, subject: Subject, samples: list[Sample], problems_of: Validate) -> Iterator[Finding]:
        for sample in samples:
            problems = problems_of(sample.text)
            detail = f"line {problems[0].line}: {problems[0].requirement}: {problems[0].message}" if problems else ""
            if sample.twin is None:
                self.false_alarms[sample.kind, sample.way].add(bool(problems))
                if problems:
                    yield Finding(FALSE_ALARM, subject, detail, sample)
                continue
            is_named = any(problem.requirement in FAULTS[sample.kind] for problem in problems)
            is_caught = is_named and not problems_of(sample.twin)
            self.caught[sample.kind, sample.way].add(is_caught)
            if not is_caught:
                yield Finding(OTHER_REASON if problems else MISSED, subject, detail, sample)
