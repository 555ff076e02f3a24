"""`--impl=files:` passes only what a converter's files show, and fails what they breach."""

import json
import re
from pathlib import Path

import pytest

import mtgr_reference
from mtgr_conformance.config.settings import Implementation
from mtgr_conformance.corpus import Corpus, Selection
from mtgr_conformance.roles.converter.games import read_file
from mtgr_conformance.roles.converter.plays import PLAYS
from mtgr_conformance.roles.converter.suite import ConverterSuite
from mtgr_tools.records import Card, mid_game_record

ROOT = Path(__file__).parents[1]
DOC = (ROOT / "docs/converters.md").read_text("utf-8")
CARDS = [
    Card("Mountain", "battlefield", appearance="types land"),
    Card("Lightning Bolt", "hand"),
    Card("Gut Shot", "hand"),
]
TAP = ['new ability #4 mana of #1 "Mountain" ? controller "PlayerA"', '#1 "Mountain" tap by cost:#4']
ADD, PASS = '"PlayerA" add {R} by #4', '"PlayerA" pass'
CAST, PAY = '#2 "Lightning Bolt" cast from hand', '"PlayerA" pay {R} by cost:#2'
ANNOUNCE = ['#3 "Gut Shot" cast from hand', '#3 "Gut Shot" choose symbol {R/P} life']
PAY_LIFE = '"PlayerA" life 20 -> 18 by cost:#3'
SNAPSHOT = ['"PlayerA" priority', "  stack", '    #3 "Gut Shot" controller "PlayerA" symbol {R/P} life']
RESOLVE, HURT = '#2 "Lightning Bolt" resolve', '"PlayerB" life 20 -> 17 by #2'
GAP = 'incomplete "a gap"'
MILL = '#4 "Fog" move library -> graveyard as mill by ?'


def game(*events, **waivers):

    tags = "".join(f'[{name} "{families}"]\n' for name, families in waivers.items())
    return mid_game_record(CARDS, events).replace("]\n\n", f"]\n{tags}\n")


BOLT = game(CAST, *TAP, ADD, PAY, PASS)
ARENA = game(CAST, *TAP, ADD.replace(" by", " restriction ? by"), PAY, PASS, Omits="costs", Partial="library effects")
ENDSTEP = game(
    CAST,
    '#1 "Mountain" tap by ?',
    ANNOUNCE[0],
    '"PlayerA" life 20 -> 18 by ?',
    Omits="mana costs priority effects",
    Partial="damage library",
)
BLUE_MOUNTAIN = game(TAP[0].replace("?", '"({T}: Add {R}.)"'), TAP[1], ADD.replace("{R}", "{U}"), PASS)
UNREADABLE = BOLT.replace(PASS, "nonsense")


@pytest.fixture(scope="module")
def corpus():
    return Corpus()


@pytest.fixture
def judge(corpus, tmp_path):
    """Each item's outcome, for some files' texts."""

    def outcomes(*texts, corpus=corpus, require=(), **selection):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.mtgr").write_text(text)
        chosen = Selection(**selection)
        impl = Implementation("mine", "mine", "files:*.mtgr", tmp_path, level=chosen.level, require=require)
        suite = ConverterSuite(corpus, impl, chosen)
        return {test.subject.id: suite.run(test).outcome for test in suite.tests}

    return outcomes


def having(outcomes, wanted, decisions=("0006", "0033", "format")):
    """The items with this status or reason."""
    return {
        id
        for id, outcome in outcomes.items()
        if wanted in (outcome["status"], outcome.get("reason")) and id.startswith(decisions)
    }


def test_every_item_has_a_test_and_a_play(judge, corpus):
    assert judge(BOLT).keys() == PLAYS.keys() <= corpus.catalogue.items.keys()


def test_an_item_that_is_ahead_of_the_reference_has_no_test(judge):
    corpus = Corpus()
    item = corpus.catalogue.items["0099.1"] = corpus.catalogue.items["0006.3"]._replace(decision="0099", number=1)
    corpus.catalogue.requirements["new"] = corpus.catalogue.requirements["add-cause"]._replace(id="new", item=item)
    assert judge(BOLT, corpus=corpus).keys() == PLAYS.keys()
    assert judge(BOLT, corpus=corpus, require=("0099",))["0099.1"]["status"] == "failed"


