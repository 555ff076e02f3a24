"""Correct implementations and stored files that differ from ours in ways that must not matter."""

import json
import re

import pytest

from conftest import ROOT
from frozen import FROZEN
from mtgr_conformance.corpus import Corpus
from mtgr_conformance.reports.results import load_results
from verdicts import DISMEMBER, HALF_LIFE, SOL_RING, TALISMAN, case_text, outcomes

pytestmark = pytest.mark.usefixtures("frozen_corpus")

PARSER = """
    import mtgr_reference
    capabilities = ["parse"]
    def parse(text):
        result = mtgr_reference.parse(text)
        return {"file": result["file"], "problems": [FORM for problem in result["problems"]]}
"""
VIEWER = """
    import mtgr_reference
    capabilities = ["pools", "life", "stack"]
    def replay(text):
        state = {"stack": None, "players": {"PlayerB": {"life": None, "pool": None}}}
        unknown = {"line": 1, "life": {"PlayerA": None}, "state": state}
        return [unknown, *mtgr_reference.replay(text)][:END]
"""


def test_a_parsers_problems_may_have_a_form_of_their_own(project):
    project.write("words.py", PARSER.replace("FORM", '"bad syntax"'))
    project.write("codes.py", PARSER.replace("FORM", '{"line": "30:2", "check": "E1", "message": ["bad"]}'))
    assert outcomes(project, {"words": "words.py", "codes": "codes.py"}, SOL_RING) == {
        "words.parse": {SOL_RING: "passed"},
        "codes.parse": {SOL_RING: "passed"},
    }
    assert project.cli("smoke", "--impl=codes").returncode == 0


def test_a_viewer_may_give_null_until_it_knows_and_no_longer(project):
    project.write("learns.py", VIEWER.replace("END", ""))
    project.write("never.py", VIEWER.replace("END", "1"))
    assert outcomes(project, {"learns": "learns.py", "never": "never.py"}, TALISMAN) == {
        "learns.state": {TALISMAN: "passed"},
        "never.state": {TALISMAN: "wrong-state"},
    }


def write_earlier_catalogue(project):
    """It lacks a requirement of DISMEMBER, has that of HALF_LIFE at another level, and adds a decision."""
    text = (FROZEN / "catalogue.yaml").read_text("utf-8").replace("life-paid-last", "an-earlier-name")
    text, count = re.subn(r"(id: phyrexian-life-paid\b.*?level: )decision", r"\1card", text, count=1, flags=re.DOTALL)
    assert count == 1
    indent = re.search(r"(?m)^decisions:\n( *)-", text)[1]
    item = "{folder: 1-own, title: Own, requirements: [{id: own, level: decision, text: Own.}]}"
    project.write("cases/catalogue.yaml", f"{text}{indent}- {{id: '0099', title: Own, items: [{item}]}}\n".encode())
    return project.path / "cases"


def test_an_earlier_catalogue_adds_to_the_built_in_one_beside_the_built_in_cases(project):
    corpus = Corpus([FROZEN, write_earlier_catalogue(project)])
    assert corpus.built_in_case(HALF_LIFE).level == "decision"
    assert "life-paid-last" in [requirement.id for requirement in corpus.built_in_case(DISMEMBER).requirements]
    assert corpus.catalogue.requirements["own"].item.id == "0099.1"


def test_an_earlier_catalogue_alone_is_kept_and_can_borrow_a_built_in_twin(project):
    corpus = Corpus([write_earlier_catalogue(project)])
    assert corpus.catalogue.requirements["phyrexian-life-paid"].level == "card"
    assert corpus.valid_case(DISMEMBER).text == case_text(DISMEMBER)


def test_results_whose_whole_numbers_have_a_point_read_the_same(project):
    saved = ROOT / "tests/saved/0.2.0/results/mine.json"
    with_points = project.write("mine.json", json.dumps(json.loads(saved.read_bytes(), parse_int=float)))
    assert json.dumps(load_results(with_points)) == json.dumps(load_results(saved))
