"""Each rule of `mtgr-conformance lint` fires on a case built to break it, as `file:line: message`."""

import json
import re
from pathlib import Path

import pytest

from frozen import FROZEN
from mtgr_tools.lint import lint as lint_folders

pytestmark = pytest.mark.usefixtures("frozen_corpus")

VALID, INVALID = "0033/3-life/valid/pays", "0033/3-life/invalid/short"
GAME = (FROZEN / "0033/3-life/valid/dismember-pays-four-life.mtgr").read_text("utf-8")
GOOD, GOOD_YAML, BAD, BAD_YAML = (f"cases/{id}.{suffix}" for id in (VALID, INVALID) for suffix in ("mtgr", "yaml"))
PAIR = {
    GOOD: GAME,
    GOOD_YAML: """\
title: Dismember is paid
why: Two symbols cost 4 life.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay: [{line: 39, life: {PlayerA: 16}}]
""",
    BAD: GAME.replace("20 -> 16", "20 -> 18"),
    BAD_YAML: f"""\
title: Dismember is short of life
why: Two life is not enough.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-40]
twin: {VALID}
""",
}
CARDS = "name\tface\tmana_cost\ttypes\tpt\n"
RENAMED = [(GOOD, "Grizzly Bears", "Grisly Bears"), (BAD, "Grizzly Bears", "Grisly Bears")]
UNPAID = [(GOOD, "Dismember", "Force of Will"), (GOOD, "cost:#1", "#1"), (GOOD, "symbol {B/P} life", "number 1")]
UNPAID += [(GOOD, '0:00     "PlayerA" pay {B} by #1\n', "")]
UNANNOUNCED = [(BAD, "20 -> 18", "20 -> 16"), (BAD, "{B/P}", "{R/P}")]
UNANNOUNCED += [(BAD_YAML, "phyrexian-life-paid", "announcements-match-card")]
CATALOGUE = (FROZEN / "catalogue.yaml").read_text("utf-8")
LAND_ADDS = '"PlayerA" add {G} by #3\n0:00     '

