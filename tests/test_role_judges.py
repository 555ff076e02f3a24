"""The judges of writers, parsers and viewers, each given right and wrong answers."""

from functools import cache

import pytest

import mtgr_reference
from mtgr_conformance.corpus import Corpus
from mtgr_conformance.roles import parser, viewer, writer
from mtgr_conformance.roles.answers import Answer, Problem, judge_twin
from mtgr_conformance.roles.parser import has_syntax_fault
from verdicts import HALF_LIFE, LATIN_1, SOL_RING, TALISMAN, case_text

pytestmark = pytest.mark.usefixtures("frozen_corpus")

TEXT = case_text(TALISMAN)


@cache
def corpus():
    return Corpus()


def case_with(text=None, id=TALISMAN):
    case = corpus().built_in_case(id)
    if text is not None:
        case.data, case.replay = text.encode(), []
    return case


@pytest.mark.parametrize(
    ("old", "new", "reason", "line", "what"),
    [
        ("{G}{G}{C}{C}", "{C}{G}{C}{G}", "mana-order", 45, "mana"),
        ("0:00 ", "0:00.00 ", None, None, None),
        ("{G}{G}{C}{C}", "{G}{C}{C}", "wrong-text", 45, "pay.mana"),
        ('"Modern"', '"modern"', "wrong-text", 9, "tags.value"),
        ("cast from hand", "cast from hand ;mine", "wrong-text", 33, "lineComment"),
        ('0:00     #1 "Talisman of Impulse" tap by cost:#5\n', "", "wrong-text", 35, "tap.type"),
        ("0:00     incomplete", "0:00.5     incomplete", "wrong-text", 51, "time"),
        ("*\n", "*", "invalid-text", 53, None),
        ("add {G} by #5", "add G by #5", "invalid-text", 36, None),
        ("\n", "\r\n", "invalid-text", 1, None),
        (TEXT, "", "invalid-text", 1, None),
        (TEXT, f"{TEXT}\n{TEXT}", "wrong-text", 54, "games"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_writers_text_must_mean_the_same_record(old, new, reason, line, what):
    outcome = writer.judge(case_with(), Answer(text=TEXT.replace(old, new)))
    assert outcome.reason == reason
    if reason:
        [mismatch] = outcome.mismatches
        assert (mismatch.line, what and mismatch.what) == (line, what)
        assert mismatch.got != mismatch.wanted


def line_of(record, number):
    return next(line for line in record["games"][0]["body"] if line["line"] == number)


@pytest.mark.parametrize(
    ("change", "what"),
    [
        (lambda record: line_of(record, 45)["statement"].update(mana=("C", "G", "C", "G"), mine=1), None),
        (lambda record: line_of(record, 45).update(time=0.0), None),
        (lambda record: line_of(record, 45)["statement"].update(mana=["G", "C", "C", "C"]), "pay.mana"),
        (lambda record: line_of(record, 45).update(line=44), "line"),
        (lambda record: line_of(record, 45).pop("braceComment"), "braceComment"),
        (lambda record: line_of(record, 33)["statement"].update(fused=0), "cast.fused"),
        (lambda record: line_of(record, 35)["statement"]["object"]["id"].update(n=True), "tap.object.id.n"),
        (lambda record: line_of(record, 35)["statement"].update(object=object()), "tap.object"),
        (lambda record: record["games"][0]["body"].pop(), "body"),
        (lambda record: record["games"][0]["tags"].append({}), "tags"),
        (lambda record: record["games"].clear(), "games"),
    ],
)
def test_a_parsers_record_is_compared_field_by_field(change, what):
    record = mtgr_reference.parse(TEXT)["file"]
    change(record)
    outcome = parser.judge(case_with(), Answer(record=record))
    assert [mismatch.what for mismatch in outcome.mismatches] == ([what] if what else [])
    assert outcome.reason == ("wrong-record" if what else None)


def test_a_parser_must_see_syntax_faults_and_no_others():
    rejection, fault = Answer((Problem(line=1),)), case_with(id=SOL_RING)
    assert parser.judge(fault, Answer()).reason == "accepted-invalid"
    assert parser.judge(fault, rejection).status == judge_twin(Answer()).status == "passed"
    assert judge_twin(rejection).reason == "rejected-twin"
    assert has_syntax_fault(fault)
    late = TEXT.replace("0:00 turn", "9:00 turn")
    bad_waiver = TEXT.replace("]\n\n", ']\n[Omits "lands"]\n\n')
    others = [
        case_with(late, SOL_RING),
        case_with(bad_waiver, SOL_RING),
        case_with(id=HALF_LIFE),
        case_with(id=LATIN_1),
    ]
    assert not any(map(has_syntax_fault, others))


GAME = TEXT[: TEXT.index("0:00   incomplete")] + (
    """\
0:00   new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
0:00   new card #2 "Giant Growth" owner "PlayerA" in hand
0:00   new card #3 "Forest" owner "PlayerA" in library top 1
0:00 turn 1 "PlayerA"
0:00   upkeep
0:00     #2 "Giant Growth" cast from hand
0:00     #2 "Giant Growth" target #1 "Grizzly Bears"
0:00     new ability #4 triggered of #1 "Grizzly Bears" ? controller "PlayerA" in stack
0:00     "PlayerA" priority
0:00       stack
0:00         #4 triggered of #1 "Grizzly Bears" ? controller "PlayerA"
0:00         #2 "Giant Growth" controller "PlayerA" target #1 "Grizzly Bears"
0:00     #4 cease by ?
0:00     #2 "Giant Growth" untracked
0:00     #1 "Grizzly Bears" counters "+1/+1" 0 -> 1 by ?
0:00 turn 2 "PlayerB"
0:00   keyframe
0:00     player "PlayerA" life 20 poison 0 library 60
0:00     player "PlayerB" life 20 poison 0 library 60
0:00     #1 "Grizzly Bears" battlefield "PlayerA" types creature pt 2/2 counters "+1/+1" 1
0:00     #3 "Forest" library "PlayerA" top 1
0:00   upkeep
0:00     incomplete "the record stops here"
*
"""
)
BEARS = {"name": "Grizzly Bears", "zone": "battlefield", "controller": "PlayerA", "types": ["creature"], "pt": "2/2"}
BEARS["counters"] = {"+1/+1": 1, "charge": 0}
OBJECTS = {"#1": BEARS, "#2": None, "#3": {"name": "Forest", "zone": {"zone": "library"}, "owner": "PlayerA"}}
PLAYERS = {name: {"life": 20, "poison": 0, "librarySize": 60} for name in ("PlayerA", "PlayerB")}
BOARD = {"turn": 2, "activePlayer": "PlayerB", "players": PLAYERS, "objects": OBJECTS}


def wrong(parts, frames, text=GAME):
    assert mtgr_reference.check(text, level="core") == []
    checkpoints = viewer.checkpoints_of(case_with(text), tuple(parts))
    assert checkpoints
    return [mismatch.what for mismatch in viewer.judge(checkpoints, Answer(replay=frames)).mismatches]


def board_with(objects=(), **changes):
    return [{"line": 34, "state": {**BOARD, **changes, "objects": {**OBJECTS, **dict(objects)}}}]


@pytest.mark.parametrize(
    ("frames", "whats"),
    [
        (board_with(), []),
        (board_with({"#1": {**BEARS, "pt": {"power": 2, "toughness": 2}, "mine": 1, "goaded": ()}}), []),
        (board_with({"#2": {"zone": "stack", "ended": True}, "#4": {"zone": None}, "#9": {"zone": "outside"}}), []),
        (board_with({"#1": {**BEARS, "tapped": True, "counters": []}}), ["#1 tapped", "#1 counters"]),
        (board_with({"#1": {**BEARS, "goaded": ["PlayerB"], "attachedTo": {"n": 3}}}), ["#1 attachedTo", "#1 goaded"]),
        (board_with({"#1": {**BEARS, "ended": True}, "#2": {"zone": "hand"}}), ["#1 exists", "#2 ended"]),
        (board_with(turn=1, dayNight="day"), ["turn", "dayNight"]),
        (
            board_with(players={**PLAYERS, "PlayerB": {"life": 20, "librarySize": 60, "poison": 1}}),
            ["poison of PlayerB"],
        ),
    ],
)
def test_the_board_is_compared_with_the_next_keyframe(frames, whats):
    assert wrong(["board", "life"], frames) == whats


def test_to_adopt_the_keyframe_is_too_late():
    assert "#1 exists" in wrong(["board"], [{"line": 35, "state": BOARD}])


def test_what_is_waived_or_in_a_gap_is_not_compared():
    waived = GAME.replace("]\n\n", ']\n[Partial "library"]\n\n')
    assert wrong(["board"], board_with({"#3": None, "#9": {"zone": "library"}}), waived) == []
    gap = GAME.replace("0:00   upkeep\n", '0:00   upkeep\n0:00     incomplete "lag"\n', 1)
    assert viewer.checkpoints_of(case_with(gap), ("pools", "life", "board", "stack")) == []


def test_the_stack_is_compared_with_each_snapshot():
    def frames(stack, **objects):
        return [{"line": 26, "state": {"stack": stack, **objects}}, {"line": 32, "state": {"stack": []}}]

    target = {"kind": "target", "target": {"kind": "object", "object": {"id": {"n": 1}, "name": "Renamed"}}}
    spell = {"name": "Giant Growth", "zone": "stack", "controller": "PlayerA", "choices": [target]}
    assert wrong(["stack"], frames(["#2", {"n": 4}])) == []
    assert wrong(["stack"], frames([2, 4], objects={"#2": spell})) == []
    assert wrong(["stack"], frames(["#2", "#4"], objects={"#2": {**spell, "choices": []}})) == ["#2 choices"]
    assert wrong(["stack"], frames(["#4", "#2"])) == wrong(["stack"], frames(["#2", "#4"])[:1]) == ["stack"]
