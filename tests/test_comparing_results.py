"""`mtgr-conformance report`."""

import json
import re

import jsonschema
import pytest

from adopter import CASES, CORE, DECISION, LENIENT, STRICT, UNDECIDED, VALID, results
from conftest import ROOT, Project
from mtgr_conformance.errors import UserError
from mtgr_conformance.reports.results import load_results

pytestmark = pytest.mark.usefixtures("frozen_corpus")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("saved"))
    project.write("lenient.py", LENIENT)
    project.write("strict.py", STRICT)
    project.pytest("--impl=lenient", "--impl=strict", project.copy_cases(*CASES), "--mtgr-report=report")
    return {name: results(project, name) for name in ("lenient", "strict")}


def test_two_versions_show_what_changed(project, saved):
    project.write("old.json", json.dumps(saved["lenient"]))
    project.write("new.json", json.dumps({**saved["strict"], "implementation": saved["lenient"]["implementation"]}))
    done = project.cli("report", "old.json", "new.json", "--output=site", project.copy_cases(*CASES))
    assert done.returncode == 0
    assert re.search(r"lenient \(run 1\) +lenient \(run 2\)", done.output)
    assert f"Newly failing: 1\n  {VALID}\n" in done.output
    assert "Newly passing: 0" in done.output  # it rejects their twin too
    assert f"disagree: 1\n  {UNDECIDED}\n" in done.output
    summary = (project.path / "site/summary.md").read_text("utf-8")
    assert f"## Newly failing in `lenient (run 2)`\n\n- `{VALID}`" in summary
    assert "another version of the corpus" not in (project.path / "site/index.html").read_text("utf-8")


def test_runs_on_a_changed_corpus_say_so(project, saved):
    project.write("a.json", json.dumps(saved["lenient"]))
    option = project.copy_cases(VALID)
    project.pytest("--impl=reference", option, "--mtgr-report=.")
    done = project.cli("report", "a.json", "reference.json", "--output=site", option)
    assert "different versions of the corpus" in done.output and "Newly passing: 0" in done.output
    assert "different versions of the corpus" in (project.path / "site/summary.md").read_text("utf-8")
    assert "another version of the corpus" in (project.path / "site/index.html").read_text("utf-8")


def test_a_fix_shows_as_newly_passing(project, saved):
    project.write("old.json", json.dumps(saved["strict"]))
    project.write("new.json", json.dumps(saved["lenient"]))
    assert f"Newly passing: 1\n  {VALID}\n" in project.cli("report", "old.json", "new.json").output


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"status": "failed"', '"status": "known-failure"', 0),
        ('"status": "failed"', '"status": "passed"', 0),
        ('"status": "passed"', '"status": "failed"', 1),
        ('"status": "passed"', '"status": "skipped"', 1),
        (VALID, "another/valid/case", 1),
    ],
)
def test_a_regression_can_fail_the_command(project, saved, old, new, code):
    project.write("old.json", json.dumps(saved["lenient"]))
    project.write("new.json", json.dumps(saved["lenient"]).replace(old, new))
    done = project.cli("report", "--fail-on-regression", "old.json", "new.json")
    assert done.returncode == code and (f"no longer pass: 1, such as {VALID}" in done.output) == bool(code)
    assert project.cli("report", "--fail-on-regression", "old.json").returncode == 2


def test_a_case_that_the_corpus_no_longer_has_is_no_regression(project, saved):
    project.write("old.json", json.dumps(saved["lenient"]))
    project.write("new.json", json.dumps(saved["lenient"]).replace(VALID, "valid/other").replace("sha256:", "sha256:0"))
    assert project.cli("report", "--fail-on-regression", "old.json", "new.json").returncode == 0


def test_a_crash_on_an_undecided_case_is_no_agreement(project, saved):
    project.write("a.json", json.dumps(saved["lenient"]))
    project.write("b.json", json.dumps(saved["strict"]).replace('"reason": "rejected"', '"reason": "crash"'))
    done = project.cli("report", "a.json", "b.json", "--output=site", project.copy_cases(*CASES))
    for text in (done.output, (project.path / "site/index.html").read_text("utf-8")):
        assert "No undecided case has two verdicts" in text and "strict gave no verdict on 1 (crash: 1)" in text


def version_1(project, **changes):
    saved = json.loads((ROOT / "tests/saved/0.1.0/results/mine.json").read_bytes())
    return saved, project.write("old.json", json.dumps(saved | changes))


def test_results_of_version_1_open_whole(project):
    saved, path = version_1(project)
    loaded = load_results(path)
    jsonschema.validate(loaded, json.loads((ROOT / "schemas/results.json").read_bytes()))
    assert loaded["outcomes"] == [{"role": "validate", **outcome} for outcome in saved["outcomes"]]
    assert all(loaded[key] == saved[key] for key in ("suite_version", "format_version", "corpus", "items"))
    output = project.cli("report", "old.json").output
    assert (
        "mine 1.0" in output
        and "validator: passes these cases at core; 1 failure at decision (custom corpus)" in output
    )


@pytest.mark.parametrize(("ran", "is_partial"), [(2214, False), (2213, True)])
def test_a_whole_run_at_core_in_version_1_is_not_partial(project, ran, is_partial):
    corpus = "sha256:afd4d182ff77ef55dd35c248553b6ebf4d4662e4e4c6363a601c3b45ceb6c6d0"
    _, path = version_1(
        project,
        corpus={"hash": corpus, "cases": 2763, "built_in": True},
        selection={"level": "core", "decisions": [], "rules": [], "partial": True, "interrupted": False},
        outcomes=[{"case": f"valid/{n}", "item": "0033.3", "level": "core", "status": "passed"} for n in range(ran)],
    )
    assert load_results(path)["selection"]["partial"] is is_partial


def test_one_outcome_twice_is_refused_in_version_1_too(project):
    saved, _ = version_1(project)
    _, path = version_1(project, outcomes=saved["outcomes"][:1] * 2)
    with pytest.raises(UserError, match="two-life has more than one outcome"):
        load_results(path)


def test_output_does_not_replace_a_site(project, saved):
    project.write("a.json", json.dumps(saved["lenient"]))
    page = project.write("site/index.html", "my site")
    assert project.cli("report", "a.json", "--output=site", project.copy_cases(VALID)).returncode == 2
    assert list(page.parent.iterdir()) == [page] and page.read_text() == "my site"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"outcomes": [', '"outcomes": \n]', "a.json:2: not JSON"),
        ('"results_version": 2', '"results_version": 3', "upgrade mtgr-conformance"),
        (CORE, DECISION, f"{DECISION} has more than one outcome"),
        ('"roles": {"validate"', '"roles": {"write"', "more validate outcomes than the run had tests"),
        ('"name": "lenient"', '"name": "../lenient"', "not a results file: implementation.name"),
        ('"status": "passed"', '"status": "fine"', "not a results file: outcomes."),
    ],
)
def test_a_file_that_is_not_results_is_refused(project, saved, old, new, message):
    project.write("a.json", json.dumps(saved["lenient"]).replace(old, new))
    done = project.cli("report", "a.json")
    assert done.returncode == 2 and message in done.output
