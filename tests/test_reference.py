"""The reference passes the corpus, settles the loose spots as documented, and survives any input."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import mtgr_reference
from mtgr_conformance.trail import read_trail, table_rows
from mtgr_tools.records import Card, mid_game_record

CORPUS = Path(__file__).parents[1] / "corpus"
FILES = sorted(CORPUS.rglob("*.mtgr"))
LEGAL_FILES = [path for path in FILES if path.parent.name == "valid" and path.stat().st_size > 200]
seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def test_the_reference_passes_every_case_that_is_not_ahead_of_it(project):
    done = project.pytest("-q", "--impl=reference", "--mtgr-report=out")
    assert done.returncode == 0, done.output
    outcomes = json.loads((project.path / "out/reference.json").read_bytes())["outcomes"]
    ids = [path.relative_to(CORPUS).with_suffix("").as_posix() for path in FILES]
    ahead = {outcome["case"] for outcome in outcomes if outcome.get("reason") == "ahead of the reference"}
    wanted = {(id, "undecided" if "/undecided/" in id else "skipped" if id in ahead else "passed") for id in ids}
    assert {(outcome["case"], outcome["status"]) for outcome in outcomes} == wanted  # in every role
    assert {outcome["case"] for outcome in outcomes if outcome["role"] == "validate"} == set(ids)


@pytest.mark.parametrize(
    ("name", "checks"),
    [
        ("empty-file", [1]),
        ("empty-line-after-the-last-game", [1]),
        ("body-of-only-a-variation", [1]),
        ("body-of-only-escape-lines", [1]),
        ("life-changes-directly-after-pregame-keyframe", []),
        ("extension-stands-among-keyframe-entries", []),
        ("extension-stands-among-stack-entries", []),
        ("line-separator-in-a-tag", []),
        ("turn-numbers-above-2-to-the-53", [1]),
    ],
)
def test_the_reference_departs_from_the_public_validator_where_the_docs_say(name, checks):
    (path,) = CORPUS.glob(f"format/*/*/{name}.mtgr")
    assert [problem.check for problem in mtgr_reference.validate_bytes(path.read_bytes())] == checks


def test_integers_that_a_double_would_confuse_differ():
    text = (CORPUS / "0033/3-life/valid/dismember-pays-four-life.mtgr").read_text("utf-8")
    text = text.replace("life 20 poison", f"life {2**53} poison").replace("20 -> 16", f"{2**53 + 1} -> 16")
    assert [problem.check for problem in mtgr_reference.validate(text)] == [10]


def test_a_hypothetical_id_does_not_introduce_the_real_one():
    text = (CORPUS / "0033/3-life/valid/dismember-pays-four-life.mtgr").read_text("utf-8")
    problems = mtgr_reference.validate(text.replace("new ability #4", "new ability #h4"))
    assert {(35, 17), (37, 5)} <= {(problem.line, problem.check) for problem in problems}


def assert_survives(data):
    problems = mtgr_reference.validate_bytes(data)
    assert all(1 <= problem.line <= data.count(b"\n") + 1 and problem.message for problem in problems)
    games, seen_by_trail = read_trail(data)
    assert seen_by_trail == problems
    assert all(table_rows(turn) for game in games for turn in game["turns"])
    json.dumps([games, mtgr_reference.replay(mtgr_reference.decode(data))])


@settings(seeded, max_examples=300)
@given(st.sampled_from(FILES), st.integers(0, 3000), st.integers(0, 3000), st.binary())
def test_no_bytes_make_the_reference_or_the_trail_raise(path, start, length, noise):
    data = path.read_bytes()
    assert_survives(noise)
    assert_survives(data[:start] + noise + data[start + length :])


@settings(seeded, max_examples=1500)
@given(st.randoms(use_true_random=True))
def test_no_edit_of_a_case_makes_the_reference_or_the_trail_raise(random):
    """Most of these edits still parse, so that they reach the replay with a state that makes no sense."""
    lines, donor = (random.choice(files).read_bytes().split(b"\n") for files in (LEGAL_FILES, FILES))
    for _ in range(random.randint(1, 6)):
        at = random.randrange(min(13, len(lines) - 1), len(lines))
        pattern, choices = random.choice(SWAPS)
        match random.randrange(6):
            case 0:
                del lines[at]
            case 1:
                lines.insert(at, random.choice(lines[-20:]))
            case 2:
                lines.insert(at, random.choice(donor[-20:]))
            case _:
                lines[at] = re.sub(pattern, random.choice(choices), lines[at], count=random.randint(0, 1))
    assert_survives(b"\n".join(lines))


SWAPS = [
    (rb"#[0-9]+", b"#1 #2 #3 #4 #5 #99 #h1".split()),
    (rb'"Player."', [b'"PlayerA"', b'"PlayerB"', b'"Nobody"', b'""']),
    (rb"(?<= )[0-9]+\b", [b"0", b"1", b"2", b"9" * 30]),
    (rb"\{[^}]*\}", b"{0} {2} {G} {C} {S} {B/P} {2/W} {G/U/P} {W/W}".split()),
    (rb"library|hand|graveyard|battlefield|stack|exile", b"library hand graveyard battlefield stack command".split()),
    (rb" by .*", [b"", b" by ?", b" by #1", b" by cost:#2", b" by #99", b' by "PlayerB"', b" by rule:empty-pool"]),
    (rb"mana|activated|triggered", b"mana activated triggered loyalty".split()),
    (rb' "[^"]*"', [b"", b" ?", b' "A // B"', b' "{T}, Pay 1 life: Add {G}."']),
]


def test_level_decision_reads_no_text_and_no_card_facts():
    text_of_an_ability = re.compile(r'( of #\w+ "(?:[^"\\]|\\.)*") "(?:[^"\\]|\\.)*"( controller)')
    no_facts, changed = mtgr_reference.card_facts(built_in=False), 0
    for path in CORPUS.glob("00*/*/*/*.mtgr"):
        text = mtgr_reference.decode(path.read_bytes())
        problems = mtgr_reference.check(text, "decision")
        if not any(problem.level == "core" for problem in problems):
            without_texts = text_of_an_ability.sub(r"\1 ?\2", text)
            changed += without_texts != text
            assert mtgr_reference.check(without_texts, "decision", no_facts) == problems, path
            assert [problem for problem in mtgr_reference.check(text) if problem.level != "card"] == problems, path
    assert changed > 500


WORDS = (
    '{T} {Q} {G} {2} {X} {E} {B/P} : , . \\n \\" ( ) — • Add add Sacrifice Pay Remove Tap Discard Exile ² 3 two X life '
)
WORDS += "counters from mana of any color or instead If Whenever for deals damage to you Equip gain Forest"


@settings(seeded, max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=14), st.sampled_from(["mana", "activated", "triggered"]))
def test_no_text_of_an_ability_makes_the_reference_raise(words, kind):
    text = re.sub(" ([:,.])", r"\1", " ".join(words))
    events = [
        f'new ability #2 {kind} of #1 "Forest" "{text}" controller "PlayerA"',
        '"PlayerA" add {G} by #2',
        '"PlayerA" pass',
    ]
    game = mid_game_record([Card("Forest", "battlefield", appearance="types land")], events)
    assert all(problem.level != "core" for problem in mtgr_reference.check(game))
