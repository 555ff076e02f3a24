"""The validator: it is given every case, and must find a problem in exactly the invalid ones."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, Protocol

from ..adapters.base import Breakdown, Request, enforce
from ..corpus import Case, Corpus
from . import viewer
from .answers import Answer, Outcome, Problem
from .base import DEFAULT_ROLE, CaseRole, Probe
from .client import PROBLEMS, Client, Message, Operation, read_problems
from .probes import SYNTAX_FAULT_CASE, VALID_CASE, probe
from .tally import Results, SavedOutcome, counted
from .verdicts import RoleResults, Untested, Verdict
from .viewer.frames import Frame, compare_replay


def _read(message: Message) -> Answer:
    return Answer(read_problems(message), replay=message.get("replay"))


VALIDATE = Operation(DEFAULT_ROLE, "text", "answer", "problems", PROBLEMS, _read, can_reject=True)
VALIDATE_BYTES = "validate_bytes"
FUNCTIONS = (VALIDATE.name, VALIDATE_BYTES)  # a module may have either, or both
OPTIONAL_CAPABILITIES = ("bytes", "cards", viewer.REPLAY.name)

_NEEDS = "needs the "  # how the reason begins, for a skip that a missing capability explains
_FEW = 3  # lines or check numbers, for one fault
_MESSAGES_SHOWN = 3
_SMOKE_CASES = {
    "bytes": "format/1-syntax/invalid/latin-1-byte-in-a-tag",
    "cards": "0033/5-always-written/invalid/hybrid-spell-announces-nothing",
}
_REASONS = {
    "accepted-invalid": "accepted an invalid file",
    "rejected-valid": "rejected a valid file",
    "wrong-reason": "rejected the file, but for the wrong reason",
    "wrong-replay": "accepted the file, but replayed it wrongly",
    "rejected-twin": "rejected the file, but did not accept its valid twin",
}
_FIXES = {
    "wrong-reason": "report line {lines}, counting from 1 through the whole file, and the specification's check number",
    "wrong-replay": viewer.VIEWER.fixes["wrong-state"],
    "crash": "answer with problems, in place of raising or exiting",
    "python crash": "if this is how it rejects a file, name the exception under `rejects` in the config",
    "cmd crash": "if this is how it rejects a file, set `pattern` or `reject-exit-codes` in the config",
    "server crash": "answer each request with its problems, and keep running until standard input closes",
    "garbage": "return a list of problems, each with a line, check or message",
    "python garbage": "return a list of problems; if it rejects by raising, set `rejects` in the config",
    "cmd garbage": 'print {{"problems": [...]}} alone, or set `pattern` or `reject-exit-codes` in the config',
    "server garbage": 'answer {{"id": ..., "problems": [...]}} on one line, and log to standard error',
}


class Validator(CaseRole):
    name, title = DEFAULT_ROLE, "validator"
    has_levels = True
    capabilities, operation = (name,), VALIDATE
    reasons, fixes = _REASONS, _FIXES
    passed = "accepted the file"

    def takes(self, case: Case, capabilities: Collection[str]) -> bool:
        return True

    def run(self, client: Client, corpus: Corpus, case: Case) -> tuple[Answer, Outcome]:
        missing = [need for need in case.needs if need not in client.capabilities]
        if missing and case.expect != "valid":
            return Answer(), Outcome("skipped", f"{_NEEDS}{' and '.join(missing)} capability")
        answer = ask(client, corpus, case.data, with_replay=case.expect == "valid")
        return answer, judge(case, answer)

    def verdict(self, results: Results) -> Verdict:
        own = RoleResults(results, self.name, self.title)
        for reason, count in own.skips.items():
            if reason.startswith(_NEEDS):
                needed = reason.removeprefix(_NEEDS).removesuffix(" capability")
                own.own_skips[reason] = needed, f"{count:,} skipped: {reason}"
        implementation, (details, details_missing) = results["implementation"], _details_tested(own.outcomes)
        tested = ["verdicts", *details]
        tested += [name for name in ("bytes", "cards") if name in implementation["capabilities"]]
        untested = [*own.higher_levels(), *details_missing]
        if not implementation["state_parts"]:
            untested.append(("replay", "it gives none"))
        elif viewer.VIEWER.name not in results["roles"]:
            tested.append(f"replay ({', '.join(implementation['state_parts'])})")
        # A valid case counts as `core`, but the rule that rejects it may be of any level.
        if rejected := [outcome for outcome in own.outcomes if outcome.get("reason") == "rejected-valid"]:
            verdict = own.verdict(None, tested, untested, why_not=f"it rejected {counted(len(rejected), 'valid file')}")
            return verdict._replace(remarks=[f"Every level must accept them. It said: {_commonest_messages(rejected)}"])
        return own.verdict(own.level_met(is_unmet=_needs_cards), tested, untested)

    def smoke(self, client: Client, corpus: Corpus) -> Iterator[Probe]:
        valid = corpus.built_in_case(VALID_CASE)
        yield self._probe(client, corpus, "valid file", valid)
        yield self._probe(client, corpus, "invalid file", corpus.built_in_case(SYNTAX_FAULT_CASE))
        for name, id in _SMOKE_CASES.items():
            case = corpus.built_in_case(id)
            if name == "cards" and client.impl.level != "card":
                case = corpus.twin_of(case) or case  # it takes card facts, but does not claim to check them
            yield self._probe(client, corpus, name, case) if name in client.capabilities else Probe(name, "absent")
        if _has_plain_replay(client):
            answer, outcome = self.run(client, corpus, valid)
            role = viewer.VIEWER if answer.breakdown else self
            yield probe(role, client, "replay", valid, (answer, outcome), is_optional=True)
        elif not viewer.VIEWER.is_played_by(client.capabilities):
            yield Probe("replay", "absent")

    def _probe(self, client: Client, corpus: Corpus, name: str, case: Case) -> Probe:
        """With no replay, so that each fault fails one probe."""
        answer = ask(client, corpus, case.data, with_replay=False)
        found = probe(self, client, name, case, (answer, judge(case, answer)), is_optional=name in _SMOKE_CASES)
        if found.status == "ok" and Problem() in answer.problems:  # or a misspelt key would go unseen
            fix = "fix: name its keys or attributes line, check and message"
            return Probe(name, "FAILED", ["it gave a problem that has no line, no check and no message", fix])
        if found.status == "ok" and answer.problems and not any(problem.line for problem in answer.problems):
            return Probe(name, "ok", ["its problems have no `line`, so where it finds a fault will not be tested"])
        return found


VALIDATOR = Validator()


def ask(client: Client, corpus: Corpus, data: bytes, with_replay: bool = True) -> Answer:
    """About any bytes. An acceptance comes with the validator's plain replay, if it has one."""

    def as_problems(returned: Any) -> Any:
        """A parser that rejects by raising usually returns the game, which is no list of problems."""
        return [] if returned is None or (client.impl.rejects and not _is_problem_list(returned)) else returned

    answer = client.ask(VALIDATE, _request(client, corpus, data), as_problems if client.impl.kind == "python" else None)
    if answer.problems or answer.breakdown or not (with_replay and _has_plain_replay(client)):
        return answer._replace(replay=None)
    if client.functions:
        replayed = viewer.ask(client, data.decode("utf-8", "surrogateescape"))
        return replayed._replace(stderr=answer.stderr + replayed.stderr, in_replay=True)
    try:  # a program's replay is part of its answer
        if answer.replay is None:
            raise Breakdown("garbage", "it declares the replay capability, but accepted the file with no replay")
        enforce(viewer.REPLAY.schema, {"replay": answer.replay})
    except Breakdown as breakdown:
        return Answer(breakdown=breakdown.name, detail=breakdown.detail, stderr=answer.stderr, in_replay=True)
    return answer


