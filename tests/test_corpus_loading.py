"""A broken case stops a pytest run with its path and the cause. One that is merely saved oddly does not."""

import json

import pytest

from mtgr_conformance.corpus import load_corpus
from mtgr_conformance.errors import FileError

pytestmark = pytest.mark.usefixtures("frozen_corpus")

VALID = "0033/3-life/valid/dismember-pays-four-life"
INVALID = "0033/3-life/invalid/dismember-pays-half-the-life"
YAML = f"cases/{INVALID}.yaml"
FIELDS = f"""\
title: Dismember is short of life
why: Two symbols cost 4 life.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [31-40]
twin: {VALID}
"""
HEADER = "name\tface\tmana_cost\ttypes\tpt\n"
ROW = "Zoë, the New\tZoë, the New\t{1}{G/U}\tCreature\t2/2\n"
CATALOGUE = """\
format: 0.3.0
rules_edition: 2026-09-25
decisions:
- id: 0033
  title: Split symbols
  items:
  - folder: 3-life
    title: Life
    requirements:
    - {id: phyrexian-life-paid, level: decision, text: Life is paid., rules: [106.10]}
"""


@pytest.fixture
def run(project):
    option = project.copy_cases(INVALID)
    project.write(YAML, FIELDS)
    return lambda *more: project.pytest("-q", "--impl=reference", option, *more)


def loading_error(project):
    """What stops a run, without the cost of starting one."""
    with pytest.raises(FileError) as raised:
        load_corpus([project.path / "cases"])
    return str(raised.value)


def assert_stops(done, message):
    assert done.returncode == pytest.ExitCode.USAGE_ERROR, done.output
    assert message in done.output
    assert "Traceback" not in done.output


@pytest.mark.parametrize(("gone", "left"), [(".yaml", ".mtgr"), (".mtgr", ".yaml")])
def test_a_missing_partner_stops_the_run(project, run, gone, left):
    (project.path / f"cases/{INVALID}{gone}").unlink()
    assert_stops(run(), f"{INVALID}{left}:1: its partner file dismember-pays-half-the-life{gone} is missing")


@pytest.mark.parametrize("name", ["other.yml", "other.MTGR"])
def test_a_misnamed_file_is_not_passed_over(project, run, name):
    project.write(f"cases/{name}", FIELDS)
    assert_stops(run(), f"{name}:1: a case's files end in .mtgr and .yaml")


EDITS = {
    "requirement": ("life-paid", "life-payd", "3: unknown requirement phyrexian-life-payd; did you mean"),
    "cr-number": ("107.4f", "107.4f,\n  107.4z", "5: 107.4z is not a rule of the 2026-09-25 Comprehensive Rules"),
    "unclosed": ("[107.4f]", "[107.4f", "5: broken YAML: did not find expected ',' or ']'"),
    "colon": ("Two symbols", "Note: two", "2: broken YAML: mapping values are not allowed in this context; quote text"),
    "tab": (" [107.4f]", "\n\t- 107.4f", "5: broken YAML: found character that cannot start any token"),
    "comment": ("Two symbols", "#1's symbols", "2: why: no value is given; quote text that starts with #"),
    "empty": (FIELDS, "", "1: it is empty"),
    "duplicate-key": ("expect:", "rules: []\nexpect:", "5: the key rules appears twice"),
    "alias": ("[107.4f]", "[&rule 107.4f, *rule]", "4: YAML aliases are not supported"),
    "at-the-depth-limit": ("[107.4f]", "[" * 19 + "]" * 19, "4: rules.0: "),
    "too-deep": ("[107.4f]", "[" * 20 + "]" * 20, "4: nested deeper than the limit of 20"),
    "far-too-deep": ("[107.4f]", "[" * 100_000, "4: "),  # libyaml may get there first
    "two-documents": ("twin:", "---\ntwin:", "7: expected one YAML document"),
    "misspelt-key": ("lines:", "line:", "6: line: unknown key; did you mean lines?"),
    "letter-case": ("expect: invalid", "expect: Invalid", "5: expect: 'Invalid' is not one of"),
    "line-past-the-end": ("31-40", "31-400", "6: 31-400 is not a line or range of lines"),
    "needless-check": ("lines:", "check: 11\nlines:", "6: an invalid case has a check number exactly when"),
    "card": (
        "lines:",
        "cards: [DISMEMBRE]\nlines:",
        "6: there is no card DISMEMBRE; did you mean Dismember?",
    ),
    "no-such-twin": ("four-life", "nothing-at-all", "7: its twin: there is no valid case"),
    "invalid-twin": (VALID, INVALID, "7: its twin: there is no valid case"),
}


@pytest.mark.parametrize(("old", "new", "message"), EDITS.values(), ids=EDITS)
def test_a_broken_yaml_file_stops_the_run(project, run, old, new, message):
    project.write(YAML, FIELDS.replace(old, new).encode())
    assert f"{YAML}:{message}" in loading_error(project)


@pytest.mark.parametrize(("edit", "hint"), [("unclosed", "that starts on line 4"), ("tab", "indent with spaces")])
def test_a_yaml_error_comes_with_a_hint(project, run, edit, hint):
    project.write(YAML, FIELDS.replace(*EDITS[edit][:2]))
    assert hint in loading_error(project)


def test_a_yaml_file_that_is_not_utf8_stops_the_run(project, run):
    project.write(YAML, FIELDS.replace("Two", "Zoë's").encode("cp1252"))
    assert_stops(run(), f"{YAML}:2: broken YAML")


