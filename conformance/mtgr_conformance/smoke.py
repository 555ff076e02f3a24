"""A quick test of an adapter, on a few cases that any working implementation gets right."""

from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from .adapters import open_adapter
from .config import Implementation
from .corpus import Corpus
from .excerpts import spans
from .explain import REASONS, describe_answer
from .files import BUILT_IN_CORPUS
from .runner import run_case

# What each probe is called, the capability that it needs, and its case.
_PROBES = (
    ("valid file", None, "0006/4-spending/valid/talisman-pays-for-mycospawn"),
    ("invalid file", None, "0006/3-adding/invalid/add-generic-number"),
    ("bytes", "bytes", "format/1-syntax/invalid/latin-1-byte-in-a-tag"),
    ("cards", "cards", "0033/5-always-written/invalid/hybrid-spell-announces-nothing"),
    ("replay", "replay", "0006/4-spending/valid/talisman-pays-for-mycospawn"),
)
_FIXES = {
    "rejected-valid": "return no problems for a valid file; `mtgr-conformance show {id}` prints this one",
    "accepted-invalid": "report a problem on line {lines}; `mtgr-conformance show {id}` says why",
    "wrong-reason": "report line {lines}, counting from 1 through the whole file, and the specification's check number",
    "wrong-replay": "give each frame the state just after its line, as docs/protocol.md defines it",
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


class Probe(NamedTuple):
    name: str
    status: str  # ok, FAILED or absent
    notes: list[str]


def smoke(impl: Implementation) -> Iterator[Probe]:
    corpus = Corpus([BUILT_IN_CORPUS])
    with closing(open_adapter(impl)) as adapter:
        declared = set(adapter.capabilities)
        yield Probe("start", "ok", [f"capabilities: {', '.join(sorted(declared)) or 'none'}"])
        for name, capability, id in _PROBES:
            if capability and capability not in declared:
                yield Probe(name, "absent", [])
                continue
            case = corpus.built_in_case(id)
            if capability == "cards" and impl.level != "card":
                case = corpus.twin_of(case) or case  # it takes card facts, but does not claim to check them
            adapter.capabilities = declared if capability == "replay" else declared - {"replay"}
            answer, outcome = run_case(corpus, case, adapter)
            if outcome.status == "passed":
                yield Probe(name, "ok", [])
                continue
            reason = outcome.reason or ""
            fix = _FIXES_BY_KIND.get((impl.kind, reason), _FIXES[reason])
            fix = _FIXES["wrong-replay"] if capability == "replay" and reason == "garbage" else fix
            fix = fix.format(id=case.id, lines=spans(case.lines))
            undeclare = f"; or leave {capability} out of its capabilities" if capability else ""
            said = describe_answer(answer, outcome.mismatches, impl.label)
            yield Probe(name, "FAILED", [f"it {REASONS[reason]}", *said, f"fix: {fix}{undeclare}"])
