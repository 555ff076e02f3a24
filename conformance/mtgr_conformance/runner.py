"""Cases against one implementation: case -> request -> answer -> judge -> outcome."""

from collections.abc import Callable, Iterable
from functools import partial

from .client import Cards, Client
from .corpus import Case, Corpus
from .judge import Answer, Outcome, judge
from .replays import Frame
from .role_judges import (
    is_for_role,
    judge_parse,
    judge_state,
    judge_write,
    record_for_writer,
    state_pins,
    text_of,
)


class Runner:
    def __init__(self, corpus: Corpus, client: Client) -> None:
        self._corpus, self._client = corpus, client
        self._pins: dict[str, list[Frame]] = {}
        # By role and id. Many cases may share a twin, which has a test of its own too, and it is asked about once.
        self._valid_cases: dict[tuple[str, str], tuple[Answer, Outcome]] = {}

    def cases_for(self, role: str, cases: Iterable[Case]) -> list[Case]:
        return [case for case in cases if is_for_role(case, role) and (role != "state" or self._pins_of(case))]

    def run(self, role: str, case: Case) -> tuple[Answer, Outcome]:
        """After `rejected-twin`, the answer is the one about the twin."""
        if role == "write":
            answer = self._client.write(record_for_writer(case))
            return answer, judge_write(case, answer)
        if role == "state":
            answer = self._client.replay(text_of(case))
            return answer, judge_state(self._pins_of(case), answer)
        if case.expect == "valid":
            return self._run_valid(role, case)
        missing = [need for need in case.needs if need not in self._client.capabilities]
        if role == "validate" and missing:
            return Answer(), Outcome("skipped", f"needs the {' and '.join(missing)} capability")
        answer, judge_given_twin = self._ask(role, case)
        outcome = judge_given_twin(None)
        if outcome.status == "passed" and (twin := self._corpus.twin_of(case)):
            twin_answer, _ = self._run_valid(role, twin)
            if (outcome := judge_given_twin(twin_answer)).status != "passed":
                return twin_answer, outcome
        return answer, outcome

    def _run_valid(self, role: str, case: Case) -> tuple[Answer, Outcome]:
        if (role, case.id) not in self._valid_cases:
            answer, judge_given_twin = self._ask(role, case)
            self._valid_cases[role, case.id] = answer._replace(replay=None, record=None), judge_given_twin(None)
        return self._valid_cases[role, case.id]

    def _ask(self, role: str, case: Case) -> tuple[Answer, Callable[[Answer | None], Outcome]]:
        if role == "parse":
            answer = self._client.parse(text_of(case))
            return answer, partial(judge_parse, case, answer)
        answer = ask(self._corpus, case.data, self._client, with_replay=case.expect == "valid")
        return answer, partial(judge, case, answer)

    def _pins_of(self, case: Case) -> list[Frame]:
        if case.id not in self._pins:
            self._pins[case.id] = state_pins(case, self._client.state_parts)
        return self._pins[case.id]


def ask(corpus: Corpus, data: bytes, client: Client, with_replay: bool = True) -> Answer:
    """A validator's answer about any bytes."""
    cards: Cards = corpus.cards.for_implementation(data) if "cards" in client.capabilities else []
    return client.validate(data, cards, with_replay)
