"""Finding and printing cases."""

import json

import pytest
import yaml

from adopter import CARD, CASES, CORE, DECISION, POOL, UNDECIDED, VALID
from frozen import FROZEN

pytestmark = pytest.mark.usefixtures("frozen_corpus")


@pytest.fixture(autouse=True)
def cases(project):
    project.copy_cases(*CASES)
    project.write("cases/retired.yaml", f"invalid/old: {{now: {CORE}, why: A better name.}}")
    project.write("mtgr-conformance.toml", 'corpus = ["cases"]')


@pytest.mark.parametrize(
    ("filters", "ids"),
    [
        ("--decision 0033.1 --decision format.11", {CARD, POOL}),
        ("--verdict undecided", {UNDECIDED}),
        ("--decision format.10", {CORE}),  # which is in the folder of 0033.3
        ("--decision format", {POOL}),
        ("--decision 33.1", {CARD}),
        ("--rule 107.4 --decision 0033.3 --verdict invalid", {DECISION}),
        ("--card DISMEM --verdict invalid --level core", {CORE}),
        ("--requirement life-payment-changes-total --verdict invalid", {CORE}),
    ],
)
def test_list_filters(project, filters, ids):
    assert {line.split()[0] for line in project.cli("list", *filters.split()).output.splitlines()} == ids


def test_list_searches_titles_and_file_text(project):
    title = yaml.safe_load((FROZEN / f"{POOL}.yaml").read_bytes())["title"]
    for words, id in (([title.upper()], POOL), (["dismember", "life 20 -> 18"], DECISION)):
        assert [line.split()[0] for line in project.cli("list", *words).output.splitlines()] == [id]


def test_list_as_json_gives_a_line_for_each_case(project):
    entries = [json.loads(line) for line in project.cli("list", "--format=json").stdout.splitlines()]
    assert [entry["id"] for entry in entries] == sorted(CASES)


@pytest.mark.parametrize("name", ["life-from-a-wrong-total", f"mtgr::mine::{CORE}", f"{CORE}.mtgr"])
def test_show_prints_the_fault_and_the_twin(project, name):
    output = project.cli("show", name).output
    assert output.startswith(CORE) and "Expected: a problem on line 39, check 10" in output
    assert "\n>  39 | " in output and '   1 | [Mtgr "0.3.0"]' in output and f"valid twin, {VALID}" in output


def test_show_spells_out_what_a_terminal_would_act_on_and_raw_does_not(project):
    data = (FROZEN / f"{VALID}.mtgr").read_bytes() + b"\x1b[2J\r\n"
    project.write(f"cases/{VALID}.mtgr", data)
    assert r"\x1b[2J\r" in project.cli("show", "--verdict=valid").output
    assert project.cli("show", "--raw", VALID).stdout == data


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("list --card Zzyzx", "no case matches"),
        ("list --requirement phyrexian-life-payd", "did you mean phyrexian-life-paid?"),
        ("list --requirement phyrexian-life-paid --decision 0033.1", "which is of 0033.3 at level decision"),
        ("show", "name an item, a requirement or a case"),
        ("show life-from-wrong-total", "did you mean life-from-a-wrong-total?"),
        ("show invalid/old", f"is now {CORE}: A better name."),
        ("show --raw --verdict invalid", "--raw prints one case, but 4 match"),
    ],
)
def test_finding_nothing_is_an_error_that_helps(project, arguments, message):
    done = project.cli(*arguments.split())
    assert done.returncode == 2 and message in done.output
