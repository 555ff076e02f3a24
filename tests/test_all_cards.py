"""The all-cards tool, on a few dozen real cards."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

import mtgr_reference
from mtgr_dev.all_cards.__main__ import main
from mtgr_dev.all_cards.oracle import faces_of
from mtgr_dev.all_cards.scene import Way
from mtgr_dev.all_cards.subjects import GROUPS, subjects_of
from mtgr_dev.all_cards.tally import Tally, wrong_records

SLICE = Path(__file__).with_name("all_cards_slice.jsonl")
FACES = list(faces_of(map(json.loads, SLICE.read_text("utf-8").splitlines())))


def subjects(card, group):
    return [subject for subject in subjects_of(FACES, group) if subject.card == card]


def sample(subject, kind, way):
    return next(each for each in subject.samples(Random(0)) if (each.kind, each.way) == (kind, way))


@pytest.fixture
def all_cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_the_reference_accepts_every_right_record_and_catches_every_kind_of_fault():
    tally = Tally()
    subjects = [subject for group in GROUPS for subject in subjects_of(FACES, group)]
    findings = [finding for subject in subjects for finding in tally.measure(subject, mtgr_reference.validate, seed=0)]
    assert [(each.subject.card, each.verdict) for each in findings if each.verdict != "missed"] == [
        ("Vexing Puzzlebox", "not-understood")
    ]
    shares = {kind: share for (kind, way), share in tally.caught.items() if way is Way.OWN}
    assert len(shares) > 20 and [kind for kind, share in shares.items() if not share.count] == []


def test_a_payment_that_another_cost_of_the_card_explains_is_not_called_wrong():
    (force,), (bears,) = subjects("Force of Will", "spells"), subjects("Grizzly Bears", "spells")
    assert "No mana is paid." in dict(wrong_records(sample(bears, "plain", Way.ARENA)))
    assert "No mana is paid." not in dict(wrong_records(sample(force, "plain", Way.ARENA)))
    evoked = sample(subjects("Mulldrifter", "spells")[0], "evoked or the like", Way.ARENA).text
    assert re.search(r"pay (\{.\}){3} by", evoked) and "choose" not in evoked


def test_to_reject_everything_catches_nothing():
    tally, (bears,) = Tally(), subjects("Grizzly Bears", "spells")
    tally.measure(bears, lambda text: [mtgr_reference.Problem(1, None, "card", "spell-cost-paid", "no")], seed=0)
    assert all(share.count == share.total for share in tally.false_alarms.values())
    assert tally.caught and not any(share.count for share in tally.caught.values())


def test_misses_are_listed_and_saved_and_nothing_is_overwritten(tmp_path, all_cards):
    options = (SLICE, "--group=mana", "--card=Gilded Lotus", "--list=missed", "--save=found")
    result = all_cards(*options)
    assert result.exit_code == 0 and "False alarms in all: 0 of 15" in result.output
    listed = [line for line in result.output.splitlines() if line.startswith("missed\t")]
    assert "missed\tmana\tA part of a mana ability's cost has no line.\t?\tGilded Lotus\t" in result.output
    assert len(list(tmp_path.glob("found/missed/*.mtgr"))) == len(listed)
    again = all_cards(*options)
    assert again.exit_code == 2 and "found exists already" in again.output


def test_a_file_that_is_no_bulk_file_is_exit_2(tmp_path, all_cards):
    (tmp_path / "cards.jsonl").write_text('{"name": "Forest"}\nnot JSON\n')
    result = all_cards("cards.jsonl")
    assert result.exit_code == 2 and "cards.jsonl:2" in result.output and "Traceback" not in result.output
