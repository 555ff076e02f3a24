"""One test for each item of a decision, and for each numbered check."""

from collections.abc import Sequence
from typing import NamedTuple

from mtgr_reference import levels_above_core

from ...config.settings import Implementation
from ...corpus import LEVELS, Corpus, Item, Selection
from ...corpus.catalogue import FORMAT, Requirement
from ...errors import UserError, suggestion
from ...excerpts import one_line
from ...files import find_files
from ..answers import Outcome
from ..base import Profile, Test, TestResult
from ..tally import counted
from . import CONVERTER
from .outcomes import Place, Share, finding, item_outcome
from .plays import PLAYS, Play
from .survey import NOT_CHECKED, Occurrences, Progress, Survey, Surveyor

_SYNTAX_ITEM = f"{FORMAT}.1"


class _Judgement(NamedTuple):
    status: str
    reason: str | None = None
    found: Occurrences | None = None
    advice: str = ""  # published, and so never from a file


class ConverterSuite:
    def __init__(self, corpus: Corpus, impl: Implementation, selection: Selection) -> None:
        self.base, self.names = impl.base, find_files(impl.target, impl.base)
        self.survey: Survey | None = None
        self._corpus, self._impl = corpus, impl
        self._required = _required_items(impl, corpus)
        # A project's own catalogue may lack requirements that the reference knows, and have some that it does not.
        self._built_in = (corpus if corpus.is_built_in else Corpus()).catalogue.requirements
        known = self._built_in | corpus.catalogue.requirements
        self._requirements = list(filter(selection.has_requirement, known.values()))
        chosen = {requirement.item.id for requirement in self._requirements}
        self._items = {id: item for id, item in corpus.catalogue.items.items() if id in chosen}
        self.tests = [Test(CONVERTER.prefix + id, CONVERTER, (), item) for id, item in self._items.items()]
        self.profile = Profile([CONVERTER], impl.version)

    def read(self, progress: Progress = lambda done: None) -> Survey:
        """Checks the files, once."""
        if not self.survey:
            surveyor = Surveyor(self._requirements, self._impl.level, self._corpus.cards.facts)
            self.survey = surveyor.survey(self.base, self.names, progress)
        return self.survey

    def run(self, test: Test) -> TestResult:
        item, survey = test.subject, self.read()
        judgement = self._judge(item, survey)
        found = judgement.found or Occurrences()
        saved = item_outcome(
            item,
            self._level(item, judgement, survey),
            judgement.status,
            judgement.reason,
            count=0 if judgement.reason == NOT_CHECKED else found.count,
            files=found.files,
            places=found.places,
            advice=judgement.advice,
            shares=_shares(survey, self._impl.level),
            private=self._impl.publish_private,
        )
        heading = f"{judgement.reason}: {item.label} ({item.title}) is {finding(saved)}"
        in_full = "\n".join(line for place in found.places for line in _in_full(place))
        if self._impl.publish_private:
            return TestResult(saved, lambda: _paragraphs(heading, in_full))
        anonymous = "\n".join(map(_anonymous, found.places))
        return TestResult(saved, lambda: _paragraphs(heading, anonymous), private=in_full)

    def unjudged(self, test: Test, outcome: Outcome, detail: str = "") -> TestResult:
        """The detail is left out of the results, as a traceback may quote a game."""
        saved = item_outcome(test.subject, "core", outcome.status, outcome.reason)
        return TestResult(saved, lambda: f"{outcome.reason}: the files were not judged", private=detail)

    def close(self) -> None:
        """It holds nothing open."""

    def _judge(self, item: Item, survey: Survey) -> _Judgement:
        unread = f"{counted(survey.unread.count, 'game')} could not be checked" if survey.unread.count else ""
        if item.id in survey.breached:
            return _Judgement("failed", "breached", survey.breached[item.id], unread if item.id == _SYNTAX_ITEM else "")
        if item.id == _SYNTAX_ITEM and survey.refused.count:
            return _Judgement("failed", NOT_CHECKED, survey.refused, "a file cannot be opened, or is past a limit")
        own = [requirement for requirement in self._requirements if requirement.item.id == item.id]
        unknown = [requirement.id for requirement in own if not self._is_known(requirement)]
        if len(unknown) == len(own):
            return self._not_shown(item, "never-shown", "the reference has no rule for it, so nothing here judges it")
        # A decision need not say what shows its items. It is then whatever their rules are applied to.
        showings = [survey.shown[id] for id in (item.id, *(each.id for each in own)) if id in survey.shown]
        if not showings:
            reason, advice = _why_not_shown(item, survey)
            return self._not_shown(item, reason, _clauses(advice, unread))
        if unread and not self._syntax_item_fails(survey):
            return _Judgement("failed", NOT_CHECKED, survey.unread, unread)
        not_judged = f"{', '.join(unknown)} was not judged, as the reference has no rule for it" if unknown else ""
        return _Judgement("passed", None, showings[0], _clauses(unread, not_judged))

    def _syntax_item_fails(self, survey: Survey) -> bool:
        """If the selection leaves it out, a game that could not be checked has to fail the run in another test."""
        return _SYNTAX_ITEM in self._items and (_SYNTAX_ITEM in survey.breached or survey.refused.count > 0)

    def _is_known(self, requirement: Requirement) -> bool:
        checks = {id for id, built_in in self._built_in.items() if built_in.item.decision == FORMAT}
        return all(id in checks or id in levels_above_core() for id in requirement.reported_as)

    def _not_shown(self, item: Item, reason: str, advice: str) -> _Judgement:
        if item.id in self._required:
            return _Judgement("failed", "required", advice=advice)
        return _Judgement("skipped", reason, advice=advice)

    def _level(self, item: Item, judgement: _Judgement, survey: Survey) -> str:
        if judgement.reason == "breached":
            return min(survey.levels_breached[item.id], key=LEVELS.index)
        return "core" if judgement.status == "failed" or item.decision == FORMAT else self._impl.level


