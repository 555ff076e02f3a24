"""`mtgr-conformance fuzz`, run as a user runs it."""

import ast
import os
import pty
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import hypothesis
import pytest
from click.testing import CliRunner

import mtgr_reference
import mtgr_tools.fuzz
from mtgr_conformance.corpus import Corpus, load_corpus
from mtgr_conformance.files import BUILT_IN_CORPUS
from mtgr_conformance.roles.answers import Answer, Outcome, Problem
from mtgr_conformance.roles.validator import judge
from mtgr_tools.fuzz.command import fuzz_command
from mtgr_tools.fuzz.examples import Example, breaking, injectable
from mtgr_tools.fuzz.saving import save
from mtgr_tools.fuzz.scenarios import scenarios
from mtgr_tools.fuzz.search import Search
from mtgr_tools.fuzz.writer import write_game
from mtgr_tools.lint import lint

CORPUS = Corpus([BUILT_IN_CORPUS])
INJECTED = injectable(CORPUS.catalogue, "card", {"cards"})
WITHOUT_FACTS = injectable(CORPUS.catalogue, "card", ())

CORE_ONLY = """
import mtgr_reference
def validate(text):
    return [problem for problem in mtgr_reference.validate(text) if problem.level == "core"]
"""
NO_CARD_FACTS = """
import mtgr_reference
def validate(text):
    return mtgr_reference.check(text, cards=mtgr_reference.card_facts(built_in=False))
"""
FORGETS_RESTRICTIONS = """
import re, mtgr_reference
from mtgr_reference import validate
def replay(text):
    return mtgr_reference.replay(re.sub(' restriction "[^"]*"', "", text))
"""
ACCEPTING_SERVER = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    hello = {"protocol": 1, "name": "lenient", "version": "1", "capabilities": []}
    print(json.dumps(hello if request["op"] == "hello" else {"id": request["id"], "problems": []}), flush=True)
"""
CRASHES_ONCE = """
from itertools import count
import mtgr_reference
calls = count()
def validate(text):
    1 / next(calls)
    return mtgr_reference.validate(text)
"""
ACCEPTS_ONCE = """
from itertools import count
import mtgr_reference
calls = count()
def validate(text):
    return (mtgr_reference.validate(text) or [{"message": "no"}]) if next(calls) else []
"""
VIEWER_OF_LIFE = """
import mtgr_reference
from mtgr_reference import validate
capabilities = ["validate", "life"]
def replay(text):
    return [{"line": 1, "life": {"PlayerA": 20, "PlayerB": 20}}]
