"""A quick test of an adapter, on a few cases that any working implementation gets right."""

from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from .capabilities import STATE_PARTS
from .client import Client, connect
from .config import Implementation
from .converters.paths import find_files
from .corpus import Case, Corpus
from .excerpts import spans
from .explain import REASONS, describe_answer
from .files import BUILT_IN_CORPUS
from .judge import Answer, Outcome, Problem, judge
from .role_judges import judge_state, state_pins, text_of
from .runner import Runner, ask

_VALID = "0006/4-spending/valid/talisman-pays-for-mycospawn"
_SYNTAX_FAULT = "0006/3-adding/invalid/add-generic-number"
_NOT_UTF_8 = "format/1-syntax/invalid/latin-1-byte-in-a-tag"
_NEEDS_CARDS = "0033/5-always-written/invalid/hybrid-spell-announces-nothing"
_CASES_OF_PARTS = {
    **dict.fromkeys(STATE_PARTS, _VALID),
    "board": "format/7-keyframes/valid/card-returns-to-battlefield-tapped",
}

_FIXES = {
    "rejected-valid": "return no problems for a valid file; `mtgr-conformance show {id}` prints this one",
    "accepted-invalid": "report a problem on line {lines}; `mtgr-conformance show {id}` says why",
    "wrong-reason": "report line {lines}, counting from 1 through the whole file, and the specification's check number",
    "wrong-replay": "give each frame the state just after its line, as docs/viewers.md defines it",
    "rejected-twin": "return no problems for a valid file; `mtgr-conformance show {twin}` prints this one's twin",
    "wrong-record": "return the record that `mtgr-conformance convert --to json` prints, as `file`",
    "invalid-text": "return the whole file, each line ended by LF",
    "wrong-text": "write every field of the record, or decline it",
    "declined": "return text for a record that it can express; this one has only common statements",
    "wrong-state": "give each frame the state just after its line, as docs/viewers.md defines it",
    "crash": "answer with problems, in place of raising or exiting",
    "timeout": "raise the timeout if it is only slow",
    "garbage": "return a list of problems, each with a line, check or message",
    "wrong-id": "copy the request's id into the answer, and answer each request once",
    "flood": "print less",
}
_FIXES_BY_KIND = {
    ("python", "crash"): "if this is how it rejects a file, name the exception under `rejects` in the config",
    ("python", "garbage"): "return a list of problems; if it rejects by raising, set `rejects` in the config",
    ("cmd", "crash"): "if this is how it rejects a file, set `pattern` or `reject-exit-codes` in the config",
    ("cmd", "garbage"): 'print {{"problems": [...]}} alone, or set `pattern` or `reject-exit-codes` in the config',
    ("server", "crash"): "answer each request with its problems, and keep running until standard input closes",
    ("server", "timeout"): "end each answer with a newline and flush it; raise the timeout if it is only slow",
    ("server", "garbage"): 'answer {{"id": ..., "problems": [...]}} on one line, and log to standard error',
}
_ANSWER_FORMS = {
    "parse": 'answer {{"file": RECORD, "problems": [...]}}; docs/parsers.md has an example',
    "write": 'return the text, or from a program {{"text": TEXT}}; docs/writers.md has an example',
    "state": "return a list of frames, as docs/viewers.md defines them",
}


class Probe(NamedTuple):
    name: str
    status: str  # ok, FAILED or absent
    notes: list[str]


def smoke(impl: Implementation) -> Iterator[Probe]:
    if impl.kind == "files":
        found = find_files(impl.adapter.partition(":")[2], impl.base)
        yield Probe("start", "ok", [f"files found: {len(found):,}"])
        return
    with closing(connect(impl)) as client:
        yield Probe("start", "ok", [f"capabilities: {', '.join(sorted(client.capabilities))}", *client.notes])
        prober = _Prober(impl, client)
        if "validate" in client.roles:
            yield from prober.validator()
        if "parse" in client.roles:
            yield prober.run("parse", "parse", _VALID)
            yield prober.run("parse a syntax fault", "parse", _SYNTAX_FAULT)
        if "write" in client.roles:
            yield prober.run("write", "write", _VALID)
        if "state" in client.roles:
            yield from map(prober.state_part, client.state_parts)


class _Prober:
    def __init__(self, impl: Implementation, client: Client) -> None:
        self._impl, self._client = impl, client
        self._corpus = Corpus([BUILT_IN_CORPUS])
        self._runner = Runner(self._corpus, client)

    def validator(self) -> Iterator[Probe]:
        valid, capabilities = self._corpus.built_in_case(_VALID), self._client.capabilities
        yield self._verdict("valid file", valid)
        yield self._verdict("invalid file", self._corpus.built_in_case(_SYNTAX_FAULT))
        for capability, id in (("bytes", _NOT_UTF_8), ("cards", _NEEDS_CARDS)):
            case = self._corpus.built_in_case(id)
            if capability == "cards" and self._impl.level != "card":
                case = self._corpus.twin_of(case) or case  # it takes card facts, but does not claim to check them
            yield self._verdict(capability, case) if capability in capabilities else Probe(capability, "absent", [])
        if self._client.has_plain_replay:
            yield self._probe("replay", "state", valid, *self._runner.run("validate", valid))
        elif "state" not in self._client.roles:
            yield Probe("replay", "absent", [])

    def run(self, name: str, role: str, id: str) -> Probe:
        case = self._corpus.built_in_case(id)
        return self._probe(name, role, case, *self._runner.run(role, case))

    def state_part(self, part: str) -> Probe:
        case = self._corpus.built_in_case(_CASES_OF_PARTS[part])
        answer = self._client.replay(text_of(case))
        return self._probe(part, "state", case, answer, judge_state(state_pins(case, [part]), answer))

    def _verdict(self, name: str, case: Case) -> Probe:
        """With no twin and no replay, so that each fault fails one probe."""
        answer = ask(self._corpus, case.data, self._client, with_replay=False)
        return self._probe(name, "validate", case, answer, judge(case, answer))

    def _probe(self, name: str, role: str, case: Case, answer: Answer, outcome: Outcome) -> Probe:
        if outcome.status == "passed":
            return _probe_of_problems(name, answer.problems) if role == "validate" else Probe(name, "ok", [])
        reason = outcome.reason or ""
        fix = _FIXES_BY_KIND.get((self._impl.kind, reason), _FIXES[reason])
        if role != "validate" and reason in ("garbage", "crash"):
            fix = _ANSWER_FORMS[role]
        fix = fix.format(id=case.id, twin=case.twin, lines=spans(case.lines))
        if name in ("bytes", "cards", "replay", *STATE_PARTS):
            fix += f"; or leave {name} out of its capabilities"
        if reason == "declined":
            return Probe(name, "FAILED", [f"it declined {case.id}", f"fix: {fix}"])
        said = describe_answer(answer, outcome, self._impl.label)
        return Probe(name, "FAILED", [f"it {REASONS[reason]}", *said, f"fix: {fix}"])


def _probe_of_problems(name: str, problems: tuple[Problem, ...]) -> Probe:
    """A rejection passes with no line, so a misspelt key would otherwise go unseen."""
    if Problem() in problems:
        fix = "fix: name its keys or attributes line, check and message"
        return Probe(name, "FAILED", ["it gave a problem that has no line, no check and no message", fix])
    if problems and not any(problem.line for problem in problems):
        return Probe(name, "ok", ["its problems have no `line`, so where it finds a fault will not be tested"])
    return Probe(name, "ok", [])