# An item, events that show it once, and events that come near and do not.
SHOWN = [
    ("0006.1", TAP, [GAP, *TAP]),
    ("0006.2", TAP, [TAP[0], '#1 "Mountain" tap by ?']),
    ("0006.3", [*TAP, ADD], ['"PlayerA" add {R} by ?']),
    ("0006.4", [CAST, *TAP, ADD, PAY], [CAST, *TAP, ADD, '"PlayerA" pay {R} by ?']),
    ("0006.5", [*TAP, ADD, '"PlayerA" life 20 -> 21 by #4'], [*TAP, ADD, "#4 cease by #4"]),
    ("0006.6", [*TAP, ADD, '"PlayerA" lose-mana {R} by rule:empty-pool'], [*TAP, ADD, '"PlayerA" lose-mana {R} by ?']),
    (
        "0006.7",
        [*TAP, '"PlayerA" add {R} restriction "Goblins" by #4'],
        [*TAP, '"PlayerA" add {R} restriction ? by #4'],
    ),
    ("0033.1", ANNOUNCE, [ANNOUNCE[0], '#3 "Gut Shot" choose x 1']),
    (
        "0033.2",
        [*ANNOUNCE, '#3 "Gut Shot" cost {0} -> {1} by ?'],
        [CAST, '#2 "Lightning Bolt" cost {R} -> {1}{R} by ?'],
    ),
    ("0033.3", [*ANNOUNCE, PAY_LIFE], [CAST, '"PlayerA" life 20 -> 18 by cost:#2']),
    ("0033.4", [*ANNOUNCE, PAY_LIFE, *SNAPSHOT], [GAP, *ANNOUNCE, PAY_LIFE, *SNAPSHOT]),
    ("0033.5", [*ANNOUNCE, PAY_LIFE], [*ANNOUNCE, '#3 "Gut Shot" cost {0} -> {1} by ?', PAY_LIFE]),
    ("0033.5", [*ANNOUNCE, PAY_LIFE, PASS], ANNOUNCE),
    ("format.4", [CAST], [PASS]),
    ("format.5", ['"PlayerA" shuffle by rule:mulligan'], ['"PlayerA" shuffle by ?']),
    ("format.6", [*ANNOUNCE, PAY_LIFE, *SNAPSHOT], ['"PlayerA" priority']),
    ("format.8", [*ANNOUNCE, PAY_LIFE, '#3 "Gut Shot" resolve'], [GAP, '#3 "Gut Shot" resolve']),
    ("format.9", [CAST], [GAP, CAST]),
    ("format.10", ['"PlayerA" life 20 -> 19 by ?'], ['#1 "Mountain" pt ? -> 1/1 by ?']),
    ("format.11", [*TAP, ADD, '"PlayerA" pay {R} by ?'], [*TAP, ADD]),
    ("format.12", TAP, [GAP, *TAP]),
    (
        "format.13",
        ['new card #4 "Fog" owner "PlayerA" in library top 1', MILL],
        ['new card #4 "Fog" owner "PlayerA" in library', MILL],
    ),
    ("format.14", [*ANNOUNCE, PAY_LIFE, *SNAPSHOT], [GAP, *ANNOUNCE, *SNAPSHOT]),
    ("format.15", ['new hidden #4 owner "PlayerB" in hand', '#4 identify "Fog"'], [PASS]),
    ("format.19", ['#3 "Gut Shot" move hand -> library top 3 by ?'], ['#3 "Gut Shot" move hand -> library top by ?']),
]
NEXT_TURN = re.search(r"0:00 turn 7.*(?=0:00   precombat)", BOLT, re.DOTALL)[0].replace("turn 7", "turn 8")
STOP = '0:00     incomplete "the record stops here"\n'
EMPTY = BOLT[: BOLT.index("0:00   new card")] + "*\n"
WHOLE_TEXTS = [
    (
        "format.3",
        EMPTY.replace("*\n", f'0:00   new hidden #1 owner "PlayerB" in hand\n{STOP.replace("     ", "   ")}*\n'),
        EMPTY,
    ),
    (
        "format.7",
        game().replace(STOP, f"{NEXT_TURN}0:00   upkeep\n{STOP}"),
        game().replace(STOP, f"{STOP}{NEXT_TURN}0:00   upkeep\n{STOP}"),
    ),
    ("format.16", game().replace(STOP + "*", '0:00     "PlayerB" concede\n1-0').replace('"*"', '"1-0"'), game()),
    ("format.17", game().replace(STOP, f"-     (\n-       {PASS}\n-     )\n{STOP}"), game()),
    ("format.18", game(), game().replace("types land", "types ?")),
]


