"""`settle`, on the two open questions of its recipe."""

import pytest

from conftest import ROOT
from guide import FOLDER, blocks, files, succeeds, words
from mtgr_conformance.corpus import load_corpus

CATALOGUE = (ROOT / "corpus/catalogue.yaml").read_bytes()
VALID = "0033/3-life/valid/dismember-pays-four-life"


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
