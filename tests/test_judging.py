"""Verdicts, as docs/validators.md and docs/viewers.md define them."""

import base64
import json
import re

import pytest

from mtgr_conformance.schemas import violation
from verdicts import FINKS, HALF_LIFE, LATIN_1, SOL_RING, TALISMAN, UNDECIDED, case_text, configure, judged, names

pytestmark = pytest.mark.usefixtures("frozen_corpus")


def answering(project, case, answers):
    """The verdict on one case for each fixed answer, from a Python implementation that accepts any other file."""
    for index, (problems, *replay) in enumerate(answers):
        source = f"def validate(text): return {problems!r} if text == {case_text(case)!a} else []\n"
        source += "".join(f"capabilities = ['replay']\ndef replay(text): return {frames!r}\n" for frames in replay)
        project.write(f"impl{index}.py", source)
    done = judged(project, "--mtgr-corpus=cases", *(f"--impl=impl{index}" for index in range(len(answers))))
    return [next(iter(done.verdicts[f"impl{index}"].values())) for index in range(len(answers))]


ANSWERS = {
    SOL_RING: [
        ([], "accepted-invalid"),
        (None, "accepted-invalid"),
        ([{}], "passed"),
        ([{"line": 30}], "passed"),
        ([{"line": 30, "check": 1}], "passed"),
        ([{"check": 1}], "passed"),
        ([{"line": 0}], "passed"),
        ([{"line": 2, "check": 5}, {"line": 30, "check": 2}, {"line": 30, "check": 1}], "passed"),
        ([{"line": 29}], "wrong-reason"),
        ([{"line": 31, "check": 1}], "wrong-reason"),
        ([{"line": 30, "check": 11}], "wrong-reason"),
        ([{"check": 11}], "wrong-reason"),
        ([{"line": 29}, {"message": "no line"}], "wrong-reason"),
        ([{"line": 30, "check": 11}, {"line": 29, "check": 1}], "wrong-reason"),
        *[(bad, "garbage") for bad in ("invalid", ["invalid"], {"line": 30}, [(30, 1)], [{"message": 5}])],
        *[([{"line": bad}], "garbage") for bad in ("30", True, -1, 30.5)],
    ],
    HALF_LIFE: [
        ([{"line": 31}], "passed"),
        ([{"line": 40, "check": 11}], "passed"),
        ([{"line": 30}], "wrong-reason"),
        ([{"line": 41}], "wrong-reason"),
    ],
    TALISMAN: [([], "passed"), ([{}], "rejected-valid"), ([{"line": 9999}], "rejected-valid")],
}


@pytest.mark.parametrize("case", ANSWERS)
def test_problems_are_judged_by_line_and_check(project, case):
    project.copy_cases(case)
    verdicts = answering(project, case, [(answer,) for answer, _ in ANSWERS[case]])
    assert [(answer, v.name) for (answer, _), v in zip(ANSWERS[case], verdicts, strict=True)] == ANSWERS[case]


def test_undecided_cases_are_recorded_and_not_graded(project):
    project.write("all.py", "accepts = lambda text: []\nrejects = lambda text: [{}]\ncrashes = lambda text: 1 / 0\n")
    said = {"accepts": "accepted", "rejects": "rejected", "crashes": "crash"}
    done = judged(project, project.copy_cases(UNDECIDED), *(f"--impl=all:{name}" for name in said))
    assert done.returncode == 0
    assert [done.verdicts[f"all-{name}"][UNDECIDED].text for name in said] == [f"undecided: {s}" for s in said.values()]
    assert done.output.count("0 passed, 0 failed; 1 undecided") == 3


def test_a_case_that_needs_a_missing_capability_is_skipped(project):
    rejects = f"return [{{}}] if text in {[case_text(FINKS), case_text(LATIN_1)]!a} else []"
    project.write("plain.py", f"def validate(text): {rejects}")
    project.write("takes_cards.py", f"def validate(text, cards): {rejects}")
    project.write(
        "takes_bytes.py", f"def validate_bytes(data): text = data.decode(errors='surrogateescape'); {rejects}"
    )
    implementations = {name: name for name in ("plain", "takes_cards", "takes_bytes")}
    implementations["declares"] = {"adapter": "plain", "capabilities": ["cards"]}
    done = judged(project, project.copy_cases(FINKS, LATIN_1), *configure(project, implementations))
    assert {label: names(verdicts) for label, verdicts in done.verdicts.items()} == {
        "plain": {FINKS: "skipped", LATIN_1: "skipped"},
        "takes_cards": {FINKS: "passed", LATIN_1: "skipped"},
        "takes_bytes": {FINKS: "skipped", LATIN_1: "passed"},
        "declares": {FINKS: "passed", LATIN_1: "skipped"},
    }


def mana(mana, player="A", **more):
    return {"player": player, "mana": mana, **more}


OBJECT = {
    "source": "#1",
    "added": [mana("{G}{C}"), mana("{R}", restriction="only Elves"), mana("{U}", restriction="?")],
    "paid": "{B}{G}",
    "life_paid": 2,
    "symbols": ["{B/P} life", "{B/P} {B}"],
    "costs": ["{1}{B}", "{2}{B}{G}"],
}
FRAME = {"line": 40, "pools": {"A": "{G}{G}{C}", "B": ""}, "life": {"A": 18}, "objects": {"#5": OBJECT}}
RESTRICTED = OBJECT["added"][1:]


def frame(**changes):
    return [{**FRAME, **changes}]


def object_with(**changes):
    return frame(objects={"#5": {**OBJECT, **changes}})