def test_a_yaml_file_may_fill_4_mib_and_no_more(project, run):
    project.write(YAML, FIELDS.encode().ljust(4 * 1024 * 1024, b"#"))
    assert run().returncode == 0
    project.write(YAML, FIELDS.encode().ljust(4 * 1024 * 1024 + 1, b"#"))
    assert_stops(run(), f"{YAML}: the file is over the limit of 4,194,304 bytes")


def test_files_saved_on_windows_or_by_a_spreadsheet_load(project, run):
    project.write(YAML, ("\ufeff---\n\n" + FIELDS + "cards: ['Zoë, the New']\n\n").replace("\n", "\r\n").encode())
    table = '\ufeffPT\tName\tFace\tNotes\tMana_Cost\tTypes\r\n\t\t\t\t\t\r\n2/2\t"Zoe\u0308, the New"\t"Zoë, the New"\t\t{G}\tCreature\r\n'  # noqa: E501
    project.write("cases/cards.tsv", table.encode())
    assert "1 passed" in run().output


@pytest.mark.parametrize("quote", ["", '"'], ids=["bare", "quoted"])
def test_0033_and_106_10_are_read_as_written(project, run, quote):
    catalogue = CATALOGUE.replace("0033", f"{quote}0033{quote}").replace("106.10", f"{quote}106.10{quote}")
    project.write("cases/catalogue.yaml", catalogue)
    project.copy_cases(VALID)
    project.write(
        f"cases/{VALID}.yaml", "{title: Paid, why: It is., requirements: [phyrexian-life-paid], expect: valid}"
    )
    project.write(YAML, FIELDS.replace("107.4f", f"{quote}106.10{quote}"))
    assert run("--mtgr-decision=0033", "--mtgr-rule=106.10", "--mtgr-report=out").returncode == 0
    (outcome,) = json.loads((project.path / "out/reference.json").read_bytes())["outcomes"]
    assert (outcome["case"], outcome["item"]) == (INVALID, "0033.3")
    assert_stops(run("--mtgr-rule=106.1"), "no case matches rule 106.1;")


SUPPORT = {
    "no-header": ("cards.tsv", ROW, "1: expected a tab-separated header"),
    "commas": ("cards.tsv", HEADER + ROW.replace("\t", ","), "2: expected a card's name"),
    "pt-as-a-date": ("cards.tsv", HEADER + ROW.replace("2/2", "2-Feb"), "2: expected a pt of two numbers"),
    "bare-cost": ("cards.tsv", HEADER + ROW.replace("{1}{G/U}", "1G"), "2: expected a cost such as {1}{B/P}"),
    "wrong-face": ("cards.tsv", HEADER + ROW.replace("Zoë", "Zed", 1), "2: the face is the card's name"),
    "unknown-kind": ("cards.tsv", f"{HEADER[:-1]}\texplains\n{ROW[:-1]}\ttax\n", "2: expected explains to hold"),
    "card-twice": ("cards.tsv", HEADER + ROW + ROW, "3: Zoë, the New is on line 2 too"),
    "open-quote": ("cards.tsv", HEADER + '"' + ROW, "2: not tab-separated values"),
    "decision-twice": (
        "catalogue.yaml",
        CATALOGUE + "- {id: '0033', title: Again, items: []}",
        "11: the decision 0033 is defined twice",
    ),
    "item-twice": (
        "catalogue.yaml",
        CATALOGUE + "  - {folder: 3-again, title: Again, requirements: [{id: a, level: card, text: A.}]}",
        "11: decision 0033 item 3 is defined twice",
    ),
    "requirement-twice": (
        "catalogue.yaml",
        CATALOGUE + CATALOGUE.splitlines()[-1],
        "11: the requirement phyrexian-life-paid is defined twice",
    ),
    "unknown-via": ("catalogue.yaml", CATALOGUE.replace("rules: [", "via: ["), "10: unknown requirement 106.10"),
}


@pytest.mark.parametrize(("name", "text", "message"), SUPPORT.values(), ids=SUPPORT)
def test_a_broken_support_file_stops_the_run(project, run, name, text, message):
    project.write(f"cases/{name}", text)
    assert f"cases/{name}:{message}" in loading_error(project)


@pytest.mark.parametrize(
    ("column", "cell", "kinds"), [("", "", 5), ("explains", "", 0), ("Explains", "Costs damage", 2)]
)
def test_an_own_card_explains_what_its_row_says_or_else_anything(project, run, column, cell, kinds):
    project.write("cases/cards.tsv", f"{HEADER[:-1]}\t{column}\n{ROW[:-1]}\t{cell}\n")
    (card,) = load_corpus([project.path / "cases"]).cards.for_implementation('"Zoë, the New"'.encode())
    assert (card["mana_cost"], card["type_line"], len(card["explains"])) == ("{1}{G/U}", "Creature", kinds)


@pytest.mark.parametrize(("listed", "needs"), [("", []), ("cards: [Dismember]\n", ["cards"])])
def test_a_card_level_case_needs_the_cards_capability_only_if_it_lists_cards(project, run, listed, needs):
    project.write(YAML, FIELDS.replace("phyrexian-life-paid", "card-symbols-announced") + listed)
    assert load_corpus([project.path / "cases"]).cases[INVALID].needs == needs


def test_two_folders_may_not_share_an_id(project, run):
    assert_stops(run(project.copy_cases(INVALID, folder="more")), f"{YAML} has the same id")