"""


@pytest.fixture
def fuzz(project, monkeypatch):
    """Runs the command in this process, as starting Python and Hypothesis takes longer than most of these runs."""
    monkeypatch.chdir(project.path)

    def run(source, *options):
        project.write("mine.py", source)
        return CliRunner().invoke(fuzz_command, ["--impl=mine.py", "--seed=1", *options], catch_exceptions=False)

    return run


@pytest.fixture
def no_shrinking(monkeypatch):
    monkeypatch.setattr("mtgr_tools.fuzz.search.Search", partial(Search, shrink_seconds=0))


def lint_result(folder):
    return lint([folder])[:2]


def answer_of(problems):
    return Answer(tuple(Problem(problem.line, problem.check) for problem in problems))


@pytest.fixture(scope="module")
def games():
    """Shortest first."""
    found = []

    @hypothesis.seed(1)
    @hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=100,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(scenarios())
    def collect(scenario):
        found.append(write_game(scenario))

    collect()
    return sorted(found, key=lambda game: len(game.text))


def test_the_reference_agrees_leaves_nothing_behind_and_the_printed_seed_repeats_the_run(project, fuzz):
    options = ("--impl=reference", "--examples=6")
    first = project.cli("fuzz", *options)
    assert (first.returncode, first.stderr) == (0, b""), first.output
    assert "no disagreement in 6 games: " in first.output
    assert list(project.path.iterdir()) == []
    seed = re.findall(r"--seed (\d+)", first.output)[0]
    assert fuzz("", *options, f"--seed={seed}").output == first.output


def test_the_reference_accepts_every_game(games):
    assert [problem for game in games for problem in mtgr_reference.validate_bytes(Example.valid(game).data)] == []


def test_faults_cover_every_requirement_of_both_decisions():
    wanted = {r for r in CORPUS.catalogue.requirements.values() if r.item.decision in ("0006", "0033")}
    assert set(INJECTED) == wanted
    assert len({requirement.item for requirement in INJECTED}) == 12


def test_each_requirement_is_found_out_when_switched_off_and_its_case_passes_the_lint(games, tmp_path):
    for requirement in INJECTED:
        examples = {}
        for game in games:
            for example in breaking(requirement, game):
                examples.setdefault(example.fault.why, example)
            if examples and len(game.game.lines) > 55:
                break
        assert examples, requirement.id
        telling = []
        for example in examples.values():
            problems = mtgr_reference.validate_bytes(example.data, CORPUS.cards.for_implementation(example.data))
            assert judge(example, answer_of(problems)).status == "passed", example.fault
            others = [problem for problem in problems if problem.requirement not in requirement.reported_as]
            if judge(example, answer_of(others)).status == "failed":
                telling.append(example)
        assert telling, requirement.id
        save(tmp_path / requirement.id, telling[0])
        assert lint_result(tmp_path / requirement.id) == (2, [])


def test_the_level_comes_from_the_config_unless_it_is_given(project, fuzz, no_shrinking):
    project.write("mtgr-conformance.toml", '[impl.mine]\nadapter = "mine.py"\nlevel = "core"\n')
    options = (CORE_ONLY, "--impl=mine", "--examples=9")
    at_core = fuzz(*options)
    assert at_core.exit_code == 0 and "9 games: 3 valid, and 6 with a fault against 6 of " in at_core.output
    above = fuzz(*options, "--level=decision")
    assert above.exit_code == 1 and "; level decision;" in above.output


def test_levels_and_capabilities_limit_the_faults(fuzz):
    assert {requirement.level for requirement in injectable(CORPUS.catalogue, "core", {"cards"})} == {"core"}
    result = fuzz(NO_CARD_FACTS, "--examples=1")
    assert "lacks the cards capability" in result.output
    assert f"of {len(WITHOUT_FACTS)} requirements" in result.output
    assert {requirement.level for requirement in WITHOUT_FACTS} == {"core", "decision"}


def test_a_server_is_found_out_the_same_way_twice_and_saved_once(project, fuzz):
    project.write("server.py", ACCEPTING_SERVER)
    options = (f"--impl=server:{sys.executable} server.py", "--seed=1")
    first = project.cli("fuzz", *options)
    assert first.returncode == 1 and "accepted an invalid file" in first.output
    assert fuzz("", *options).output == first.output
    assert lint_result(project.path / "fuzz-cases") == (2, [])
    (saved,) = project.path.glob("fuzz-cases/*/*/invalid/*.mtgr")
    assert saved.read_text().count("\n") < 45
    assert not (project.path / ".hypothesis").exists()


def test_a_saved_case_that_was_edited_is_not_overwritten(games, tmp_path):
    example = next(example for game in games for example in breaking(INJECTED[0], game))
    saved = Path(save(tmp_path, example)[1].path)
    saved.write_text(edited := saved.read_text().replace('[Event "?"]', '[Event "edited"]'))
    save(tmp_path, example)
    assert saved.read_text() == edited
    assert lint_result(tmp_path) == (3, [])


def test_a_rejection_counts_only_if_the_twin_is_accepted(fuzz, no_shrinking):
    result = fuzz(ACCEPTS_ONCE, "--examples=2")
    assert result.exit_code == 1 and "rejected-twin: " in result.output


def test_a_wrong_replay_is_saved_as_a_valid_case(project, fuzz, no_shrinking):
    result = fuzz(FORGETS_RESTRICTIONS, "--output=found")
    assert result.exit_code == 1 and "wrong-replay" in result.output
    (case,) = load_corpus([project.path / "found"]).cases.values()
    assert case.expect == "valid" and b" restriction " in case.data
    assert lint_result(project.path / "found") == (1, [])


def test_only_the_declared_parts_of_the_state_are_compared(fuzz, no_shrinking):
    result = fuzz(VIEWER_OF_LIFE, "--level=core")
    assert result.exit_code == 1 and "wrong-state" in result.output
    assert "life of Player" in result.output and "pool of" not in result.output


@pytest.mark.parametrize(("body", "reason"), [("time.sleep(600)", "timed out"), ("raise KeyError", "crashed")])
def test_breaking_down_on_everything_is_a_disagreement(fuzz, no_shrinking, body, reason):
    result = fuzz(f"import time\ndef validate(text):\n    {body}\n", "--mtgr-timeout=0.05")
    assert result.exit_code == 1 and f"mine.py {reason}" in result.output
    assert "flaky" not in result.output


def test_shrinking_stops_when_its_time_is_up():
    graded = []

    def crash_on_long_files(example):
        graded.append(example)
        return Answer(), Outcome("failed", "crash") if len(example.data) > 5000 else Outcome("passed")

    findings = Search(crash_on_long_files, INJECTED[-1:], 300, shrink_seconds=0).run(seed=1)
    assert findings.shrinking_cut_short
    assert len(graded) == findings.tried.total() + 1  # the one more tests for flakiness


def test_a_flaky_implementation_is_called_flaky(fuzz):
    result = fuzz(CRASHES_ONCE)
    assert result.exit_code == 1
    assert "flaky: mine.py was sent the same file again, and answered correctly" in result.output


def test_progress_shows_on_a_terminal(project):
    ours, theirs = pty.openpty()
    command = ["mtgr-conformance", "fuzz", "--impl=reference", "--seed=1", "--examples=1"]
    subprocess.run(command, cwd=project.path, stderr=theirs, env=project.env | {"TERM": "xterm"}, check=True)
    os.write(theirs, b"\n")  # so that the read cannot block
    assert b"Fuzzing" in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)


def test_an_implementation_that_cannot_start_is_exit_2(project):
    result = project.cli("fuzz", "--impl=no_such_module")
    assert result.returncode == 2 and "there is no module no_such_module" in result.output


def test_an_implementation_that_does_not_validate_is_exit_2(project):
    project.write("mine.py", 'from mtgr_reference import write\ncapabilities = ["write"]')
    result = project.cli("fuzz", "--impl=mine.py")
    assert result.returncode == 2 and "fuzz needs a validator, and mine.py offers only write" in result.output


def test_without_hypothesis_help_works_and_fuzz_names_the_extra(project):
    project.write("hidden/sitecustomize.py", "import sys; sys.modules['hypothesis'] = None")
    project.in_process = False
    project.env["PYTHONPATH"] = "hidden"
    assert "fuzz" in project.cli("--help").output
    result = project.cli("fuzz", "--impl=reference")
    assert result.returncode == 2 and "mtgr-conformance[editor]" in result.output


def test_the_generator_takes_only_card_facts_from_the_reference():
    names = set()
    for name in ("cards", "mana", "scenarios", "table", "writer"):
        path = Path(mtgr_tools.fuzz.__file__).with_name(f"{name}.py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom) and "mtgr_reference" in ast.unparse(node):
                names |= {alias.name for alias in node.names}
    assert names == {"Card", "Face", "card_facts"}
