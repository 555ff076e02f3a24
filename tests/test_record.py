"""The record keeps all that a file says: as typed values, as JSON, and written back."""

import copy
import dataclasses
import json
import re
import unicodedata
from pathlib import Path

import jsonschema
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

import mtgr_reference
from mtgr_conformance.corpus import load_corpus
from mtgr_reference import RecordError, parse, read_record, write
from mtgr_reference import record as r

ROOT = Path(__file__).parents[1]
SCHEMA = json.loads((ROOT / "schemas/record.json").read_bytes())
GAME = """\
[Mtgr "0.3.0"]
[Event "Friday"]
[Site "?"]
[Date "2026.12.31"]
[Round "-"]
[Player1 "Ann"]
[Player2 "Bo"]
[Result "1-0"]
[Format "Modern"]
[Match "1"]
[Game "1"]
[Perspective "Ann"]

0:00 deck "Ann" name "Elves"
0:00 pregame
%a note
0:00   new card #1 "Forest" owner "Ann" in outside "sideboard" print "M10" "246" src mtgo:1
1:01.25   "Ann" add {W}{G} restriction ? by cost:#1 replacement #1 $3 {risky} ;very
-   (
-     #h1 "Elf" attack "Bo"
-   )
1:02   MTGO_chat "hello" 2 all
1:02   "Bo" concede
1-0
"""
TOO_LONG = "refused: the number of minutes in a time with decimals is over the limit of 100,000,000"
seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def a_record():
    return parse(GAME)["file"]


def test_parse_gives_the_public_parsers_shape():
    parsed = parse(GAME)
    assert parsed["problems"] == []
    (game,) = parsed["file"]["games"]
    assert (game["tags"][5], game["result"], game["resultLine"]) == (
        {"name": "Player1", "value": "Ann", "line": 6},
        "1-0",
        24,
    )
    _, _, escape, card, add, opening, attack, closing, extension, _ = game["body"]
    assert escape == {"kind": "escape", "line": 16, "text": "a note"}
    assert (opening, closing["open"]) == ({"kind": "variation", "line": 19, "depth": 1, "open": True}, False)
    one = {"n": 1, "hypothetical": False}
    assert add == {
        "kind": "statement",
        "line": 18,
        "time": 61.25,
        "depth": 1,
        "statement": {"type": "add", "player": "Ann", "mana": ["W", "G"], "restriction": {"unknown": True}},
        "cause": {"by": "cost", "id": one},
        "replacements": [one],
        "nags": [3],
        "braceComment": "risky",
        "lineComment": "very",
        "variation": False,
    }
    assert card["statement"] == {
        "type": "new-card",
        "id": one,
        "name": "Forest",
        "owner": "Ann",
        "zone": {"zone": "outside", "label": "sideboard"},
        "position": None,
        "entering": {"face": None, "tapped": False, "attacking": None, "types": None, "pt": None},
        "print": {"set": "M10", "number": "246"},
        "src": ["mtgo:1"],
    }
    assert (attack["time"], attack["depth"], attack["variation"]) == (None, 2, True)
    assert attack["statement"] == {
        "type": "attack",
        "object": {"id": {"n": 1, "hypothetical": True}, "name": "Elf"},
        "target": {"kind": "player", "player": "Bo"},
    }
    assert extension["statement"] == {
        "type": "extension",
        "name": "MTGO_chat",
        "args": ["hello", 2, {"keyword": "all"}],
    }


def test_parse_reports_syntax_faults_only_and_keeps_the_other_lines():
    backwards = GAME.replace("1:02", "1:00")
    assert (len(mtgr_reference.validate(backwards)), parse(backwards)["problems"]) == (1, [])
    parsed = parse(GAME.replace("{W}{G}", "{2}"))
    assert [(problem["line"], problem["check"]) for problem in parsed["problems"]] == [(18, 1)]
    assert [line["line"] for line in parsed["file"]["games"][0]["body"]] == [14, 15, 16, 17, 19, 20, 21, 22, 23]


def test_statements_are_frozen_and_differ_by_type():
    forest = r.Obj("#1", "Forest")
    assert r.Tap(forest) == r.Tap(forest) != r.Untap(forest)
    with pytest.raises(dataclasses.FrozenInstanceError):
        r.Tap(forest).object = None


