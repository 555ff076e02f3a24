"""The corpus may grow, but not fall below these minimums."""

import re
from collections import Counter

import pytest

from mtgr_conformance.corpus import load_corpus


@pytest.fixture(scope="module")
def corpus():
    return load_corpus()


@pytest.fixture
def written(corpus):
    return [case for case in corpus.cases.values() if not case.generated and case.item.decision != "format"]


def test_there_are_enough_cases_of_each_kind(corpus, written):
    assert len(corpus.cases) >= 850
    assert len(written) >= 300
    assert sum(id.startswith("format/") for id in corpus.cases) >= 250


def test_each_of_the_twelve_items_has_ten_written_cases_of_each_verdict_and_some_at_core(written):
    items = [f"0006.{number}" for number in range(1, 8)] + [f"0033.{number}" for number in range(1, 6)]
    counts = Counter((case.item.id, case.expect) for case in written)
    assert [(item, verdict) for item in items for verdict in ("valid", "invalid") if counts[item, verdict] < 10] == []
    assert {case.item.id for case in written if case.expect == "invalid" and case.level == "core"} >= set(items)


def test_each_numbered_check_has_an_invalid_case(corpus):
    assert {case.check for case in corpus.cases.values()} >= set(range(1, 20))


def test_35_symbols_meet_8_payments_in_the_generated_cases(corpus):
    generated = [case for case in corpus.cases.values() if case.generated and case.item.decision == "0033"]
    pairs = {re.search(r"choose symbol (\S+) (\S+)", case.text).groups() for case in generated}
    assert (len({symbol for symbol, _ in pairs}), len({payment for _, payment in pairs}), len(pairs)) == (35, 8, 280)


def test_the_decisions_own_examples_are_there(corpus):
    names = {case.path.stem for case in corpus.cases.values() if case.expect == "valid"}
    assert names >= {
        "talisman-pays-for-mycospawn",
        *(f"dismember-with-{payment}-under-{tax}" for payment in ("life", "mana") for tax in ("thalia", "trinisphere")),
    }


def test_some_cases_are_whole_games_and_some_come_from_bug_reports(written):
    assert sum(b"rule:opening-hand" in case.data and b"incomplete" not in case.data for case in written) >= 2
    assert len({case.report for case in written if case.report}) >= 20