@pytest.mark.parametrize(
    ("item", "showing", "near"),
    [*((item, game(*showing), game(*near)) for item, showing, near in SHOWN), *WHOLE_TEXTS],
    ids=[row[0] for row in (*SHOWN, *WHOLE_TEXTS)],
)
def test_an_item_passes_only_if_a_file_shows_it(judge, item, showing, near):
    outcomes = judge(near)
    assert (having(outcomes, "failed"), outcomes[item]["reason"]) == (set(), "never-shown")
    assert outcomes[item]["advice"] == f"record {PLAYS[item].play}"
    outcomes = judge(near, showing, f"{showing}\n{near}\n{showing}")
    assert having(outcomes, "failed") == set()
    assert (outcomes[item]["status"], outcomes[item]["count"], outcomes[item]["files"]) == ("passed", 3, 2)


def test_files_with_no_mana_pass_no_decision(judge):
    outcomes = judge(ENDSTEP)
    decisions = {id for id in outcomes if not id.startswith("format")}
    assert having(outcomes, "waived") == decisions | {"format.6", "format.11", "format.13", "format.14"}
    assert having(outcomes, "failed") == set()


def test_files_that_omit_costs_pass_only_the_mana_that_they_show(judge):
    outcomes = judge(ARENA)
    assert having(outcomes, "passed", ("0006", "0033")) == {"0006.1", "0006.2", "0006.3", "0006.4"}
    assert having(outcomes, "waived", ("0006", "0033")) == {f"0033.{number}" for number in range(1, 6)}
    assert judge(ARENA, BOLT)["0033.1"]["advice"].endswith("; costs is waived in 1 game")


def test_lines_under_a_waiver_show_nothing(judge):
    outcomes = judge(game(*TAP, ADD, *ANNOUNCE, PAY_LIFE, *SNAPSHOT, Partial="mana costs"))
    assert having(outcomes, "passed", ("0006", "0033", "format.11")) == set()


@pytest.mark.parametrize(
    ("text", "items"),
    [
        (BLUE_MOUNTAIN, {"0006.3"}),
        (game(CAST, PAY, PASS), {"format.11", "0006.4"}),
        (game(*TAP, TAP[1]), {"format.12", "0006.2"}),
        (game('#1 "Mountain" untap by ?'), {"format.12"}),
        (
            game(*ANNOUNCE, PAY_LIFE, *SNAPSHOT).replace('"PlayerA" symbol {R/P} life', '"PlayerA"'),
            {"format.6", "0033.4"},
        ),
        (game(*ANNOUNCE, PAY_LIFE, *SNAPSHOT[:2], SNAPSHOT[2].replace("PlayerA", "PlayerB")), {"format.6"}),
        (game(*TAP, ADD).replace(STOP, f"0:00   end\n{STOP}"), {"format.11", "0006.6"}),
        (game('"PlayerA" add {2} by ?'), {"format.1", "0006.3"}),
        (game('"add" nonsense ;pay'), {"format.1"}),
        (game(*TAP, ADD).replace(f"0:00     {ADD}", f"0:01     {ADD}"), {"format.1"}),
    ],
    ids=range(10),
)
def test_a_breach_fails_its_own_items_however_much_else_shows_them(judge, text, items):
    assert having(judge(BOLT, text), "failed") == items


def test_a_failure_has_the_count_and_the_first_places(judge):
    outcome = judge(BOLT, "\n".join([BLUE_MOUNTAIN] * 4), "\n".join([BLUE_MOUNTAIN] * 3))["0006.3"]
    assert (outcome["count"], outcome["files"], outcome["level"]) == (7, 2, "card")
    assert [place["file"] for place in outcome["places"]] == ["file 2"] * 4 + ["file 3"]
    assert "add {U}" in BLUE_MOUNTAIN.split("\n")[outcome["places"][0]["line"] - 1]


def test_a_window_with_a_core_fault_shows_nothing(judge):
    assert judge(game(*TAP, ADD, '"PlayerA" life 1 -> 2 by ?'))["0006.3"]["status"] == "skipped"


