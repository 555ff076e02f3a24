"""Cases may be ahead of the reference."""

import json

import pytest

from frozen import FROZEN
from guide import FOLDER, blocks, edit, succeeds

pytestmark = pytest.mark.usefixtures("frozen_corpus")

CATALOGUE = (FROZEN / "catalogue.yaml").read_bytes()
VALID = "0033/3-life/valid/dismember-pays-four-life"
INVALID = "0033/3-life/invalid/dismember-pays-half-the-life"


def test_cases_ahead_of_the_reference_pass_lint_and_grade_others(project):
    entry, lines = blocks("Add a decision or a requirement")
    valid, invalid = "0099/1-cause/valid/bears-are-goaded", "0099/1-cause/invalid/player-goads"
    good, bad = lines.splitlines()
    project.write("cases/catalogue.yaml", CATALOGUE + entry.encode())
    project.write("cases/cr-numbers.txt", (FROZEN / "cr-numbers.txt").read_bytes() + b"609.1\n")
    succeeds(project.cli("new", valid, "Grizzly Bears", "--title=Goaded", "--why=It may be.", FOLDER))
    edit(
        project,
        f"cases/{valid}.mtgr",
        '0:00     incomplete "the record stops',
        f'{good}\n0:00     incomplete "it stops',
    )
    edit(project, f"cases/{valid}.yaml", "# replay:", "replay: [{line: 27, life: {PlayerA: 20}}]")
    succeeds(project.cli("new", invalid, f"--twin={valid}", "--title=By a player", "--why=It may not be.", FOLDER))
    edit(project, f"cases/{invalid}.mtgr", good, bad)
    assert "give the lines" in project.cli("lint", FOLDER).output
    edit(project, f"cases/{invalid}.yaml", "lines: [1]", "lines: [27]")
    assert "0 faults" in succeeds(project.cli("lint", FOLDER))

    project.write("lax.py", "def validate(text):\n    return []\n")
    project.write("strict.py", "def validate(text):\n    return [{'message': 'no'}] if ';invalid' in text else []\n")
    assert "accepted-invalid" in project.pytest("--impl=lax", FOLDER).output
    assert "2 passed" in succeeds(project.pytest("--impl=strict", FOLDER))
    assert "1 ahead of the reference" in succeeds(project.pytest("--impl=reference", FOLDER))

    edit(project, f"cases/{invalid}.yaml", "ahead: true\n", "")
    assert "give the case `ahead: true`" in project.cli("lint", FOLDER).output


def test_lint_says_when_the_reference_has_caught_up_and_checks_the_case_again(project):
    project.copy_cases(VALID, INVALID)
    edit(project, f"cases/{INVALID}.yaml", "expect:", "ahead: true\nexpect:")
    assert "note: the reference has caught up" in succeeds(project.cli("lint", FOLDER))
    edit(project, f"cases/{INVALID}.yaml", "lines: [", "lines: [1] # [")
    assert "the acceptable lines are 1," in project.cli("lint", FOLDER).output


def test_a_valid_case_that_the_reference_cannot_read_is_only_for_validators(project):
    project.copy_cases(VALID)
    edit(project, f"cases/{VALID}.mtgr", "cast from hand", "cast from nowhere")
    edit(project, f"cases/{VALID}.yaml", "expect:", "ahead: true\nexpect:")
    project.write("both.py", "def validate(text):\n    return []\n\ndef write(file):\n    return ''\n")
    assert "1 passed" in succeeds(project.pytest("--impl=both", FOLDER))
    succeeds(project.cli("export", "out", FOLDER))
    assert json.loads((project.path / "out/index.json").read_bytes())["cases"][0]["json"] is None