EQUAL = {
    "the same": frame(),
    "given earlier": frame(line=1),
    "changed later": [*frame(), {"line": 41, "pools": {"A": ""}}],
    "in parts, out of order": [*frame(line=30, life={}), {"line": 9, "life": {"A": 18}, "pools": {"A": "{R}"}}],
    "a pool reordered, and an empty one left out": frame(pools={"A": "{C}{G}{G}"}),
    "more than is stated": frame(life={"A": 18, "B": 3}),
    "mana added in parts": object_with(added=[*RESTRICTED, mana("{C}", restriction=None), mana("{G}")]),
    "a payment reordered": object_with(paid="{G}{B}"),
    "costs spelled otherwise": object_with(costs=["{0}{B}{1}", "{G}{1}{B}{1}"]),
    "tuples for lists": object_with(symbols=tuple(OBJECT["symbols"])),
}
UNEQUAL = {
    "given too late": frame(line=41),
    "a pool miscounted": frame(pools={"A": "{G}{C}"}),
    "the other player's pool": frame(pools={"A": "{G}{G}{C}", "B": "{G}"}),
    "no life": frame(life={}),
    "an object replaced whole": [*frame(line=39), {"line": 40, "objects": {"#5": {"source": "#1"}}}],
    "the wrong source": object_with(source="#2"),
    "a restriction lost": object_with(added=[mana("{G}{C}{R}"), RESTRICTED[1]]),
    "an unknown restriction lost": object_with(added=[mana("{G}{C}{U}"), RESTRICTED[0]]),
    "mana to the wrong player": object_with(added=[mana("{G}{C}", "B"), *RESTRICTED]),
    "the wrong payment": object_with(paid="{B}{B}"),
    "half the life": object_with(life_paid=1),
    "announcements reordered": object_with(symbols=OBJECT["symbols"][::-1]),
    "costs reordered": object_with(costs=OBJECT["costs"][::-1]),
    "the wrong generic cost": object_with(costs=["{1}{B}", "{3}{B}{G}"]),
}
MALFORMED = {
    "none": None,
    "no line": [{"pools": {}}],
    "bare letters": frame(pools={"A": "GGC"}),
    "a misspelt field": object_with(payed="{G}"),
}


def test_replays_are_equal_exactly_as_documented(project):
    project.copy_cases(TALISMAN)
    path = project.path / "cases" / f"{TALISMAN}.yaml"
    path.write_text(f"{path.read_text().partition('replay:')[0]}replay: {json.dumps([FRAME])}\n")
    replays = EQUAL | UNEQUAL | MALFORMED
    verdicts = dict(zip(replays, answering(project, TALISMAN, [([], r) for r in replays.values()]), strict=True))
    assert names(verdicts) == {
        **dict.fromkeys(EQUAL, "passed"),
        **dict.fromkeys(UNEQUAL, "wrong-replay"),
        **dict.fromkeys(MALFORMED, "garbage"),
    }
    side_by_side = r"after line +value +got +wanted\n40 +pool of A +\{G\}\{C\} +\{G\}\{G\}\{C\}\n"
    assert re.search(side_by_side, verdicts["a pool miscounted"].text)
    assert "payed: unknown key; did you mean paid?" in verdicts["a misspelt field"].text


SPY = """
    import json, os, sys

    def note(kind, sent):
        with open(f"{kind}.log", "a") as log:
            print(json.dumps({"sent": sent, "environment": dict(os.environ)}), file=log)

    def validate_bytes(data, cards):
        note("python", [data.hex(), cards])

    if __name__ == "__main__" and sys.argv[1:]:
        note("cmd", [open(sys.argv[1], "rb").read().hex(), json.load(open(sys.argv[2])), sys.argv])
        print('{"problems": []}')
    elif __name__ == "__main__":
        input()
        print('{"protocol": 1, "name": "", "version": "", "capabilities": ["bytes", "cards"]}', flush=True)
        for request in map(json.loads, sys.stdin):
            note("server", request)
            print(json.dumps({"id": request["id"], "problems": []}), flush=True)
"""


def test_an_implementation_gets_the_exact_bytes_and_no_sign_of_the_id_or_verdict(project):
    cases = [FINKS, "format/1-syntax/invalid/byte-order-mark", "format/1-syntax/invalid/crlf-on-every-line", LATIN_1]
    project.write("spy.py", SPY)
    impls = ["--impl=spy", "--impl=cmd:python spy.py {file} {cards}", "--impl=server:python spy.py"]
    judged(project, project.copy_cases(*cases), *impls)
    files = [(project.path / "cases" / f"{case}.mtgr").read_bytes() for case in cases]
    for kind in ("python", "cmd", "server"):
        notes = [json.loads(line) for line in (project.path / f"{kind}.log").read_text().splitlines()]
        sent = [note["sent"] for note in notes]
        if kind == "server":
            assert [set(request) - {"op", "id", "cards"} for request in sent] == [{"text"}] * 3 + [{"bytes"}]
            assert [violation("request", request) for request in sent] == [None] * 4
            got = [(r["text"].encode() if "text" in r else base64.b64decode(r["bytes"]), r["cards"]) for r in sent]
        else:
            got = [(bytes.fromhex(data), cards) for data, cards, *_ in sent]
        assert [data for data, _ in got] == files
        assert ("Kitchen Finks", "{1}{G/W}{G/W}") in [(card["name"], card["mana_cost"]) for card in got[0][1]]
        for note in notes:
            added = [pair for pair in note["environment"].items() if pair not in project.env.items()]
            assert not re.search("invalid|" + "|".join(c.split("/")[-1] for c in cases), str([note["sent"], added]))
