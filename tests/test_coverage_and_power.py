"""`coverage` and `power` tell a weak corpus from a strong one."""

import json

import pytest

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


def test_coverage_writes_the_matrix_and_the_questions(project, coverage):
    assert coverage().returncode == 0
    reports = project.path / "reports"
    assert json.loads((reports / "coverage.json").read_bytes())["items"] == {
        "0033.3": {"phyrexian-life-paid": {"107.4f": {"valid": [VALID], "invalid": [INVALID], "undecided": [OPEN]}}}
    }
    assert "| 107.4f | 1 | 1 | 1 |" in (reports / "coverage.md").read_text("utf-8")
    question = (reports / "questions.md").read_text("utf-8").splitlines()[-1]
    assert question.startswith("- May ")
    assert question.endswith(f"(`{OPEN}`)")
    assert "<b>" not in question
    assert "[paid](late)" not in question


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
def test_coverage_fails_on_a_gap(coverage, catalogue, subject):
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
    mine = project.write("reports/coverage.md", "Mine")
    assert coverage().returncode == 2
    assert mine.read_bytes() == b"Mine"


def test_power_fails_a_weak_corpus_and_names_what_it_misses(project):
    done = project.cli("power", project.copy_cases(VALID, INVALID), "--output=out")
    assert done.returncode == 1, done.output
    assert "requirement switched off: 1 of " in done.output
    report = (project.path / "out/power.md").read_text("utf-8")
    assert f"| requirement switched off | phyrexian-life-paid | `{INVALID}` |" in report
    assert "| requirement switched off | pay-cause | **not caught** |" in report


def test_power_measures_nothing_with_a_case_that_the_reference_fails(project):
    option = project.copy_cases(VALID)
    project.write(f"cases/{VALID}.mtgr", "nonsense\n")
    done = project.cli("power", option)
    assert done.returncode == 2
    assert f"the reference itself fails {VALID}" in done.output


def test_mutants_are_sorted_by_what_the_corpus_sees_of_them(project):
    done = project.cli("power", project.copy_cases(VALID, INVALID), "--only=decisions/windows.py", "--output=out")
    assert done.returncode == 1, done.output
    assert done.output.startswith("decisions/windows.py: ")
    report = (project.path / "out/mutants-partial.md").read_text("utf-8")
    unexplained = report.partition("### Others")[2]
    assert "self.announced_life += 3 *" not in report  # the valid case would be short of life
    assert "`mana_paid = 1`" not in report
    assert "first_damage: int | None" not in unexplained  # listed as changing nothing
    assert "max(statement.old - statement.new, 1)" in unexplained  # neither case gains life