@pytest.mark.parametrize(
    ("selection", "status"),
    [
        ({"level": "decision"}, "passed"),
        ({"requirements": ["add-cause"]}, "passed"),
        ({"requirements": ["add-matches-text"]}, "failed"),
        ({"decisions": ["0006"]}, "failed"),
    ],
)
def test_only_breaches_within_the_selection_count(judge, selection, status):
    assert judge(BLUE_MOUNTAIN, **selection)["0006.3"]["status"] == status


PAST_A_LIMIT = BOLT + "\n" + BOLT.replace(PASS, f"{PASS} ;{'x' * 70_000}")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (UNREADABLE, "breached"),
        (BOLT.removesuffix("*\n"), "breached"),
        (BOLT.replace("0.3.0", "0.2.0"), "breached"),
        ("", "breached"),
        (PAST_A_LIMIT, "not-checked"),
    ],
    ids=["late-fault", "cut-short", "other-version", "empty", "past-a-limit"],
)
def test_what_could_not_be_checked_lets_nothing_pass_unseen(judge, text, reason):
    alone = judge(text)
    assert (having(alone, "passed"), alone["format.1"]["reason"]) == (set(), reason)
    beside = judge(text, BOLT)
    assert having(beside, "failed") == {"format.1"}
    assert (beside["0006.3"]["count"], beside["0006.3"]["advice"]) == (1, "1 game could not be checked")
    for selection in ({"decisions": ["0006"]}, {"requirements": ["add-cause", "time-order"]}):
        assert having(judge(text, BOLT, **selection), "failed")


def test_a_game_counts_as_checked_exactly_when_the_reference_finds_no_syntax_fault(corpus):
    seen = set()
    for path in sorted(ROOT.glob("corpus/format/1-syntax/invalid/*.mtgr")):
        data = path.read_bytes()
        file, faults = mtgr_reference.read_record(mtgr_reference.decode(data))
        if len(file.games) == 1 and not data.endswith(b"\n\n") and not data.startswith(b"\n"):
            seen |= {fault.requirement for fault in faults}
            assert bool(read_file(data, "core", corpus.cards.facts, print).games) == (not faults), path
    assert len(seen) == 11


def test_a_syntax_fault_costs_only_its_own_game(judge):
    outcome = judge("\n".join([BOLT, UNREADABLE, BOLT]) + "\n")["0006.3"]
    assert (outcome["count"], outcome["shares"][0]["part"], outcome["shares"][0]["total"]) == (2, 2, 3)


def test_the_shares(judge):
    shares = judge(BOLT, game(CAST, '"PlayerA" shuffle by ?', GAP, '"PlayerA" shuffle by ?', PASS))["format.1"][
        "shares"
    ]
    lines = 2 * game().count("\n0:00 ") + 6 + 5
    in_gaps = 2 * (len(CARDS) + 1) + 2  # each game begins with a gap that holds its cards and a turn line
    assert [(share["part"], share["total"]) for share in shares] == [
        (2, 2), (in_gaps + 1, lines), (2, lines), (in_gaps, lines), (1, 2), (1, 1),
    ]  # fmt: skip


def test_a_required_item_fails_where_it_would_be_skipped(judge):
    failed = having(judge(ARENA, require=("0006", "0033.3")), "required")
    assert failed == {"0006.5", "0006.6", "0006.7", "0033.3"}


def test_a_projects_own_catalogue_gets_no_pass_that_was_not_judged_and_hides_no_breach(judge, tmp_path):
    catalogue = (ROOT / "corpus/catalogue.yaml").read_text("utf-8").replace("id: add-matches-text", "id: our-own-rule")
    catalogue += '- {id: "0099", title: Ours, items: [{folder: 1-ours, title: Ours, requirements: '
    catalogue += "[{id: ours, level: core, via: [cause-form], text: Ours.}]}]}\n"
    (tmp_path / "catalogue.yaml").write_text(catalogue)
    own = Corpus([tmp_path])
    outcomes = judge(BOLT, corpus=own)
    assert outcomes["0099.1"]["status"] == "skipped"
    assert outcomes["0006.3"]["advice"] == "our-own-rule was not judged, as the reference has no rule for it"
    assert judge(BOLT, corpus=own, requirements=["our-own-rule"])["0006.3"]["status"] == "skipped"
    assert judge(BLUE_MOUNTAIN, corpus=own)["0006.3"]["status"] == "failed"


