"""A converter's verdict says no more than its files showed."""

import json

import pytest

from conftest import ROOT
from mtgr_conformance.config.settings import Implementation
from mtgr_conformance.corpus import Corpus, Selection
from mtgr_conformance.reports.results import make_results, verdicts
from mtgr_conformance.roles.converter.suite import ConverterSuite
from test_converters import ADD, BLUE_MOUNTAIN, BOLT, CAST, GAP, PASS, PAY, TAP, game

MANA = [
    "0006/4-spending/valid/talisman-pays-for-mycospawn",
    "0006/4-spending/valid/whole-game-channel-fireball",
    "format/11-pools/valid/every-type-added-and-lost",
]
SYMBOLS = ["0033/2-cost-values/valid/dismember-with-life-under-both", "0033/3-life/valid/dismember-pays-four-life"]
NEW_CARD = game(CAST, *TAP, ADD, PAY, PASS).replace("Lightning Bolt", "Bolt of Next Year")
FROM_NOWHERE = '"PlayerA" add {R} by ?'


def texts(*ids):
    return [(ROOT / f"corpus/{id}.mtgr").read_text("utf-8") for id in ids]


def write(project, games):
    for number, text in enumerate(games):
        project.write(f"games/{number:02}.mtgr", text)


@pytest.fixture(scope="module")
def corpus():
    return Corpus()


@pytest.fixture
def results_of(project, corpus):
    def results(games):
        write(project, games)
        suite = ConverterSuite(corpus, Implementation("mine", "mine", "files:games", project.path), Selection())
        outcomes = [suite.run(test).outcome for test in suite.tests]
        return make_results(corpus, "mine", suite.profile, Selection(), {"files": len(outcomes)}, outcomes)

    return results


def failures(results):
    return {outcome["item"]: outcome for outcome in results["outcomes"] if outcome["status"] == "failed"}


@pytest.mark.parametrize(
    ("games", "level", "decisions", "is_green"),
    [
        (texts(*MANA, *SYMBOLS), "card", ["conforms", "conforms"], True),
        ([*texts(*MANA, *SYMBOLS), *[NEW_CARD] * 9], "decision", ["conforms at decision"] * 2, True),
        (texts(*MANA), "core", ["conforms", "never shown"], False),
        (texts(*MANA[:2], SYMBOLS[1]), "core", ["6 of 7 items shown", "4 of 5 items shown"], False),
        ([game(*TAP, ADD, PASS)], None, ["3 of 7 items shown", "never shown"], False),
        ([game(GAP, CAST, *TAP, ADD, PAY, PASS)], None, ["never shown"] * 2, False),
        (
            [text.replace("]\n\n", ']\n[Partial "mana costs"]\n\n') for text in texts(*MANA)],
            None,
            ["waived"] * 2,
            False,
        ),
    ],
    ids=["all", "few-judged", "one-decision", "some-items", "trivial", "all-gap", "all-waived"],
)
def test_only_what_is_shown_conforms(results_of, games, level, decisions, is_green):
    [verdict] = verdicts(results_of(games))
    assert (verdict.conforms_at, list(verdict.decisions.values())) == (level, decisions)
    assert verdict.tone == ("passed" if is_green else "skipped")


def test_results_of_the_last_release_do_not_reach_card(results_of):
    shares = json.loads((ROOT / "tests/saved/0.2.0/results/converter.json").read_bytes())["shares"]
    [verdict] = verdicts(results_of(texts(*MANA, *SYMBOLS)) | {"shares": shares})
    assert verdict.text == "conforms at decision"
    assert verdict.untested["level card"] == "the results do not say how many mana abilities were judged"


def test_what_was_not_judged_is_explained_and_newer_cards_mend_it(project):
    write(project, [BOLT, NEW_CARD, NEW_CARD])
    done = project.pytest("--impl=files:games", "mtgr::converter::files::0006.4")
    assert "judged 33% of casts" in done.output
    assert "2 of the casts, as the card facts lack a card, or a face of one (Bolt of Next Year)" in done.output

    card = {"name": "Bolt of Next Year", "mana_cost": "{1}{R}", "type_line": "Instant", "oracle_text": "Scry 1."}
    project.write("cards.json", json.dumps([card]))
    done = project.pytest("--impl=files:games", "mtgr::converter::files::0006.4", "--mtgr-cards=cards.json")
    assert "0006.4 first fails at file 2" in done.output and "judged 100% of casts" in done.output
    project.write("cards.json", "[")
    project.write("mtgr-conformance.toml", '[impl.mine]\nadapter = "files:games"\ncards = "cards.json"')
    done = project.pytest("mtgr::mine::files::0006.4")
    assert (done.returncode, "cards.json:1: not a Scryfall bulk file" in done.output) == (4, True)


def test_a_token_that_is_named_after_a_player_is_not_published(results_of):
    def tapping(name):
        token = f'new token #4 "{name}" owner "PlayerA" in battlefield types artifact by ?'
        return game(token, f'new ability #5 mana of #4 "{name}" ? controller "PlayerA"', ADD.replace("#4", "#5"), PASS)

    [reason] = results_of([tapping("Idol"), tapping("Idol of playera")])["shares"][-1]["reasons"]
    assert (reason["count"], reason["cards"]) == (2, {"Idol": 1})


@pytest.mark.parametrize(
    ("games", "fails"),
    [
        ([*[BOLT] * 4, game(*[FROM_NOWHERE] * 3)], True),
        ([game(*TAP, ADD, *[FROM_NOWHERE] * 3)], True),
        ([game(FROM_NOWHERE)] * 3, True),
        ([game(FROM_NOWHERE)] * 3 + [BOLT] * 3, False),
        ([game(FROM_NOWHERE.replace("{R}", "{R}" * 9))], False),
        ([game(*[FROM_NOWHERE] * 3, Partial="mana")], False),
        ([game(GAP, *[FROM_NOWHERE] * 3)], False),
        ([game(*TAP, ADD, *['"PlayerA" lose-mana {R} by ?', FROM_NOWHERE] * 4)], False),
    ],
    ids=["one-game", "mostly", "every-game", "some-short-games", "one-line", "waived", "in-a-gap", "added-again"],
)
def test_mana_from_nowhere_needs_its_waiver(results_of, games, fails):
    found = {item: '[Partial "mana"]' in failure["advice"] for item, failure in failures(results_of(games)).items()}
    assert found == ({"0006.3": True} if fails else {})


def test_a_header_above_the_game_is_one_fault(results_of):
    [failure] = failures(results_of([f"---\nsource: tests/games.rs\n\n---\n{BOLT}"])).values()
    assert failure["count"] == 1 and failure["advice"].startswith("the file has text above its first tag")


def test_a_failure_has_its_requirement_in_words_and_says_how_to_find_the_file(project):
    write(project, [BLUE_MOUNTAIN])
    options = ["--junitxml=junit.xml", "--mtgr-report=report"]
    done = project.pytest("--impl=files:games", "mtgr::converter::files::0006.3", *options)
    assert "mtgr-conformance show add-matches-text" in done.output
    for name in ("junit.xml", "report/converter.json", "report/summary.md"):
        text = (project.path / name).read_text("utf-8")
        assert "An ability adds what its text allows" in text and "sorted order of their paths" in text
