"""Each view gives each role a verdict, and says what was and was not tested."""

import html
import json
import re

import jsonschema
import pytest

from adopter import CASES, VALID, results
from conftest import ROOT, Project
from frozen import FROZEN
from mtgr_conformance.corpus import Selection, load_corpus
from mtgr_conformance.reports.folder import write_reports
from mtgr_conformance.reports.results import make_results
from mtgr_conformance.reports.terminal import comparison
from mtgr_conformance.roles.base import Profile
from mtgr_conformance.roles.converter import CONVERTER
from mtgr_conformance.roles.converter.outcomes import Place, Share, item_outcome

pytestmark = pytest.mark.usefixtures("frozen_corpus")

IMPLEMENTATIONS = {
    "core": "def validate(text): return reference.check(text, level='core')",
    "lineless": "def validate(text, cards): return [{'message': p.message} for p in reference.validate(text, cards)]",
    "no_cards": "def validate(text): return reference.validate(text)",
    "lenient": "def validate(text): return []",
    "no_symbols": "capabilities = ['write']\n"
    "def write(file): return None if ' symbol ' in (text := reference.write(file)) else text",
    "declines": "capabilities = ['write']\ndef write(file): return None",
    "pools": "capabilities = ['pools', 'life']\nreplay = reference.replay",
}


def views(project, name, folder="report"):
    """The badge, the summary, and the page less its cases."""
    badge, summary, page = (
        html.unescape((project.path / folder / file).read_text("utf-8"))
        for file in (f"{name}.svg", "summary.md", "index.html")
    )
    return badge, summary, page.partition('<section id="cases">')[0]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("verdicts"))
    others = sorted((FROZEN / "format/12-tapping/valid").glob("*.mtgr"))[:2]
    project.copy_cases(*CASES, *(f"format/12-tapping/valid/{path.stem}" for path in others))
    for name, source in IMPLEMENTATIONS.items():
        project.write(f"{name}.py", f"import mtgr_reference as reference\n{source}")
    impls = (f"--impl={name}" for name in ("reference", *IMPLEMENTATIONS))
    project.output = project.pytest(*impls, "--mtgr-corpus=cases", "--mtgr-report=report").output
    return project


@pytest.mark.parametrize(
    ("name", "role", "text", "untested"),
    [
        ("reference", "validate", "passes these cases at card", []),
        ("core", "validate", "passes these cases at core; 1 failure at decision", ["replay", "cards"]),
        ("no_cards", "validate", "passes these cases at decision", ["replay", "cards"]),
        ("lineless", "validate", "passes these cases at card", ["lines", "check numbers", "replay"]),
        ("lenient", "validate", "does not conform at core: 2 failures; 1 more at decision", ["replay", "cards"]),
        (
            "no_symbols",
            "write",
            "passes these cases at core where supported; 0033: not supported",
            ["1 declined record"],
        ),
        ("declines", "write", "no verdict: it declined 3 of 3 records; 0033: not supported", ["3 declined records"]),
        ("pools", "state", "passes these cases at core", ["trail, board, stack"]),
    ],
)
def test_every_view_has_the_verdict_and_what_was_not_tested(site, name, role, text, untested):
    verdict = results(site, name)["verdicts"][role]
    assert verdict["text"].startswith(text)
    assert [thing.partition(" (")[0] for thing in verdict["untested"]] == untested
    badge, *others = views(site, name)
    assert verdict["text"] in badge and ", ".join(untested) in badge
    assert ("not tested" in badge) == any(each["untested"] for each in results(site, name)["verdicts"].values())
    for view in (site.output, *others):
        assert all(words in view.replace("\\", "") for words in (verdict["text"], *verdict["untested"]))


def test_what_was_tested_is_said_too(site):
    for view in (site.output, *views(site, "pools")[1:]):
        assert "Tested: pools, life" in view and "Tested: verdicts, lines, check numbers" in view


