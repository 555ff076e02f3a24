"""One case against one implementation: case -> adapter -> answer -> judge -> outcome."""

from .adapters import Adapter
from .corpus import Case, Corpus
from .judge import Answer, Outcome, judge


def run_case(corpus: Corpus, case: Case, adapter: Adapter) -> tuple[Answer, Outcome]:
    if missing := [need for need in case.needs if need not in adapter.capabilities]:
        return Answer(), Outcome("skipped", f"needs the {' and '.join(missing)} capability")
    answer = ask(corpus, case.data, adapter)
    return answer, judge(case, answer)


def ask(corpus: Corpus, data: bytes, adapter: Adapter) -> Answer:
    return adapter.ask(data, corpus.cards.for_implementation(data) if "cards" in adapter.capabilities else [])
