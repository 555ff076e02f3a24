"""`power` tells a weak corpus from a strong one."""

import re
import sys

import pytest

pytestmark = pytest.mark.usefixtures("frozen_corpus")

VALID = "0033/3-life/valid/dismember-pays-four-life"
INVALID = "0033/3-life/invalid/dismember-pays-half-the-life"


def test_power_fails_a_weak_corpus_and_names_what_it_misses(project):
    done = project.cli("power", project.copy_cases(VALID, INVALID), "--output=out")
    assert done.returncode == 1, done.output
    assert "requirement switched off: 1 of " in done.output
    assert "pay-cause: not caught" in done.output
    report = (project.path / "out/power.md").read_text("utf-8").replace("\\", "")
    catchers = dict(re.findall(r"(?m)^\| [^|]+ \| ([^|]+) \| ([^|]+) \|$", report))
    assert catchers["phyrexian-life-paid"] == f"`{INVALID}`"
    for fault in (
        "parser: Life.old and new are swapped",
        "writer: Pay.mana is dropped",
        "viewer: announcements are dropped",
    ):
        assert catchers[fault] == f"`{VALID}`"
    for fault in (
        "pay-cause",
        "tap-state/in-gap",
        "parser: Roll.sides is dropped",
        "viewer: Goad has no effect on goaded",
    ):
        assert catchers[fault] == "**not caught**"


def test_one_fault_is_switched_on_by_its_id(project):
    option = project.copy_cases(VALID, INVALID)
    done = project.cli("power", option, "--fault=stops-at-incomplete")
    assert (done.returncode, done.output) == (0, f"stops-at-incomplete: caught by {VALID}\n")
    done = project.cli("power", option, "--fault=stop-at-incomplete")
    assert done.returncode == 2
    assert "did you mean stops-at-incomplete?" in done.output


def test_power_measures_nothing_with_a_case_that_the_reference_fails(project):
    option = project.copy_cases(VALID)
    project.write(f"cases/{VALID}.mtgr", "nonsense\n")
    done = project.cli("power", option)
    assert done.returncode == 2
    assert f"the reference itself fails {VALID}" in done.output


def test_mutants_are_sorted_by_how_the_corpus_catches_them(project):
    option = project.copy_cases(VALID, INVALID)
    done = project.run(sys.executable, "-m", "mtgr_dev.mutants", option, "--only=checks/result.py")
    assert done.returncode == 0, done.output
    assert re.search(r"leaving out [1-9]\d* of message text", done.output)
    assert re.search(r"crash or hang: \d+\nsurvived: \d+\nwrong answer: \d+\n$", done.output)
    survivors = done.output
    assert "if implied == tag.value" in survivors  # neither case has an ending
    assert "if game.result == tag.value" not in survivors
    assert "the game has no concede" not in survivors