def test_every_valid_case_is_written_back_as_the_same_record_and_they_show_every_statement():
    examples = {}
    for case in filter(lambda case: case.has_record, load_corpus().cases.values()):
        parsed = parse(case.text)
        assert parse(write(json.loads(json.dumps(parsed["file"])))) == parsed, case.id
        lines = [line for game in parsed["file"]["games"] for line in game["body"] if line["kind"] == "statement"]
        examples |= {line["statement"]["type"]: line for line in lines}
    assert len(examples) == len(r.STATEMENTS)
    record = a_record()
    record["games"][0]["body"] += examples.values()
    jsonschema.validate(record, SCHEMA)


def test_the_schema_refuses_a_record_with_a_field_left_out():
    record = a_record()
    del record["games"][0]["body"][4]["statement"]["restriction"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(record, SCHEMA)


def with_text(text):
    record = a_record()
    game = record["games"][0]
    game["tags"][1]["value"] = game["tags"][5]["value"] = game["tags"][11]["value"] = text
    deck, _, _, card, add, _, attack, _, extension, _ = (line.get("statement") for line in game["body"])
    deck["name"] = card["name"] = card["zone"]["label"] = card["print"]["set"] = attack["object"]["name"] = text
    add["player"], add["restriction"], extension["args"] = text, {"text": text}, [text, 0, text]
    return record


SYNTAX = st.sampled_from([*'"\\\n{};$#?%[]() n', " by ", " // ", "\u2028", "e\u0301", "😀"])
WRITABLE = st.characters(exclude_categories=["Cs"], exclude_characters=[*map(chr, range(32)), "\x7f"])


@settings(seeded, max_examples=300)
@given(st.lists(SYNTAX | WRITABLE).map("".join))
def test_any_text_in_a_string_is_written_and_read_back(text):
    normal = unicodedata.normalize("NFC", text)
    assume(unicodedata.is_normalized("NFC", normal.replace("\n", "n")))  # an accent would join the n of the escape
    assume(normal != "Bo")
    assert parse(write(with_text(text))) == {"file": with_text(normal), "problems": []}


@settings(seeded, max_examples=300)
@given(
    st.lists(SYNTAX | st.characters() | st.sampled_from("W2\t\r")).map("".join),
    st.sampled_from(["braceComment", "lineComment"]),
)
def test_a_comment_is_read_back_or_refused_but_never_changed(text, key):
    record = a_record()
    record["games"][0]["body"][4][key] = unicodedata.normalize("NFC", text)
    try:
        assert parse(write(record))["file"] == record
    except RecordError as error:
        assert error.place == "games[0].body[4]"


def test_write_needs_no_line_numbers_and_puts_tags_in_order():
    record = json.loads(re.sub(r', "(line|resultLine)": \d+', "", json.dumps(a_record())))
    assert read_record(GAME)[0] == mtgr_reference.from_json(record)
    record["games"][0]["tags"].reverse()
    assert write(record) == GAME


def test_json_text_is_the_same_record_even_with_two_games_and_json_in_a_string():
    file, _ = read_record(GAME.replace("Friday", r"\"body\": []") + "\n" + GAME)
    text = "".join(mtgr_reference.dump_json(file))
    assert text == json.dumps(mtgr_reference.to_json(file))
    assert mtgr_reference.load_json(text) == file


def test_the_longest_time_with_decimals_comes_back_exactly_and_a_whole_time_has_no_limit():
    for time in ("100000000:59.999", "9" * 400 + ":59"):
        text = GAME.replace("1:02", time)
        assert write(json.loads(json.dumps(parse(text)["file"]))) == text


def test_an_escape_lines_text_keeps_its_leading_space_as_the_schema_says():
    assert parse(GAME.replace("%a note", "% note"))["file"]["games"][0]["body"][2]["text"] == " note"
    assert '"% note" has the text " note"' in SCHEMA["definitions"]["Escape"]["properties"]["text"]["description"]


def test_every_schema_is_of_one_draft_so_that_one_validator_loads_them_all():
    for path in ROOT.glob("schemas/*.json"):
        schema = json.loads(path.read_bytes())
        assert jsonschema.validators.validator_for(schema, default=None) is jsonschema.Draft7Validator, path
        jsonschema.Draft7Validator.check_schema(schema)


@pytest.mark.parametrize(
    ("path", "value", "error"),
    [
        ("body 4 statement mana 1", "X", 'body[4].statement.mana[1]: expected "W" or "U"'),
        ("body 4 statement type", "ad", 'body[4].statement.type: the format has no type "ad"'),
        ("body 4 statement player", 7, "body[4].statement.player: expected a string, but found 7"),
        ("body 4 statement colour", "G", "body[4].statement: there is no key 'colour'"),
        ("body 4 statement", {"type": "add"}, "body[4].statement: the key 'player' is missing"),
        ("body 4 statement mana", [], "body[4]: expected real mana"),
        ("body 4 statement player", "a\tb", "body[4]: control character U+0009"),
        ("body 4 time", 1.2345, "body[4].time: a time has at most three decimals"),
        ("body 4 time", float("nan"), "body[4].time: expected a time"),
        ("body 4 time", None, "body[4].variation: expected true if"),
        ("body 4 depth", 5, "body[4]: the line is indented under nothing"),
        ("body 4 depth", 10**12, "body[4]: "),
        ("body 4 depth", True, "body[4].depth: expected a whole number, but found true"),
        ("body 4 lineComment", "a\n1-0", "body[4]: only a string in quotation marks"),
        ("body 3 statement src 0", "mtgo:1 src mtgo:2", "body[3]: its text would be read as something else"),
        ("body 3 statement id n", 0, "body[3].statement.id: expected an ID"),
        ("tags 0 value", "9.9", "tags[0]: Mtgr is"),
        ("result", None, "result: "),
    ],
)
def test_json_that_is_no_record_is_refused_with_its_place(path, value, error):
    record = a_record()
    *steps, last = [int(step) if step.isdigit() else step for step in path.split()]
    holder = record["games"][0]
    for step in steps:
        holder = holder[step]
    holder[last] = value
    before = copy.deepcopy(record)
    with pytest.raises(RecordError) as raised:
        write(record)
    assert str(raised.value).startswith(f"games[0].{error}")
    assert repr(record) == repr(before)
    with pytest.raises(RecordError, match=re.escape(str(raised.value))):
        mtgr_reference.write_record(mtgr_reference.load_json(json.dumps(record)))


def test_convert_goes_to_json_and_back(project):
    project.env["PYTHONIOENCODING"] = "ascii"
    text = GAME.replace("Friday", "Frédéric's")
    project.write("game.mtgr", text)
    as_json = project.cli("convert", "--to", "json", "game.mtgr")
    assert json.loads(as_json.stdout) == parse(text)["file"]
    assert project.cli("convert", "--to", "mtgr", "-", stdin=b"\xef\xbb\xbf" + as_json.stdout).stdout == text.encode()


@pytest.mark.parametrize(
    ("form", "content", "code", "message"),
    [
        ("json", GAME.replace("{W}{G}", "{2}"), 1, "input:18: expected real mana"),
        ("json", GAME.replace("1:01.25", "9" * 400 + ":01.25"), 2, f"error: input:18: {TOO_LONG}"),
        (
            "json",
            GAME.replace("concede", 'priority clock "Bo" 100000001:00.5 "Ann" 0:01'),
            2,
            "error: input:23: refused",
        ),
        ("mtgr", '{"games":\n[}', 2, "error: input:2: not JSON: "),
        (
            "mtgr",
            json.dumps(parse(GAME)),
            2,
            "error: input: the top level: there is no key 'file' here; the keys are games",
        ),
        ("mtgr", '{"games": []}', 2, "error: input: games: a file has at least one game"),
        ("mtgr", "[" * 100_000, 2, "error: input: the JSON is nested too deeply"),
    ],
    ids=["syntax-fault", "huge-time", "huge-clock", "not-json", "whole-result", "no-game", "deep"],
)
def test_convert_says_what_is_wrong_and_prints_nothing_else(project, form, content, code, message):
    project.write("input", content)
    done = project.cli("convert", f"--to={form}", "input")
    assert (done.returncode, done.stdout) == (code, b"")
    assert done.output.startswith(message)


@pytest.mark.parametrize(
    "command",
    [
        "convert --to=json game.mtgr",
        "convert --to=mtgr game.json",
        "show --raw format/1-syntax/valid/minimal-cast",
        "--help",
        "run --help",
    ],
)
def test_unbuffered_output_that_fills_the_disk_is_an_error(project, command):
    project.write("game.mtgr", GAME)
    project.write("game.json", json.dumps(with_text("long " * 20)))
    project.env["PYTHONUNBUFFERED"] = project.env["PYTHONDONTWRITEBYTECODE"] = "1"
    done = project.run("sh", "-c", f"ulimit -f 1; mtgr-conformance {command} >out")  # room for 512 bytes
    assert (done.returncode, done.output) == (2, "error: [Errno 27] File too large\n")
