"""The all-cards tool, on a few dozen real cards."""

import json
import re
import sys
from pathlib import Path
from random import Random

import pytest

import mtgr_reference
from mtgr_tools.all_cards.oracle import NotUnderstood, faces_of
from mtgr_tools.all_cards.samples import FAULTS
from mtgr_tools.all_cards.scene import Way
from mtgr_tools.all_cards.subjects import GROUPS, subjects_of
from mtgr_tools.all_cards.tally import Tally

SLICE = Path(__file__).with_name("all_cards_slice.jsonl")
FACES = list(faces_of(map(json.loads, SLICE.read_text("utf-8").splitlines())))


def subjects(card, group):
    return [subject for subject in subjects_of(FACES, group) if subject.card == card]


def texts(subject, kind, way):
    return [sample.text for sample in subject.samples(Random(0)) if (sample.kind, sample.way) == (kind, way)]


@pytest.fixture
def all_cards(project):
    return lambda *arguments: project.run(sys.executable, "-m", "mtgr_tools.all_cards", *map(str, arguments))


def test_every_kind_of_fault_is_written_and_no_record_breaks_a_numbered_check():
    samples = {}
    for subject in (subject for group in GROUPS for subject in subjects_of(FACES, group)):
        try:
            samples |= {(sample.kind, sample.way): sample.text for sample in subject.samples(Random(0))}
        except NotUnderstood:
            assert subject.card == "Vexing Puzzlebox"
    assert {kind for kind, _ in samples} >= set(FAULTS)
    assert [problem for text in samples.values() for problem in mtgr_reference.check(text, "core")] == []


def test_the_reference_accepts_every_right_record_and_catches_every_kind_of_fault():
    tally = Tally()
    subjects = [subject for group in GROUPS for subject in subjects_of(FACES, group)]
    findings = [finding for subject in subjects for finding in tally.measure(subject, mtgr_reference.validate, seed=0)]
    assert [(each.subject.card, each.detail) for each in findings if each.verdict == "false-alarm"] == []
    assert {kind for (kind, way), share in tally.caught.items() if way is Way.OWN and share.count} == set(FAULTS)


def test_a_record_that_fits_another_ability_of_the_card_is_wrong_only_with_its_own_text():
    _, any_color = subjects("Vivid Meadow", "mana")  # it also taps for {W} alone
    assert len(texts(any_color, "cost has no line", Way.OWN)) == 2
    (without_tap,) = texts(any_color, "cost has no line", Way.SPACES)
    assert " tap " not in without_tap


def test_a_payment_that_another_cost_of_the_card_explains_is_not_called_wrong():
    (force,), (bears,) = subjects("Force of Will", "spells"), subjects("Grizzly Bears", "spells")
    assert texts(bears, "not paid for", Way.ARENA) and not texts(force, "not paid for", Way.ARENA)
    (evoked,) = texts(subjects("Mulldrifter", "spells")[0], "evoked or the like", Way.ARENA)
    assert re.search(r"pay (\{.\}){3} by", evoked) and "choose" not in evoked


def test_to_reject_everything_catches_nothing():
    tally, (bears,) = Tally(), subjects("Grizzly Bears", "spells")
    tally.measure(bears, lambda text: [mtgr_reference.Problem(1, None, "card", "spell-cost-paid", "no")], seed=0)
    assert all(share.count == share.total for share in tally.false_alarms.values())
    assert tally.caught and not any(share.count for share in tally.caught.values())


def test_misses_are_listed_and_saved_and_nothing_is_overwritten(project, all_cards):
    options = (SLICE, "--group=mana", "--card=Gilded Lotus", "--list=missed", "--save=found")
    result = all_cards(*options)
    assert result.returncode == 0 and "False alarms in all: 0 of 15" in result.output
    listed = [line for line in result.output.splitlines() if line.startswith("missed\t")]
    assert "missed\tmana\tadds too much\t?\tGilded Lotus\t" in result.output
    assert len(list(project.path.glob("found/missed/*.mtgr"))) == len(listed)
    again = all_cards(*options)
    assert again.returncode == 2 and "found exists already" in again.output


def test_a_file_that_is_no_bulk_file_is_exit_2(project, all_cards):
    project.write("cards.jsonl", '{"name": "Forest"}\nnot JSON\n')
    result = all_cards("cards.jsonl")
    assert result.returncode == 2 and "cards.jsonl:2" in result.output and "Traceback" not in result.output