def _request(client: Client, corpus: Corpus, data: bytes) -> Request:
    text = data.decode("utf-8", "surrogateescape")
    is_text = text.isascii() or data.decode("utf-8", "replace") == text
    request = client.request(VALIDATE, text)
    if VALIDATE_BYTES in client.functions and not (is_text and VALIDATE.name in client.functions):
        request = request._replace(op=VALIDATE_BYTES, subject=data)
    elif not is_text and not client.functions:
        request = request._replace(field="bytes", subject=data)
    if "cards" not in client.adapter.takes(request.op):
        return request
    cards = corpus.cards.for_implementation(data) if "cards" in client.capabilities else []
    return request._replace(extras={"cards": cards})


def _has_plain_replay(client: Client) -> bool:
    """It is graded in the validator's own tests."""
    return viewer.REPLAY.name in client.capabilities and not viewer.VIEWER.is_played_by(client.capabilities)


def _is_problem_list(returned: Any) -> bool:
    return isinstance(returned, list) and all(isinstance(entry, dict) and "message" in entry for entry in returned)


class Expectation(Protocol):
    """What the judge needs of a case. The fuzzer's games have it too, and no files."""

    @property
    def expect(self) -> str: ...
    @property
    def lines(self) -> Sequence[int]: ...
    @property
    def acceptable_checks(self) -> Sequence[int]: ...
    @property
    def replay(self) -> list[Frame]: ...


