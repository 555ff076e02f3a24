"""The worked rule in docs/adding-a-rule.md, added to a copy of the reference."""

import json
import re
import shutil
from pathlib import Path

from guide import blocks
from mtgr_tools.records import Card, mid_game_record

ROOT = Path(__file__).parents[1]
ENTRY, LINES = blocks("Add a decision or a requirement")
(MODULE,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/adding-a-rule.md").read_text("utf-8"), re.DOTALL)


def game(*events):
    return mid_game_record([Card("Grizzly Bears", "battlefield", appearance="types creature pt 2/2")], events)


def test_the_rule_finds_its_fault_and_has_the_general_exemptions_unasked(project):
    copy = shutil.copytree(ROOT / "conformance/mtgr_reference", project.path / "copy/mtgr_reference")
    (copy / "decisions/d0099_goading.py").write_text(MODULE, "utf-8")
    with (copy / "decisions/__init__.py").open("a", encoding="utf-8") as file:
        file.write("from . import d0099_goading\nDECISIONS.append(d0099_goading.DECISION)\n")
    project.in_process = False
    project.env["PYTHONPATH"] = str(copy.parent)

    valid, invalid = (line.removeprefix("0:00").strip() for line in LINES.splitlines())
    games = {
        "invalid": game(invalid),
        "unknown-cause": game(valid),
        "in-a-gap": game('incomplete "a gap"', invalid),
        "waived": game(invalid).replace('"]\n\n', '"]\n[Omits "effects"]\n\n'),
    }
    for name, text in games.items():
        project.write(name, text.encode())
    done = project.cli("check", "--format=json", *games)
    found = [[problem["requirement"] for problem in json.loads(line)["problems"]] for line in done.stdout.splitlines()]
    assert found == [["goad-cause"], [], [], []], done.output

    # A converter's file shows the new item wherever the rule had something to judge.
    project.write("games/shown.mtgr", game(valid, '"PlayerA" pass').encode())
    project.write("cases/catalogue.yaml", (ROOT / "corpus/catalogue.yaml").read_bytes() + ENTRY.encode())
    project.copy_cases("0033/3-life/valid/dismember-pays-four-life")
    done = project.pytest("--impl=files:games", "--mtgr-corpus=cases")
    assert re.search(r"0099.1 +passed .* shown 1 time", done.output), done.output
