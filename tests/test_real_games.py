"""The measurement on real games, tried on a small model-written game of the same style."""

import re
from pathlib import Path

from click.testing import CliRunner

from mtgr_dev.real_games import main

GAME = Path(__file__).with_name("games") / "no-texts.mtgr"


def test_the_game_is_accepted_and_only_faults_that_a_discount_could_explain_are_missed():
    result = CliRunner().invoke(main, [str(GAME.parent), "--missed"], catch_exceptions=False)
    assert result.exit_code == 0 and "Games accepted: 1. Files rejected: 0." in result.output
    lines = GAME.read_text("utf-8").split("\n")
    missed = [
        (lines[int(line) - 1].split('"')[1], why) for line, why in re.findall(r":(\d+): missed: (.*)", result.output)
    ]
    assert [each for each in missed if each[0] != "Shivan Reef"] == [("Divination", "One mana too many is paid.")]
    for row in ("Lands: No mana is added.", "Spells: No mana is paid.", "Spells: One mana too few is paid."):
        assert re.search(rf"\| {row} +\| 100.0% of \d+ +\| 100.0% of \d+", result.output), row


def test_a_game_that_is_rejected_as_it_stands_is_a_false_alarm(tmp_path):
    (tmp_path / "game.mtgr").write_bytes(GAME.read_bytes().replace(b"Watchwolf", b"Craw Wurm"))
    result = CliRunner().invoke(main, [str(tmp_path)], catch_exceptions=False)
    assert result.exit_code == 1 and "false alarm: " in result.output and "Files rejected: 1." in result.output