def test_every_table_has_passes_and_declines_apart(site):
    output = site.cli("report", "report/no_symbols.json").output
    assert re.search(r"0033\.3 +writer +declined", output) and "2 passed, 0 failed, 1 declined" in output
    summary = views(site, "no_symbols")[1]
    assert "| ⚠️ declined |" in summary and "- **declined**: " in summary
    alone = site.pytest("--impl=no_symbols", "--mtgr-corpus=cases").output
    assert re.search(r"item +writer +failed +declined\n0033\.3 +0/1 +1 ", alone)


def test_each_numbered_check_has_a_row_with_its_cases_from_every_folder(site):
    output = site.cli("report", "report/lenient.json").output
    assert re.search(r"format\.10 +core +failed", output) and re.search(r"format\.11 +core +failed", output)
    for view in views(site, "lenient")[1:]:
        assert "Old values" in view and "Mana pools" in view


def test_a_whole_run_at_core_is_not_partial(site):
    done = site.pytest("--impl=core", "--mtgr-corpus=cases", "--mtgr-level=core", "--mtgr-report=at-core")
    assert results(site, "core", "at-core")["selection"]["partial"] is False
    for view in (done.output, *views(site, "core", "at-core")):
        assert (
            "passes these cases at core" in view and "level decision and card" in view and "partial" not in view.lower()
        )


def test_tests_that_never_ran_are_counted_and_leave_no_verdict(site):
    done = site.pytest("--impl=core", "--mtgr-corpus=cases", f"mtgr::core::{VALID}", "--mtgr-report=one")
    for view in (done.output, *views(site, "core", "one")):
        assert "no verdict" in view and "7 cases not run" in view and "conforms" not in view


@pytest.fixture(scope="module")
def corpus():
    return load_corpus()


def converter_report(project, corpus, private=False, level="decision"):
    items, shares = corpus.catalogue.items, [Share("lines inside gaps", 1, 8)]
    place = Place(3, "games/Ann-v-Bob.mtgr", 40, "phyrexian-life-paid", '"Ann" paid no life', '0:09 "Ann" pass')
    outcomes = [
        item_outcome(items["format.1"], "core", "passed", count=90, files=4, shares=shares),
        item_outcome(items["0006.1"], "card", "passed", count=7, files=2, shares=shares),
        item_outcome(items["0006.3"], "card", "skipped", "never-shown", advice="tap Ancient Ziggurat"),
        item_outcome(items["0033.3"], level, "failed", "breached", count=5, files=1, places=[place], private=private),
    ]
    saved = make_results(corpus, "games", Profile([CONVERTER]), Selection(), {"files": len(outcomes)}, outcomes)
    write_reports(project.path / "report", [saved], corpus)
    return "\n".join(comparison([saved]))


@pytest.mark.parametrize(
    ("level", "text"),
    [
        ("core", "does not conform at core: 1 failure"),
        ("decision", "does not conform at decision: 1 failure"),
        ("card", "does not conform at card: 1 failure"),
    ],
)
def test_a_converter_has_a_verdict_shares_and_advice(project, corpus, level, text):
    output = converter_report(project, corpus, level=level)
    jsonschema.validate(results(project, "games"), json.loads((ROOT / "schemas/results.json").read_bytes()))
    badge, *others = views(project, "games")
    assert f"converter: {text}" in badge and "1 item never shown" in badge
    for view in (output, *others):
        assert text in view and "inside gaps: 1 of 8 (12.5%)" in view and "0033.3: breached 5 times in 1 file" in view
    assert "tap Ancient Ziggurat" in others[0]


@pytest.mark.parametrize("private", [False, True])
def test_a_converters_reports_hold_no_name_or_line_unless_asked(project, corpus, private):
    converter_report(project, corpus, private)
    telling = {
        path.name for path in (project.path / "report").iterdir() if re.search(r"Ann\b", path.read_text("utf-8"))
    }
    assert telling == ({"games.json", "index.html", "summary.md"} if private else set())