# For each rule: the start of the line that it prints, then the edits to the clean pair, as (file, old, new).
RULES = {
    "schema": (f"{BAD_YAML}:6: line: unknown key", (BAD_YAML, "lines", "line")),
    "requirement-id": (f"{BAD_YAML}:3: unknown requirement phyrexian-toll", (BAD_YAML, "life-paid", "toll")),
    "cr-number": (f"{BAD_YAML}:4: 107.99 is not a rule", (BAD_YAML, "107.4f", "107.99")),
    "no-cr-number": (f"{BAD_YAML}:4: a case on a decision names the CR rules", (BAD_YAML, "107.4f", "")),
    "folder": (
        f"{GOOD_YAML}:3: by its first requirement and its verdict, it belongs in 0006/4-spending/valid",
        (GOOD_YAML, "phyrexian-life-paid", "pay-cause"),
    ),
    "same-title": (f"{GOOD_YAML}:1: {INVALID} has the same title", (GOOD_YAML, "is paid", "is SHORT of life")),
    "title-form": (f"{GOOD_YAML}:1: a title is one line", (GOOD_YAML, "is paid", "is paid.")),
    "placeholder": (f"{GOOD_YAML}:2: write the case's why", (GOOD_YAML, "Two symbols", "TODO")),
    "same-content": (f"{GOOD}:1: {INVALID} has the same content", (BAD, "-> 18", "-> 16")),
    "orphan": ("cases/0033/lone.mtgr:1: its partner file lone.yaml is missing", ("cases/0033/lone.mtgr", "", GAME)),
    "stray": ("cases/0033/notes.txt:1: this file belongs to no case", ("cases/0033/notes.txt", "", "")),
    "card-facts": (
        "cases/cards.tsv:2: Dismember costs {B/P}, but {1}{B/P}{B/P} in the reference",
        ("cases/cards.tsv", "", f"{CARDS}Dismember\tDismember\t{{B/P}}\tInstant\n"),
    ),
    "made-up-name": (
        f"{GOOD}:21: no real card is named Grisly Bears: use one, or list the name under made_up; did you mean Grizzly",
        *RENAMED,
    ),
    "not-made-up": (f"{GOOD_YAML}:5: Swamp is not made up", (GOOD_YAML, "expect", "made_up: [Swamp]\nexpect")),
    "made-up-in-vain": (
        f"{GOOD_YAML}:5: the .mtgr file does not name Ox",
        (GOOD_YAML, "expect", "made_up: [Ox]\nexpect"),
    ),
    "unpaid": (f"{GOOD}:31: Force of Will is never paid for", *UNPAID),
    "format-version": (
        "cases/catalogue.yaml:1: the catalogue is for format 0.4.0, but cases are checked as format 0.3.0",
        ("cases/catalogue.yaml", "", "format: 0.4.0\n" + re.sub("(?m)^format:.*", "", CATALOGUE)),
    ),
    "card-not-in-the-file": (
        f"{GOOD_YAML}:5: the .mtgr file does not name Gut Shot",
        (GOOD_YAML, "expect", "cards: [Gut Shot]\nexpect"),
    ),
    "card-not-named": (
        f"{BAD_YAML}:1: the fault shows only with card facts",
        *UNANNOUNCED,
    ),
    "valid-is-rejected": (
        f"{GOOD}:39: the case is valid, but the reference reports phyrexian-life-paid",
        (GOOD, "-> 16", "-> 17"),
    ),
    "undecided-is-rejected": (
        f"{BAD}:39: the case is undecided, but the reference reports",
        (BAD_YAML, f"invalid\nlines: [31-40]\ntwin: {VALID}", "undecided\nquestion: Is it?"),
    ),
    "invalid-is-accepted": (
        f"{BAD_YAML}:3: the reference finds no breach of phyrexian-life-paid",
        (BAD, "-> 18", "-> 15"),
    ),
    "wrong-line": (f"{BAD}:39: the acceptable lines are 31, but", (BAD_YAML, "31-40", "31")),
    "wrong-check": (
        f"{BAD_YAML}:4: the reference reports check 10",
        (BAD, "20 -> 18", "19 -> 15"),
        (BAD_YAML, "[phyrexian-life-paid]", "[old-values-match]\ncheck: 11"),
    ),
    "two-requirements": (
        f"{BAD_YAML}:3: an invalid case has one requirement",
        (BAD_YAML, "-paid]", "-paid, life-paid-last]"),
    ),
    "second-fault": (
        f"{BAD}:31: the case should break only phyrexian-life-paid",
        (BAD, '#1 "Dismember" cast', LAND_ADDS + '#1 "Dismember" cast'),
    ),
    "fault-at-a-lower-level": (
        f"{BAD}:43: a decision-level case passes the levels below it",
        (BAD, "0:00     incomplete", '0:00     "PlayerA" pay {G} by ?\n0:00     incomplete'),
    ),
    "needless-also": (
        f"{BAD_YAML}:7: the reference finds no breach of pay-cause",
        (BAD_YAML, "twin", "also: [pay-cause]\ntwin"),
    ),
    "no-twin": (f"{BAD_YAML}:7: its twin: there is no valid case", (BAD_YAML, "valid/pays", "valid/none")),
    "far-twin": (
        f"{BAD_YAML}:7: 7 lines differ from the twin; at most 6 may",
        (BAD, "pregame\n", "pregame\n" + "%\n" * 6),
    ),
    "no-replay": (f"{GOOD_YAML}:5: a valid case on a decision states what a replay", (GOOD_YAML, "replay", "#")),
    "wrong-replay": (f"{GOOD_YAML}:6: after line 39, the reference has", (GOOD_YAML, "16", "18")),
    "replay-past-the-end": (f"{GOOD_YAML}:6: each frame names a line of the file", (GOOD_YAML, "39", "99")),
    "undeclared-bytes": (f"{BAD_YAML}:1: invisible says [], but the file has [crlf]", (BAD, "\n", "\r\n")),
    "lost-bytes": (
        f"{BAD_YAML}:7: invisible says [bom], but the file has []",
        (BAD_YAML, "twin", "invisible: [bom]\ntwin"),
    ),
    "past-a-limit": (
        f"{GOOD}:9: refused: the number of digits in a row",
        (GOOD, "Vintage", "9" * 1001),
    ),
    "id-used-again": (
        f"cases/retired.yaml:2: {VALID} is retired, so no case may use it again",
        ("cases/retired.yaml", "", f"# Gone\n{VALID}: {{why: Wrong.}}"),
    ),
    "renamed-to-nothing": (
        "cases/retired.yaml:3: old is now new, which is not a case",
        ("cases/retired.yaml", "", "old:\n  why: Renamed.\n  now: new"),
    ),
}