def judge(case: Expectation, answer: Answer) -> Outcome:
    if case.expect == "undecided":
        return Outcome("undecided", answer.breakdown or ("rejected" if answer.problems else "accepted"))
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    if case.expect == "invalid":
        if not answer.problems:
            return Outcome("failed", "accepted-invalid")
        return _judge_reason(case, answer.problems)
    if answer.problems:
        return Outcome("failed", "rejected-valid")
    if answer.replay is not None and (mismatches := compare_replay(case.replay, answer.replay)):
        return Outcome("failed", "wrong-replay", mismatches)
    return Outcome("passed")


def _judge_reason(case: Expectation, problems: tuple[Problem, ...]) -> Outcome:
    """One fault may cause many problems, so one that fits is enough. But to blame everything is to show nothing."""
    lines, checks = set(case.lines), set(case.acceptable_checks)
    blamed = [problem.line for problem in problems if problem.line]
    on_the_line = [problem for problem in problems if not blamed or problem.line in lines]
    if not any(not checks or problem.check is None or problem.check in checks for problem in on_the_line):
        return Outcome("failed", "wrong-reason")
    named = {problem.check for problem in on_the_line if problem.check}
    is_vague = {
        "line": len(set(blamed)) > _FEW and blamed[0] not in lines,  # what follows from a fault comes after it
        "check": checks and named and (len(named) > _FEW or not named & checks),
    }
    return Outcome("passed", vague=tuple(field for field in is_vague if is_vague[field]))


def _needs_cards(outcome: SavedOutcome) -> bool:
    """To conform at `card`, it must take the cases that need card facts."""
    reason: str = outcome.get("reason", "")
    return reason.startswith(_NEEDS) and "cards" in reason


def _details_tested(outcomes: list[SavedOutcome]) -> tuple[list[str], list[Untested]]:
    """What was tested and what was not, as the judge takes a missing or vague line or check number on trust."""
    rejections = [outcome for outcome in outcomes if outcome["status"] == "passed" and "problems" in outcome]
    at_core = [outcome for outcome in rejections if outcome["level"] == "core"]
    tested, untested = [], []
    for field, name, judged in (("line", "lines", rejections), ("check", "check numbers", at_core)):
        given = [outcome for outcome in judged if any(problem.get(field) for problem in outcome["problems"])]
        exact = sum(field not in outcome.get("vague", ()) for outcome in given)
        is_tested = 2 * exact > len(judged)
        if is_tested:
            tested.append(name)
        if exact < len(judged):
            why = f"they single out the fault in {exact:,} of {len(judged):,} rejections" if given else "it gives none"
            untested.append((f"some {name}" if is_tested else name, why))
    return tested, untested


def _commonest_messages(failures: list[SavedOutcome]) -> str:
    counts = Counter(failure.get("cause") for failure in failures).most_common()
    said = [f"{message or 'no message'} ({counted(count, 'file')})" for message, count in counts]
    rest = len(said) - _MESSAGES_SHOWN
    return "; ".join(said[:_MESSAGES_SHOWN]) + (f"; and {counted(rest, 'other message')}" if rest > 0 else "")
