"""The recipes of docs/editing.md, followed as they are written, on a folder of a few cases."""

import json
import re
import shlex

import pytest

from conftest import ROOT
from mtgr_conformance.corpus import load_corpus

GUIDE = (ROOT / "docs/editing.md").read_text("utf-8")
CATALOGUE = (ROOT / "corpus/catalogue.yaml").read_bytes()
FOLDER = "--mtgr-corpus=cases"
VALID = "0033/3-life/valid/dismember-pays-four-life"
INVALID = "0033/3-life/invalid/dismember-pays-half-the-life"


def blocks(heading):
    section = GUIDE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def words(command):
    return [*shlex.split(command.replace("\\\n", ""))[1:], FOLDER]


def succeeds(done):
    assert done.returncode == 0, done.output
    return done.output


def edit(project, name, old, new):
    text = (project.path / name).read_text("utf-8")
    assert old in text
    project.write(name, text.replace(old, new, 1).encode())


def files(project):
    return {path: path.read_bytes() for path in project.path.rglob("*") if path.is_file()}


def test_cases_ahead_of_the_reference_pass_lint_and_grade_others(project):
    entry, lines = blocks("Add a decision or a requirement")
    valid, invalid = "0099/1-cause/valid/bears-are-goaded", "0099/1-cause/invalid/player-goads"
    good, bad = lines.splitlines()
    project.write("cases/catalogue.yaml", CATALOGUE + entry.encode())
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


@pytest.fixture
def settling(project):
    """The guide's two commands, with their cases and the corrected copy."""
    commands = [words(block) for block in blocks("Settle an open question")]
    project.copy_cases(*(command[1] for command in commands))
    reversed_colours = (project.path / f"cases/{commands[1][1]}.mtgr").read_bytes()
    project.write("corrected.mtgr", reversed_colours.replace(b"{U/W}", b"{W/U}"))
    return commands


def test_settling_moves_the_case_retires_its_id_and_shows_the_ruling(project, settling):
    outputs = [succeeds(project.cli(*command)) for command in settling]
    assert ["ahead of the reference" in output for output in outputs] == [False, True]
    assert succeeds(project.cli("lint", FOLDER)).endswith("3 cases, 0 faults\n")
    corpus = load_corpus([project.path / "cases"])
    for _, id, verdict, *options in settling:
        case = next(case for case in corpus.cases.values() if case.id.startswith(id.replace("undecided", verdict)))
        assert id in corpus.retired and id not in corpus.cases
        assert case.ruling["source"] == options[options.index("--source") + 1]
    project.write("cases/catalogue.yaml", CATALOGUE)
    shown = " ".join(succeeds(project.cli("show", "symbol-exists", FOLDER)).split())
    assert shown.count("is written as on the card. Source: https://example.com/ruling/2") == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("33", "999", "999 is not a line"),
        ("corrected.mtgr", VALID, "lines differ from the twin"),
        ("corrected.mtgr", "missing.mtgr", "missing.mtgr"),
        ("invalid", "valid", "are for an invalid case"),
    ],
)
def test_a_settlement_that_is_unsound_changes_nothing(project, settling, old, new, cause):
    before = files(project)
    done = project.cli(*(new if word == old else word for word in settling[1]))
    assert (done.returncode, files(project)) == (2, before)
    assert cause in done.output


def test_renumbering_moves_the_catalogue_and_the_cases_once(project):
    moves, command = blocks("Move to a new edition of the rules")
    project.copy_cases(VALID, INVALID)
    project.write("cases/catalogue.yaml", CATALOGUE)
    project.write("moves.txt", moves)
    succeeds(project.cli(*words(command)))
    corpus = load_corpus([project.path / "cases"])
    assert corpus.catalogue.rules_edition == "2027-02-05"
    assert corpus.catalogue.requirements["phyrexian-life-paid"].rules == ("107.4g",)
    assert all("107.4g" in case.rules and "107.4f" not in case.rules for case in corpus.cases.values())
    assert succeeds(project.cli("lint", FOLDER)).endswith("0 faults\n")
    assert "already" in project.cli(*words(command)).output


def test_rules_may_swap_and_subrules_follow_but_other_numbers_stay(project):
    project.copy_cases(VALID)
    tags = "title: T\nrequirements: [phyrexian-life-paid]\nexpect: valid\nreplay: [{line: 601, life: {PlayerA: 106}}]\n"
    cited = "why: See CR {}, and {}.\r\nrules: [{}]\r\n"
    old, new = ("601", "106.4", "106.1, 106.10, '601.2h', 601"), ("699", "106.1", "106.4, 106.10, '699.2h', 699")
    path = project.write(f"cases/{VALID}.yaml", (tags + cited.format(*old)).encode())
    project.write("moves.txt", b"\xef\xbb\xbf106.1,106.4\r\n\r\n106.4 -> 106.1\r\n601\t699\r\n")
    succeeds(project.cli("renumber", "moves.txt", "--edition=2027-02-05", FOLDER))
    assert path.read_bytes() == (tags + cited.format(*new)).encode()
    assert {"699.2h", "601.2h"} <= load_corpus([project.path / "cases"]).catalogue.rule_numbers


@pytest.mark.parametrize(
    ("line", "cause"),
    [("106.4", "expected an old rule number"), ("106.99 106.4", "not a rule"), ("107.4f 107.4h", "has moved")],
)
def test_a_bad_list_of_moves_is_named_and_changes_nothing(project, line, cause):
    project.copy_cases(VALID)
    project.write("moves.txt", f"107.4f 107.4g\n{line}\n")
    before = files(project)
    done = project.cli("renumber", "moves.txt", "--edition=2027-02-05", FOLDER)
    assert (done.returncode, files(project)) == (2, before)
    assert "moves.txt:2:" in done.output and cause in done.output
