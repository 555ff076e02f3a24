"""Asks an implementation about an example, and has the runner's judges grade the answer."""

from mtgr_conformance.client import Client
from mtgr_conformance.corpus import Corpus
from mtgr_conformance.judge import Answer, Outcome, judge
from mtgr_conformance.pins import pins_of
from mtgr_conformance.records import parsed
from mtgr_conformance.role_judges import judge_state
from mtgr_conformance.runner import ask

from .examples import Example


def grade(corpus: Corpus, client: Client, example: Example) -> tuple[Answer, Outcome]:
    """After `rejected-twin`, the answer is the one about the twin."""
    answer = ask(corpus, example.data, client, with_replay=not example.fault)
    outcome = judge(example, answer)
    if outcome.status != "passed":
        return answer, outcome
    if example.fault:
        twin = ask(corpus, Example.valid(example.game).data, client, with_replay=False)
        outcome = judge(example, answer, twin)
        return answer if outcome.status == "passed" else twin, outcome
    if "state" in client.roles:
        text = example.data.decode()
        answer = client.replay(text)
        outcome = judge_state(pins_of(parsed(text)["file"], example.replay, client.state_parts), answer)
    return answer, outcome
