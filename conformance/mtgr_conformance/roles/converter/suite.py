"""One test for each item of a decision, and for each numbered check."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mtgr_reference import REASONS, CardFacts, levels_above_core

from ...config.settings import Implementation
from ...corpus import LEVELS, Corpus, Item, Selection
from ...corpus.catalogue import FORMAT, Requirement
from ...corpus.scryfall import read_bulk_file
from ...errors import UserError, suggestion
from ...excerpts import one_line
from ...files import find_files
from ...private_paths import publishable
from ..answers import Outcome
from ..base import Profile, Test, TestResult
from ..explain import describe_requirement
from ..tally import counted
from . import CONVERTER
from .outcomes import JUDGED_SHARES, WHICH_FILE, Place, Share, finding, item_outcome
from .plays import PLAYS, Play
from .survey import NOT_CHECKED, Occurrences, Progress, Survey, Surveyor

_SYNTAX_ITEM = f"{FORMAT}.1"
_CARDS_KEPT = 10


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
        built_in = (corpus if corpus.is_built_in else Corpus()).catalogue.requirements
        self._known = built_in | corpus.catalogue.requirements
        self._ruled = {id for id, each in built_in.items() if each.item.decision == FORMAT} | levels_above_core().keys()
        self._requirements = list(filter(selection.has_requirement, self._known.values()))
        chosen = {requirement.item.id for requirement in self._requirements}
        # No file could show one of the suite's items that is ahead of the reference, so it must hold no verdict back.
        judged = {each.item.id for each in self._known.values() if each.level == "core" or self._has_rule(each)}
        ahead = {requirement.item.id for requirement in built_in.values()} - judged - set(self._required)
        self._items = {id: item for id, item in corpus.catalogue.items.items() if id in chosen - ahead}
        self.tests = [Test(CONVERTER.prefix + id, CONVERTER, (), item) for id, item in self._items.items()]
        notes = [f"{id} is ahead of the reference, and is not judged" for id in sorted(ahead & chosen)]
        self.profile = Profile([CONVERTER], impl.version, notes=notes)

    def read(self, progress: Progress = lambda done: None) -> Survey:
        """Checks the files, once."""
        if not self.survey:
            surveyor = Surveyor(self._requirements, self._impl.level, self._card_facts())
            self.survey = surveyor.survey(self.base, self.names, progress)
        return self.survey

    def _card_facts(self) -> CardFacts:
        cards = self._corpus.cards
        return cards.facts_over(read_bulk_file(self._impl.cards)) if self._impl.cards else cards.facts

    def run(self, test: Test) -> TestResult:
        item, survey = test.subject, self.read()
        judgement = self._judge(item, survey)
        found = judgement.found or Occurrences()
        breached = {id: self._known[id] for place in found.places if (id := place.requirement) in self._known}
        texts = {id: requirement.text for id, requirement in breached.items()}
        saved = item_outcome(
            item,
            self._level(item, judgement, survey),
            judgement.status,
            judgement.reason,
            count=0 if judgement.reason == NOT_CHECKED else found.count,
            files=len(found.files),
            places=[place._replace(requirement_text=texts.get(place.requirement, "")) for place in found.places],
            advice=judgement.advice,
            shares=_shares(survey, self._impl.level),
            private=self._impl.publish_private,
        )
        heading = f"{judgement.reason}: {item.label} ({item.title}) is {finding(saved)}"
        in_full = "\n".join(line for place in found.places for line in _in_full(place))
        rules = ["\n".join([f"Requirement {id}:", *describe_requirement(each)]) for id, each in breached.items()]
        if self._impl.publish_private:
            return TestResult(saved, lambda: _paragraphs(heading, in_full, *rules))
        anonymous = "\n".join([*map(_anonymous, found.places), WHICH_FILE]) if found.places else ""
        return TestResult(saved, lambda: _paragraphs(heading, anonymous, *rules), private=in_full)

    def unjudged(self, test: Test, outcome: Outcome, detail: str = "") -> TestResult:
        """The detail is left out of the results, as a traceback may quote a game."""
        saved = item_outcome(test.subject, "core", outcome.status, outcome.reason)
        return TestResult(saved, lambda: f"{outcome.reason}: the files were not judged", private=detail)

    def close(self) -> None:
        """It holds nothing open."""

    def _judge(self, item: Item, survey: Survey) -> _Judgement:
        unread = f"{counted(survey.unread.count, 'game')} could not be checked" if survey.unread.count else ""
        if item.id in survey.breached:
            advice = _clauses(survey.advice.get(item.id, ""), unread if item.id == _SYNTAX_ITEM else "")
            return _Judgement("failed", "breached", survey.breached[item.id], advice)
        if item.id == _SYNTAX_ITEM and survey.refused.count:
            return _Judgement("failed", NOT_CHECKED, survey.refused, "a file cannot be opened, or is past a limit")
        own = [requirement for requirement in self._requirements if requirement.item.id == item.id]
        unknown = [requirement.id for requirement in own if not self._has_rule(requirement)]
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

    def _has_rule(self, requirement: Requirement) -> bool:
        return self._ruled.issuperset(requirement.reported_as)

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
        for what, name in zip(("cast", "mana ability"), JUDGED_SHARES, strict=True):
            reasons = list(_reasons_not_judged(survey, what))
            shares.append(Share(name, totals[what] - sum(reason["count"] for reason in reasons), totals[what], reasons))
    return shares


def _reasons_not_judged(survey: Survey, what: str) -> Iterator[dict[str, Any]]:
    """The commonest first, and so are the cards behind each."""
    by_reason: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
    for (subject, why, card), count in survey.unjudged.items():
        if subject == what:
            by_reason[why][card] += count
    for why in sorted(REASONS.keys() & by_reason, key=lambda why: (-by_reason[why].total(), why)):
        cards = {publishable(card, 150): count for card, count in by_reason[why].most_common(_CARDS_KEPT) if card}
        yield {"why": why, "text": REASONS[why], "count": by_reason[why].total(), "cards": cards}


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


def _paragraphs(heading: str, *others: str) -> str:
    return "\n\n".join(filter(None, [one_line(heading), *others]))
