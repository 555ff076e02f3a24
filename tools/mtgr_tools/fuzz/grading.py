"""Asks an implementation about an example, and has the runner's judges grade the answer."""

from mtgr_conformance.corpus import Corpus
from mtgr_conformance.roles import validator, viewer
from mtgr_conformance.roles.answers import Answer, Outcome, judge_twin
from mtgr_conformance.roles.client import Client
from mtgr_conformance.roles.records import parsed
from mtgr_conformance.roles.viewer.checkpoints import checkpoints_in

from .examples import Example


def grade(corpus: Corpus, client: Client, example: Example) -> tuple[Answer, Outcome]:
    """After `rejected-twin`, the answer is the one about the twin."""
    answer = validator.ask(client, corpus, example.data, with_replay=not example.fault)
    outcome = validator.judge(example, answer)
    if outcome.status != "passed":
        return answer, outcome
    if example.fault:
        twin = validator.ask(client, corpus, Example.valid(example.game).data, with_replay=False)
        outcome = judge_twin(twin)
        return answer if outcome.status == "passed" else twin, outcome
    if viewer.VIEWER.is_played_by(client.capabilities):
        text = example.data.decode()
        answer = viewer.ask(client, text)
        checkpoints = checkpoints_in(parsed(text)["file"], example.replay, viewer.parts_of(client.capabilities))
        outcome = viewer.judge(checkpoints, answer)
    return answer, outcome
