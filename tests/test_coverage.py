"""`coverage` tells a weak corpus from a strong one."""

import json

import pytest

pytestmark = pytest.mark.usefixtures("frozen_corpus")

VALID = "0033/3-life/valid/dismember-pays-four-life"
INVALID = "0033/3-life/invalid/dismember-pays-half-the-life"
OPEN = "0033/3-life/undecided/open"
CATALOGUE = """\
format: 0.3.0
rules_edition: 2026-09-25
decisions:
- id: "0033"
  title: Split symbols
  cites: [107.4f]
  items:
  - folder: 3-life
    title: Life
    requirements:
    - {id: phyrexian-life-paid, level: decision, text: Life is paid., rules: [107.4f]}
"""
TAGS = "title: T\nwhy: W\nrequirements: [phyrexian-life-paid]\nrules: [107.4f]\n"


@pytest.fixture
def coverage(project):
    option = project.copy_cases(VALID, INVALID)
    project.write(f"cases/{VALID}.yaml", TAGS + "expect: valid")
    project.write(f"cases/{INVALID}.yaml", TAGS + f"expect: invalid\nlines: [31]\ntwin: {VALID}")
    project.write(f"cases/{OPEN}.yaml", TAGS + "expect: undecided\nquestion: May <b>life</b> be [paid](late)?")
    project.write(f"cases/{OPEN}.mtgr", "")

    def run(catalogue=CATALOGUE):
        project.write("cases/catalogue.yaml", catalogue)
        return project.cli("coverage", option)

    return run


def test_coverage_counts_and_lists_the_cases(project, coverage):
    done = coverage()
    assert done.returncode == 0
    assert "decision 0033 item 3 1 valid, 1 invalid, 1 undecided" in " ".join(done.output.split())
    reports = project.path / "reports"
    assert json.loads((reports / "coverage.json").read_bytes())["items"] == {
        "0033.3": {"phyrexian-life-paid": {"107.4f": {"valid": [VALID], "invalid": [INVALID], "undecided": [OPEN]}}}
    }


@pytest.mark.parametrize(
    ("catalogue", "subject"),
    [
        (CATALOGUE + "    - {id: more, level: card, text: M}", "requirement more"),
        (
            CATALOGUE + "  - {folder: 4-more, title: M, requirements: [{id: m, level: card, text: M}]}",
            "decision 0033 item 4",
        ),
        (CATALOGUE.replace("cites: [", "cites: [106.10, "), "CR 106.10, cited by 0033,"),
        (CATALOGUE.replace("rules: [", "rules: [119.4, "), "CR 119.4 under phyrexian-life-paid"),
    ],
    ids=["requirement", "item", "cited-rule", "requirements-rule"],
)
def test_coverage_fails_on_a_gap(project, coverage, catalogue, subject):
    done = coverage(catalogue)
    assert done.returncode == 1
    assert f"{subject} has no valid case\n{subject} has no invalid case\n" in done.output


def test_an_undecided_case_fills_no_gap(project, coverage):
    for path in project.path.glob(f"cases/{INVALID}.*"):
        path.unlink()
    done = coverage()
    assert done.returncode == 1
    assert "requirement phyrexian-life-paid has no invalid case" in done.output
    assert "has no valid case" not in done.output


def test_coverage_overwrites_no_file_of_the_users(project, coverage):
    mine = project.write("reports/coverage.json", "Mine")
    assert coverage().returncode == 2
    assert mine.read_bytes() == b"Mine"