def _required_items(impl: Implementation, corpus: Corpus) -> set[str]:
    catalogue, required = corpus.catalogue, set()
    for name in impl.require:
        named = filter(Selection(decisions=[name]).has_requirement, catalogue.requirements.values())
        if not (items := {requirement.item.id for requirement in named}):
            hint = suggestion(name, [*catalogue.decisions, *catalogue.items])
            raise UserError(f"impl.{impl.label}.require: there is no decision or item {name}{hint}")
        required |= items
    return required


def _why_not_shown(item: Item, survey: Survey) -> tuple[str, str]:
    play = PLAYS.get(item.id) or Play("a play that one of its rules applies to")
    waiving = {families: games for families, games in survey.waivers.items() if families.intersection(play.waived_by)}
    named = " or ".join(family for family in play.waived_by if any(family in families for families in waiving))
    if waiving and len(waiving) == len(survey.waivers):
        return "waived", f"every game has {named} in Omits or Partial; without that, record {play.play}"
    in_some = f"{named} is waived in {counted(sum(waiving.values()), 'game')}" if waiving else ""
    return "never-shown", _clauses(f"record {play.play}", in_some)


def _shares(survey: Survey, level: str) -> Sequence[Share]:
    totals = survey.totals
    shares = [
        Share("games that could be checked", totals["games"], totals["games"] + survey.unread.count),
        Share("lines that are `by ?` or inside gaps", totals["unsure_lines"], totals["lines"]),
        Share("lines that are `by ?`", totals["unknown_causes"], totals["lines"]),
        Share("lines inside gaps", totals["lines_in_gaps"], totals["lines"]),
    ]
    if level == "card":
        for what, name in (("cast", "casts"), ("mana ability", "mana abilities")):
            unjudged = sum(count for (subject, _, _), count in survey.unjudged.items() if subject == what)
            shares.append(Share(f"{name} that the card rules could judge", totals[what] - unjudged, totals[what]))
    return shares


def _in_full(place: Place) -> list[str]:
    where = f"{place.path}:{place.line}" if place.line else place.path
    lines = [f"- {where}: {place.message} [file {place.file_number}, {place.requirement}]"]
    if place.text:
        lines.append(f"{place.line:6} | {place.text}")
    return list(map(one_line, lines))


def _anonymous(place: Place) -> str:
    return f"- file {place.file_number}{f', line {place.line}' if place.line else ''}: {place.requirement}"


def _clauses(*clauses: str) -> str:
    return "; ".join(filter(None, clauses))


def _paragraphs(heading: str, body: str) -> str:
    return f"{one_line(heading)}\n\n{body}".rstrip()