def write(project, *edits):
    files = dict(PAIR)
    for name, old, new in edits:
        assert old in files.get(name, "")
        files[name] = files.get(name, "").replace(old, new)
    for name, text in files.items():
        project.write(name, text.encode())


def run_lint(project, *arguments):
    """The finished command, with its notes apart from the rest of its output."""
    done = project.cli("lint", *arguments)
    lines = done.output.splitlines(keepends=True)
    done.notes = [line for line in lines if ": note: " in line]
    done.output = "".join(line for line in lines if line not in done.notes)
    return done


def lint(project, *edits, arguments=()):
    write(project, *edits)
    return run_lint(project, "--mtgr-corpus=cases", *arguments)


def faults_after(project, *edits, oracle=None):
    write(project, *edits)
    faults = lint_folders([project.path / "cases"], oracle=oracle).faults
    return [str(fault).removeprefix(f"{project.path}/") for fault in faults]


def rename(project, old, new):
    for suffix in (".mtgr", ".yaml"):
        (project.path / f"cases/{old}{suffix}").rename(project.path / f"cases/{new}{suffix}")


def test_a_clean_pair_passes(project):
    done = lint(project)
    assert (done.returncode, done.output) == (0, "2 cases, 0 faults\n")


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_fires(project, rule):
    wanted, *edits = RULES[rule]
    faults = faults_after(project, *edits)
    assert any(fault.startswith(wanted) for fault in faults), faults
    assert all(re.match(r"cases/\S+:[0-9]+: \S", fault) for fault in faults)


def test_a_file_name_is_lowercase_words(project):
    write(project)
    rename(project, INVALID, f"{INVALID}_1")
    assert "short_1.yaml:1: name the files in lowercase words" in run_lint(project, "--mtgr-corpus=cases").output


def test_a_later_knock_on_report_is_allowed(project):
    late = (BAD, 'incomplete "the record stops', LAND_ADDS + 'incomplete "the record stops')
    assert lint(project, late).returncode == 0


def test_a_broken_case_hides_no_other_fault(project):
    done = lint(project, (BAD_YAML, "[31-40]", "["), (GOOD_YAML, "is paid", "TODO"))
    assert done.returncode == 1
    assert done.output.endswith("1 cases, 2 faults\n")


def test_a_published_id_may_go_only_with_an_entry_in_the_retired_list(project):
    write(project)
    project.write(
        "reports/published.txt", f"\ufeff{INVALID}\r\n\r\n{VALID}\r\n0033/3-life/valid/dismember-pays-four-life"
    )
    assert run_lint(project, "--mtgr-corpus=cases").notes == []  # a published case is not new
    rename(project, INVALID, f"{INVALID}-of-life")
    done = run_lint(project, "--mtgr-corpus=cases")
    assert done.output.splitlines() == [
        f"cases/retired.yaml:1: the published case {INVALID} is gone; list it here"
        " (if never merged, take it out of reports/published.txt)",
        "2 cases, 1 faults",
    ]
    for entry in (f"{{now: {INVALID}-of-life, why: Renamed.}}", "{why: Retired.}"):
        project.write("cases/retired.yaml", f"{INVALID}: {entry}")
        assert run_lint(project, "--mtgr-corpus=cases").returncode == 0


def test_an_own_case_may_be_retired_in_favour_of_a_built_in_one(project):
    entry = "old: {now: 0033/3-life/valid/dismember-pays-four-life, why: The suite has it now.}"
    assert lint(project, ("cases/retired.yaml", "", entry)).returncode == 0


