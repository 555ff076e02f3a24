"""`mtgr-conformance report`."""

import json

import pytest

from adopter import CASES, CORE, DECISION, LENIENT, STRICT, UNDECIDED, VALID, results
from conftest import Project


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
    assert "lenient (run 1)  lenient (run 2)" in done.output
    assert f"Newly failing: 1\n  {VALID}\n" in done.output
    assert f"Newly passing: 2\n  {DECISION}\n  {CORE}\n" in done.output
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


def test_output_does_not_replace_a_site(project, saved):
    project.write("a.json", json.dumps(saved["lenient"]))
    page = project.write("site/index.html", "my site")
    assert project.cli("report", "a.json", "--output=site", project.copy_cases(VALID)).returncode == 2
    assert list(page.parent.iterdir()) == [page] and page.read_text() == "my site"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"outcomes": [', '"outcomes": \n]', "a.json:2: not JSON"),
        ('"results_version": 1', '"results_version": 2', "upgrade mtgr-conformance"),
        ('"name": "lenient"', '"name": "../lenient"', "not a results file: implementation.name"),
        ('"status": "passed"', '"status": "fine"', "not a results file: outcomes."),
    ],
)
def test_a_file_that_is_not_results_is_refused(project, saved, old, new, message):
    project.write("a.json", json.dumps(saved["lenient"]).replace(old, new))
    done = project.cli("report", "a.json")
    assert done.returncode == 2 and message in done.output
