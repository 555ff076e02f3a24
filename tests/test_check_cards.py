"""`check --cards` takes card facts from a Scryfall bulk file."""

import gzip
import json
import re

import pytest

from mtgr_tools.records import Card, mid_game_record


def card(name, layout="normal", **fields):
    return {
        "object": "card",
        "id": "0000579f-7b35-4ed3-b44c-db2a538066fe",
        "name": name,
        "lang": "en",
        "layout": layout,
        "cmc": 2.0,
        "image_uris": {"small": "https://cards.example/small.jpg"},
        "legalities": {"modern": "legal"},
        "prices": {"usd": "0.25", "tix": None},
        "all_parts": [{"object": "related_card", "component": "token", "name": "Treasure"}],
        **fields,
    }


def face(name, mana_cost):
    return {"object": "card_face", "name": name, "mana_cost": mana_cost, "oracle_text": "Draw a card.\nScry 1."}


BULK = [
    card("Éowyn's Novelty", mana_cost="{G/U}"),
    card("Éowyn's Novelty", "token", mana_cost=""),
    card("Up // Down", "split", mana_cost="{W/B} // {G/U}", card_faces=[face("Up", "{W/B}"), face("Down", "{G/U}")]),
    card("Dawn // Dusk", "transform", card_faces=[face("Dawn", "{G/U}"), face("Dusk", "")]),
    card("Wastes", mana_cost=""),
    card("Little Girl", mana_cost="{HW}"),
]
ARRAY = "[\n" + ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in BULK) + "\n]\n"
LINES = "\n\n".join(map(json.dumps, BULK)) + "\n"


def game(name, symbol, face=""):
    events = [f'#1 "{name}" cast from hand{face}', f'#1 "{name}" choose symbol {symbol} {{G}}']
    events += ['"PlayerA" add {G} by ?', '"PlayerA" pay {G} by cost:#1', '"PlayerA" pass']
    return mid_game_record([Card(name, "hand")], events).encode()


@pytest.mark.parametrize(
    ("bulk", "data"),
    [
        ("array.json", ARRAY.encode()),
        ("from-windows.json", ("\ufeff" + json.dumps(BULK, indent=2).replace("\n", "\r\n")).encode()),
        ("lines.jsonl", LINES.encode()),
        ("lines.jsonl.gz", gzip.compress(LINES.encode())),
    ],
    ids=["array", "saved-on-windows", "json-lines", "gzipped"],
)
def test_newer_cards_are_judged_by_the_cost_of_the_face_cast(project, bulk, data):
    project.write(bulk, data)
    for index, (name, face) in enumerate(
        (("Éowyn's Novelty", ""), ("Up // Down", ' face "Down"'), ("Dawn // Dusk", ""))
    ):
        project.write(f"right/{index}.mtgr", game(name, "{G/U}", face))
        project.write(f"wrong/{index}.mtgr", game(name, "{R/G}", face))
    done = project.cli("check", f"--cards={bulk}", "--format=json", "right", "wrong")
    found = [[problem["requirement"] for problem in json.loads(line)["problems"]] for line in done.stdout.splitlines()]
    assert found == [[]] * 3 + [["announcements-match-card"]] * 3


def test_an_unknown_card_is_not_judged_and_the_built_in_ones_still_are(project):
    project.write("bulk.json", ARRAY)
    project.write("unknown.mtgr", game("Never Printed", "{R/G}"))
    project.write("built-in.mtgr", game("Kitchen Finks", "{R/G}"))
    done = project.cli("check", "--cards=bulk.json", "unknown.mtgr", "built-in.mtgr")
    assert re.findall(r"(?m)^([\w-]+).mtgr:\d+: (note)?", done.output)[:2] == [("unknown", "note"), ("built-in", "")]
    assert done.output.endswith("1 valid, 1 invalid\n")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "bulk.json: the file holds no cards"),
        (ARRAY.encode()[:-30], "bulk.json:7: not a Scryfall bulk file: "),
        (b'{"name": "Wastes"}\n<html>\n', "bulk.json:2: not a Scryfall bulk file: "),
        (b'{"object": "error", "status": 404}', "bulk.json:1: entry 1 is not a Scryfall card"),
        (b'[{"name": "A"}, {"name": "B", "mana_cost": 2}]', "bulk.json: entry 2 is not a Scryfall card"),
        (b"[" * 100_000, "bulk.json:1: not a Scryfall bulk file: "),
        (ARRAY.encode("cp1252"), "bulk.json:2: the file is not UTF-8"),
    ],
    ids=["empty", "cut-short", "html", "api-error", "wrong-type", "deep", "not-utf8"],
)
def test_a_broken_bulk_file_stops_the_check(project, data, message):
    project.write("bulk.json", data)
    done = project.cli("check", "--cards=bulk.json", "-", stdin=game("Wastes", "{R/G}"))
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.output.startswith(f"error: {message}")


@pytest.mark.parametrize(
    "data", [gzip.compress(LINES.encode())[:-20], LINES.encode()], ids=["cut-short", "not-gzipped"]
)
def test_a_broken_gzip_file_stops_the_check(project, data):
    project.write("bulk.jsonl.gz", data)
    done = project.cli("check", "--cards=bulk.jsonl.gz", "-", stdin=game("Wastes", "{R/G}"))
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.output.startswith("error: bulk.jsonl.gz: not a whole gzip file")


def test_check_names_the_unknown_cards_that_made_a_rule_give_way(project):
    def game(mana):
        cards = [Card(name, "battlefield", appearance="types land") for name in ("Forest", "Next Year's Land")]
        ability = 'new ability #3 mana of #1 "Forest" "({T}: Add {G}.)" controller "PlayerA"'
        events = [ability, '#1 "Forest" tap by cost:#3', f'"PlayerA" add {mana} by #3', '"PlayerA" pass']
        return mid_game_record(cards, events).encode()

    done = project.cli("check", "-", stdin=game("{U}"))
    assert done.returncode == 0
    assert done.output.startswith(
        "-:29: note: a rule gave way, as the card facts are missing or incomplete for Next Year's Land"
    )
    assert json.loads(project.cli("check", "--format=json", "-", stdin=game("{U}")).stdout)["unknown_cards"] == [
        "Next Year's Land"
    ]
