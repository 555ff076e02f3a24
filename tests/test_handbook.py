"""The handbook says what is true of the cases, and `show` prints it."""

import re

import pytest

import mtgr_reference
from mtgr_conformance.corpus import load_corpus
from mtgr_dev.handbook import pages

OPEN = "0033/3-life/undecided/open"


@pytest.fixture(scope="module")
def corpus():
    return load_corpus()


def test_show_prints_an_item_or_a_requirement(project):
    done = project.cli("show", "0006.6", "add-matches-text")
    item, _, requirement = done.output.partition("add-matches-text\n---")
    assert item.startswith("Decision 0006 item 6: ") and "lose-cause\n---" in item and "Open questions" in item
    assert "The decision states it." in " ".join(requirement.split())
    assert re.search(
        r"This is rejected:\n  0006/3-adding/invalid/forest-adds-blue\n\n(  \|.*\n)*  \| >.*add \{U\}", requirement
    )
    assert "invalid/vessel-adds-one-colour-twice" in requirement and "- `Forest`" not in requirement


def test_a_failure_gives_the_requirements_source_and_points_to_the_handbook(project):
    option = project.copy_cases("0033/3-life/invalid/dismember-pays-half-the-life")
    project.write("lax.py", "def validate(text):\n    return []\n")
    output = project.pytest("--impl=lax", option).output
    assert "The decision states it." in output and "mtgr-conformance show phyrexian-life-paid" in output


def test_each_waiver_that_the_catalogue_names_is_one(corpus):
    waivers = [(each, family) for each in corpus.catalogue.requirements.values() for family in each.waived_by]
    assert waivers
    for requirement, family in waivers:
        text = re.sub(r"\[(Omits|Partial) .*\n", "", corpus.cases[requirement.example].text)
        problems = mtgr_reference.check(text.replace('"]\n\n', f'"]\n[Partial "{family}"]\n\n', 1))
        assert [problem.requirement for problem in problems] == [], (requirement.id, family)


def test_a_cases_words_stay_text(project):
    question = "May <b>life</b> be [paid](late) `so`?"
    project.write(f"cases/{OPEN}.mtgr", "")
    tags = "title: '*T*'\nwhy: W\nrequirements: [phyrexian-life-paid]\nexpect: undecided\n"
    project.write(f"cases/{OPEN}.yaml", f"{tags}question: {question}")
    page = pages(load_corpus([project.path / "cases"]))["docs/handbook/0033-3-life.md"]
    assert page.splitlines()[-1].startswith(r"- May \<b\>life\</b\> be \[paid\](late) `so`? ([\*T\*](")
