"""Each rule of `mtgr-conformance lint` fires on a case built to break it, as `file:line: message`."""

import json
import re
from pathlib import Path

import pytest

CORPUS = Path(__file__).parents[1] / "corpus"
VALID, INVALID = "0033/3-life/valid/pays", "0033/3-life/invalid/short"
GAME = (CORPUS / "0033/3-life/valid/dismember-pays-four-life.mtgr").read_text("utf-8")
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
    "card-not-in-the-file": (
        f"{GOOD_YAML}:5: the .mtgr file does not name Gut Shot",
        (GOOD_YAML, "expect", "cards: [Gut Shot]\nexpect"),
    ),
    "card-not-named": (
        f"{BAD_YAML}:1: a card-level case names the cards",
        (BAD_YAML, "phyrexian-life-paid", "card-symbols-announced"),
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
        (BAD_YAML, "[phyrexian-life-paid]", "[life-payment-changes-total]\ncheck: 11"),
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
        f"{GOOD}:9: the case is valid, but the reference reports within-limits",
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


def lint(project, *edits):
    files = dict(PAIR)
    for name, old, new in edits:
        assert old in files.get(name, "")
        files[name] = files.get(name, "").replace(old, new)
    for name, text in files.items():
        project.write(name, text.encode())
    return project.cli("lint", "--mtgr-corpus=cases")


def rename(project, old, new):
    for suffix in (".mtgr", ".yaml"):
        (project.path / f"cases/{old}{suffix}").rename(project.path / f"cases/{new}{suffix}")


def test_a_clean_pair_passes(project):
    done = lint(project)
    assert (done.returncode, done.output) == (0, "2 cases, 0 faults\n")


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_fires(project, rule):
    wanted, *edits = RULES[rule]
    done = lint(project, *edits)
    *faults, _ = done.output.splitlines()
    assert done.returncode == 1
    assert any(fault.startswith(wanted) for fault in faults), done.output
    assert all(re.match(r"cases/\S+:[0-9]+: \S", fault) for fault in faults)


def test_a_file_name_is_lowercase_words(project):
    lint(project)
    rename(project, INVALID, f"{INVALID}_1")
    assert "short_1.yaml:1: name the files in lowercase words" in project.cli("lint", "--mtgr-corpus=cases").output


def test_a_later_knock_on_report_is_allowed(project):
    late = (BAD, 'incomplete "the record stops', LAND_ADDS + 'incomplete "the record stops')
    assert lint(project, late).returncode == 0


def test_a_broken_case_hides_no_other_fault(project):
    done = lint(project, (BAD_YAML, "[31-40]", "["), (GOOD_YAML, "is paid", "TODO"))
    assert done.output.endswith("1 cases, 2 faults\n")


def test_a_published_id_may_go_only_with_an_entry_in_the_retired_list(project):
    lint(project)
    built_in = project.copy_cases("0033/3-life/valid/dismember-pays-four-life", folder="built-in")
    project.pytest("--impl=reference", "--mtgr-corpus=cases", built_in, "--mtgr-report=reports/results")
    assert len(json.loads((project.path / "reports/results/reference.json").read_bytes())["outcomes"]) == 3
    rename(project, INVALID, f"{INVALID}-of-life")
    done = project.cli("lint", "--mtgr-corpus=cases")
    assert done.output.splitlines() == [
        f"cases/retired.yaml:1: the published case {INVALID} is gone; list it here",
        "2 cases, 1 faults",
    ]
    for entry in (f"{{now: {INVALID}-of-life, why: Renamed.}}", "{why: Retired.}"):
        project.write("cases/retired.yaml", f"{INVALID}: {entry}")
        assert project.cli("lint", "--mtgr-corpus=cases").returncode == 0


def test_an_own_case_may_be_retired_in_favour_of_a_built_in_one(project):
    entry = "old: {now: 0033/3-life/valid/dismember-pays-four-life, why: The suite has it now.}"
    assert lint(project, ("cases/retired.yaml", "", entry)).returncode == 0


def test_every_folder_in_the_config_is_linted(project):
    lint(project)
    project.write("more/notes.txt", "")
    project.write("mtgr-conformance.toml", 'corpus = ["builtin", "cases", "more"]')
    assert project.cli("lint").output == "more/notes.txt:1: this file belongs to no case\n2 cases, 1 faults\n"


def test_a_missing_or_empty_folder_never_passes(project):
    assert project.cli("lint", "--mtgr-corpus=cases").returncode != 0
    (project.path / "cases").mkdir()
    done = project.cli("lint", "--mtgr-corpus=cases")
    assert (done.returncode, done.output) == (2, "error: cases has no cases\n")