def test_the_example_in_the_docs(project):
    project.write("games/2026/one.MTGR", ARENA.replace(PASS, f"{PASS}\n0:00     {RESOLVE}\n0:00     {HURT}"))
    project.write("games/notes.txt", "not a game")
    done = project.pytest(re.search(r"\$ pytest (\S+)", DOC)[1], "-rs")
    assert done.returncode == 0, done.output
    assert set(re.search("```text\n(.*?)```", DOC, re.DOTALL)[1].splitlines()) <= set(done.output.splitlines())
    assert "never-shown: record a land being tapped for mana that is left" in done.output

    project.write("mtgr-conformance.toml", re.search("```toml\n(.*?)```", DOC, re.DOTALL)[1])
    assert project.cli("smoke").output.endswith("files found: 1\n")
    project.write("games/2026/one.MTGR", ENDSTEP)
    done = project.cli("run")
    assert (done.returncode, "2 failed" in done.output) == (1, True)
    assert "required, but not shown: every game has mana in Omits or Partial" in done.output


@pytest.mark.parametrize("asked", [False, True])
def test_only_the_terminal_has_names_and_lines_unless_they_are_asked_for(project, asked):
    faulty = game(CAST, f"{PAY} ;Secret", PASS).replace("PlayerA", "Secret")
    project.write("Secret/Secret-1.mtgr", faulty)
    project.write("Secret/Secret-2.mtgr", PAST_A_LIMIT)
    options = ["--mtgr-report=out", "--junitxml=out.xml", "-o", "junit_logging=all"] + [
        "--mtgr-publish-private"
    ] * asked
    done = project.pytest("--impl=files:Secret/Secret-*", *options)
    assert done.returncode == 1
    assert re.search(r'Secret/Secret-1.mtgr:\d+: "Secret" pays \{R\}', done.output)
    assert "pytest '--impl=files:Secret/Secret-*' mtgr::converter::files::0006.4" in done.output
    published = [project.path / "out.xml", *(project.path / "out").iterdir()]
    telling = {path.suffix for path in published if "Secret" in path.name + path.read_text("utf-8")}
    assert telling == ({".xml", ".json", ".html", ".md"} if asked else set())
    assert project.cli("report", "out/converter.json").returncode == 0


AS_WORKERS_START = "import pytest, shutil\n@pytest.hookimpl(trylast=True)\ndef pytest_configure_node(): "


def test_a_run_whose_workers_cannot_start_fails(project):
    project.write("games/0.mtgr", BOLT)
    project.write("conftest.py", AS_WORKERS_START + "shutil.rmtree('games', True)\n")
    done = project.pytest("--impl=files:games", "-n1", "--max-worker-restart=0")
    assert (done.returncode, "FAILED: a worker crashed before any .mtgr test ran" in done.output) == (1, True), (
        done.output
    )


def test_workers_share_one_reading_with_progress_and_known_failures(project):
    for number in range(501):
        project.write(f"games/{number}.mtgr", BOLT if number else BLUE_MOUNTAIN)
    # A worker that read the files for itself would find this one empty.
    project.write("conftest.py", AS_WORKERS_START + "open('games/0.mtgr', 'w').close()\n")
    options = ["--mtgr-known-failures=known.txt", "--mtgr-update-known", "--mtgr-report=out"]
    done = project.pytest("--impl=files:games", "-n2", *options)
    assert done.returncode == 0, done.output
    assert done.output.count("mtgr: converter: checked ") == 11
    assert "\nfiles::0006.3" in (project.path / "known.txt").read_text()
    results = json.loads((project.path / "out/converter.json").read_text())
    assert results["shares"][0] == {"name": "games that could be checked", "part": 501, "total": 501}


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ('adapter = "files:none/*.mtgr"', "no .mtgr file has this name or matches this glob"),
        ('adapter = "files:"', "files: needs a file, folder or glob"),
        ('adapter = "files:game.mtgr"\nrequire = ["0036"]', "require: there is no decision or item 0036; did you mean"),
        ('adapter = "reference"\nrequire = ["0006"]', ":3: impl.mine.require: only a files: adapter takes this key"),
    ],
)
def test_a_mistake_in_the_settings_is_named(project, config, message):
    project.write("game.mtgr", BOLT)
    project.write("mtgr-conformance.toml", f"[impl.mine]\n{config}\n")
    done = project.pytest("--impl=mine")
    assert (done.returncode, message in done.output) == (4, True), done.output
