"""Asks the reference about each record, and counts its answers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random

import mtgr_reference
from mtgr_reference import Problem
from mtgr_tools.faults import Game, edits_of

from ..shares import Share
from .oracle import NotUnderstood
from .samples import Sample
from .scene import Way
from .subjects import Subject

Validate = Callable[[str], Sequence[Problem]]
FALSE_ALARM, MISSED, NOT_UNDERSTOOD = "false-alarm", "missed", "not-understood"
VERDICTS = (FALSE_ALARM, MISSED, NOT_UNDERSTOOD)
_ON_CARDS = {id for id, level in mtgr_reference.levels_above_core().items() if level == "card"}


@dataclass(frozen=True)
class Finding:
    verdict: str
    subject: Subject
    detail: str
    kind: str = ""  # of right record, or of fault
    way: Way | None = None
    text: str = ""


@dataclass
class Tally:
    """The figures of one group of subjects."""

    not_understood: Share = field(default_factory=Share)
    false_alarms: dict[tuple[str, Way], Share] = field(default_factory=lambda: defaultdict(Share))
    caught: dict[tuple[str, Way], Share] = field(default_factory=lambda: defaultdict(Share))

    def measure(self, subject: Subject, validate: Validate, seed: int) -> list[Finding]:
        """A subject's records depend on the seed and on nothing else in the run."""
        try:
            samples = list(subject.samples(Random(f"{seed} {subject.card} {subject.wording}")))
        except NotUnderstood as error:
            self.not_understood.add(True)
            return [Finding(NOT_UNDERSTOOD, subject, str(error))]
        self.not_understood.add(False)
        problems_of = cache(validate)  # the ways of giving a one-line card's text are the same record
        return [finding for sample in samples for finding in self._judge(subject, sample, problems_of)]

    def _judge(self, subject: Subject, sample: Sample, problems_of: Validate) -> Iterator[Finding]:
        wrongs = dict(wrong_records(sample))
        for way, change in {sample.way: ("", ""), **sample.other_ways}.items():
            right = sample.text.replace(*change)
            alarms = problems_of(right)
            self.false_alarms[sample.kind, way].add(bool(alarms))
            for alarm in alarms[:1]:
                detail = f"line {alarm.line}: {alarm.requirement}: {alarm.message}"
                yield Finding(FALSE_ALARM, subject, detail, sample.kind, way, right)
            for why, text in wrongs.items():
                wrong = text.replace(*change)
                levels = {problem.level for problem in problems_of(wrong)}
                if "core" not in levels:  # or the edit has upset another line too
                    self.caught[why, way].add(bool(levels) and not alarms)
                    if not levels:
                        yield Finding(MISSED, subject, "", why, way, wrong)


def wrong_records(sample: Sample) -> Iterator[tuple[str, str]]:
    """Each fault that a card's text or facts could show, and the record with it."""
    if not sample.subject:
        return
    game = Game(sample.text)
    use = next(use for use in reversed(game.uses) if use.source.name == sample.subject)
    for edit in edits_of(game, use, _ON_CARDS):
        may_be_right = sample.may_add if edit.requirement == "add-matches-text" else sample.may_pay
        if edit.mana is None or not may_be_right(edit.mana):
            yield edit.why, edit.apply(game)[0]
