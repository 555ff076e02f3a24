"""The viewer: its `replay` gives frames for a valid case, which must agree with the case's checkpoints."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

from mtgr_reference import FORMAT_VERSION

from ...adapters.base import Adapter, Breakdown, Rejection, Request
from ...corpus import Case, Corpus
from ..answers import MISMATCHES_KEPT, Answer, Outcome
from ..base import DEFAULT_ROLE, CaseRole, Probe
from ..client import Client, Operation
from ..probes import VALID_CASE, probe
from ..records import record_of, text_of
from ..tally import Results, counted
from ..verdicts import RoleResults, Verdict
from .boards import OPTIONAL_OF_PARTS
from .checkpoints import PARTS, checkpoints_in
from .frames import Frame, compare_replay
from .points import fields_compared, parts_in, unreported_point

REPLAY = Operation("replay", "text", "replay-answer", "replay", [None], lambda said: Answer(replay=said["replay"]))

_PLAIN_PARTS = ("pools", "life", "trail")  # what the capability `replay` stands for
_UNREPORTED = "does not report "  # how the reason for a skip begins
_BOARD_CASE = "format/7-keyframes/valid/card-returns-to-battlefield-tapped"  # for smoke
_REASONS = {"wrong-state": "showed the wrong state"}
_ANSWER_FORM = "return a list of frames, as docs/viewers.md defines them"
_FIXES = {
    "wrong-state": "give each frame the state just after its line, as docs/viewers.md defines it",
    "garbage": _ANSWER_FORM,
    "crash": _ANSWER_FORM,
}
_TRIAL_GAME = f"""\
[Mtgr "{FORMAT_VERSION}"]
[Event "?"]
[Site "?"]
[Date "2026.01.01"]
[Round "?"]
[Player1 "PlayerA"]
[Player2 "PlayerB"]
[Result "1-0"]
[Format "?"]
[Match "?"]
[Game "1"]
[Perspective "PlayerA"]

0:00 deck "PlayerA" unknown
0:00 pregame
0:00   keyframe
0:00     player "PlayerA" life 20 poison 0 library 60
0:00     player "PlayerB" life 20 poison 0 library 60
0:00   "PlayerB" concede
1-0
"""


class Viewer(CaseRole):
    name, title = "state", "viewer"
    capabilities, operation = PARTS, REPLAY
    reasons, fixes = _REASONS, _FIXES
    passed = "showed the right state"

    def is_played_by(self, capabilities: Collection[str]) -> bool:
        """A validator's plain replay is graded in the validator's own tests."""
        has_replay_alone = REPLAY.name in capabilities and DEFAULT_ROLE not in capabilities
        return has_replay_alone or super().is_played_by(capabilities)

    def takes(self, case: Case, capabilities: Collection[str]) -> bool:
        return case.has_record and bool(checkpoints_of(case, parts_of(capabilities)))

    def run(self, client: Client, corpus: Corpus, case: Case) -> tuple[Answer, Outcome]:
        parts = parts_of(client.capabilities)
        answer, outcome = _run(client, case, parts)
        checkpoints = checkpoints_of(case, parts)
        fields = fields_compared(checkpoints, answer.replay or [])
        if outcome.status == "passed" and (
            point := unreported_point(case, checkpoints_of(case, PARTS), parts_in(checkpoints) | fields)
        ):
            outcome = Outcome("skipped", f"{_UNREPORTED}{point}")
        return answer, outcome._replace(compared=tuple(sorted(fields)))

    def verdict(self, results: Results) -> Verdict:
        own, parts = RoleResults(results, self.name, self.title), results["implementation"]["state_parts"]
        missing = [part for part in PARTS if part not in parts]
        untested = [(", ".join(missing), f"it declares only {', '.join(parts)}")] if missing else []
        compared = {name for outcome in own.outcomes for name in outcome.get("compared", ())}
        if fields := [name for part in parts for name in OPTIONAL_OF_PARTS.get(part, ()) if name not in compared]:
            untested.append((", ".join(fields), "no test shows that it gives them"))
        skips = {reason: count for reason, count in own.skips.items() if reason.startswith(_UNREPORTED)}
        skipped = counted(sum(skips.values()), "skipped case"), "it does not report what they are about"
        own.own_skips = dict.fromkeys(skips, skipped)
        return own.verdict(own.level_met(), parts, untested)

    def smoke(self, client: Client, corpus: Corpus) -> Iterator[Probe]:
        for part in parts_of(client.capabilities):
            case = corpus.built_in_case(_BOARD_CASE if part == "board" else VALID_CASE)
            yield probe(self, client, part, case, _run(client, case, (part,)), is_optional=True)

    def exported(self, case: Case) -> dict[str, Any]:
        return {self.name: checkpoints_of(case)}

    def remarks(self, case: Case, outcome: Outcome) -> list[str]:
        is_wrong = any(mismatch.what == "stack" for mismatch in outcome.mismatches)
        return ["A frame's `stack` ends with the top object, though a file's snapshot begins with it."] * is_wrong


VIEWER = Viewer()


def parts_of(capabilities: Collection[str]) -> tuple[str, ...]:
    implied = _PLAIN_PARTS if REPLAY.name in capabilities else ()
    return tuple(part for part in PARTS if part in capabilities or part in implied)


@lru_cache(maxsize=4096)  # they choose a viewer's cases, and later judge its answers; the bound is above the corpus
def checkpoints_of(case: Case, parts: tuple[str, ...] = PARTS) -> list[Frame]:
    """Of a valid case."""
    return checkpoints_in(record_of(case), case.replay, parts)


def ask(client: Client, text: str) -> Answer:
    return client.ask(REPLAY, client.request(REPLAY, text, lines=text.count("\n")))


def judge(checkpoints: list[Frame], answer: Answer) -> Outcome:
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    mismatches = tuple(dict.fromkeys(compare_replay(checkpoints, answer.replay or [])))[:MISMATCHES_KEPT]
    return Outcome("failed", "wrong-state", mismatches) if mismatches else Outcome("passed")


def _run(client: Client, case: Case, parts: tuple[str, ...]) -> tuple[Answer, Outcome]:
    answer = ask(client, text_of(case))
    return answer, judge(checkpoints_of(case, parts), answer)


def replays_text(adapter: Adapter) -> bool:
    """A function that is only called replay may be anything: the public parser's takes a parsed game."""
    try:
        return isinstance(adapter.send(Request(REPLAY.name, REPLAY.field, _TRIAL_GAME, shape=REPLAY.shape)).value, list)
    except (Breakdown, Rejection):
        return False