def test_every_folder_in_the_config_is_linted(project):
    write(project)
    project.write("more/notes.txt", "")
    project.write("mtgr-conformance.toml", 'corpus = ["builtin", "cases", "more"]')
    assert run_lint(project).output == "more/notes.txt:1: this file belongs to no case\n2 cases, 1 faults\n"


def test_a_missing_or_empty_folder_never_passes(project):
    assert run_lint(project, "--mtgr-corpus=cases").returncode != 0
    (project.path / "cases").mkdir()
    done = run_lint(project, "--mtgr-corpus=cases")
    assert (done.returncode, done.output) == (2, "error: cases has no cases\n")


def test_a_made_up_name_may_be_declared_once_for_a_pair(project):
    assert faults_after(project, *RENAMED, (GOOD_YAML, "expect", "made_up: [Grisly Bears]\nexpect")) == []


def test_a_spell_may_go_unpaid_where_mana_is_waived(project):
    waived = (GOOD, '[Perspective "PlayerA"]\n', '[Perspective "PlayerA"]\n[Omits "mana"]\n')
    assert not any("never paid" in fault for fault in faults_after(project, *UNPAID, waived))


@pytest.mark.parametrize("name", [INVALID, BAD, BAD_YAML, "0033/3-life/invalid", "./cases/0033/3-life/invalid/"])
def test_only_the_named_cases_are_checked(project, name, monkeypatch):
    write(project, (GOOD_YAML, "Two symbols", "TODO"), (BAD_YAML, "short of life", "paid"), ("cases/notes.txt", "", ""))
    monkeypatch.chdir(project.path)
    count, faults, _ = lint_folders([Path("cases")], [name])
    assert (count, list(map(str, faults))) == (1, [f"{BAD_YAML}:1: {VALID} has the same title"])


def test_a_named_case_that_is_broken_or_missing_never_passes(project):
    done = lint(project, (BAD_YAML, "[31-40]", "["), arguments=[INVALID])
    assert (done.returncode, done.output.endswith("0 cases, 1 faults\n")) == (1, True)
    done = lint(project, arguments=[VALID[:-1]])
    assert done.returncode == 2
    assert f"is not a case or a folder of cases in cases; did you mean {VALID}?" in done.output


def test_the_same_play_with_other_cards_is_named_as_close(project):
    done = lint(project, (GOOD, "Grizzly Bears", "Runeclaw Bear"), arguments=[VALID])
    (note,) = done.notes
    assert done.returncode == 0
    assert note.startswith(f"{GOOD}:1: note: close to 0033/")


SWAMP = {"name": "Swamp", "type_line": "Basic Land — Swamp", "oracle_text": "({T}: Add {B}.)"}


@pytest.mark.parametrize(
    ("swamp", "cause"),
    [
        ({}, None),
        ({"oracle_text": "Hexproof\n{T}: Add {B}. (It is black.)\n{T}: Add {C}."}, None),
        (
            {"oracle_text": "{1}, {T}: Add {B}.", "type_line": "Land"},
            "Swamp has no ability “({T}: Add {B}.)” in Oracle",
        ),
        ({"type_line": "Artifact Land — Swamp"}, "Swamp has types artifact land in Oracle, not land"),
    ],
    ids=["same", "one-of-several", "text", "types"],
)
def test_texts_and_types_are_compared_with_oracle(project, swamp, cause):
    oracle = {"Swamp": {**SWAMP, **swamp}}
    plain = [] if cause or not swamp else [(file, "({T}: Add {B}.)", "{T}: Add {B}.") for file in (GOOD, BAD)]
    faults = faults_after(project, *plain, oracle=oracle)
    assert [cause in fault for fault in faults] == ([True, True] if cause else [])
    assert faults_after(project, *plain, (GOOD_YAML, "expect", "not_oracle: [Swamp]\nexpect"), oracle=oracle) == []


def test_the_bulk_file_is_given_with_cards(project):
    project.write("bulk.json", json.dumps([{**SWAMP, "type_line": "Artifact Land — Swamp"}]))
    assert f"{GOOD}:22: Swamp has types artifact land" in lint(project, arguments=["--cards=bulk.json"]).output
