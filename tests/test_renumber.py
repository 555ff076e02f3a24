"""`renumber` moves cases to a new edition of the rules."""

import pytest

from conftest import ROOT
from frozen import FROZEN
from guide import FOLDER, blocks, files, succeeds, words
from mtgr_conformance.corpus import load_corpus

pytestmark = pytest.mark.usefixtures("frozen_corpus")

CATALOGUE = (FROZEN / "catalogue.yaml").read_bytes()
VALID = "0033/3-life/valid/dismember-pays-four-life"
INVALID = "0033/3-life/invalid/dismember-pays-half-the-life"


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
    project.write("cases/cr-numbers.txt", (ROOT / "corpus/cr-numbers.txt").read_bytes())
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
