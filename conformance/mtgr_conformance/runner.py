"""One case against one implementation: case -> adapter -> answer -> judge -> outcome."""

from .adapters import Adapter
from .adapters.base import Cards
from .corpus import Case, Corpus
from .judge import Answer, Outcome, judge


def run_case(corpus: Corpus, case: Case, adapter: Adapter) -> tuple[Answer, Outcome]:
    if missing := [need for need in case.needs if need not in adapter.capabilities]:
        return Answer(), Outcome("skipped", f"needs the {' and '.join(missing)} capability")
    answer = ask(corpus, case.data, adapter)
    return answer, judge(case, answer)


def ask(corpus: Corpus, data: bytes, adapter: Adapter) -> Answer:
    return adapter.ask(data, _cards(corpus, data, adapter))


def send_ahead(corpus: Corpus, case: Case, adapter: Adapter) -> None:
    """Lets a server work on the next case while pytest reports on the last."""
    if adapter.works_ahead and adapter.capabilities.issuperset(case.needs):
        adapter.send_ahead(case.data, _cards(corpus, case.data, adapter))


def _cards(corpus: Corpus, data: bytes, adapter: Adapter) -> Cards:
    return corpus.cards.for_implementation(data) if "cards" in adapter.capabilities else []
