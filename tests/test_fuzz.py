"""`mtgr-conformance fuzz`, run as a user runs it."""

import os
import pty
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pytest

import mtgr_reference
from mtgr_conformance.corpus import Corpus, Requirement, load_corpus
from mtgr_conformance.files import BUILT_IN_CORPUS
from mtgr_conformance.judge import Answer, Problem
from mtgr_tools.fuzz.examples import injectable
from mtgr_tools.fuzz.saving import save
from mtgr_tools.fuzz.search import Search
from mtgr_tools.lint import lint

COMMAND = [sys.executable, "-m", "mtgr_conformance"]
CORPUS = Corpus([BUILT_IN_CORPUS])
INJECTED = injectable(CORPUS.catalogue, "card", {"cards"})

CORE_ONLY = """
import mtgr_reference
def validate(text):
    return [problem for problem in mtgr_reference.validate(text) if problem.level == "core"]
"""
NO_CARD_LEVEL = CORE_ONLY.replace('== "core"', '!= "card"')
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


def run(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([*COMMAND, *arguments], cwd=folder, capture_output=True, text=True, timeout=120)


def fuzz(folder: Path, source: str, *options: str) -> subprocess.CompletedProcess[str]:
    (folder / "mine.py").write_text(source)
    return run(folder, "fuzz", "--impl=mine.py", "--seed=1", *options)


def reference_without(requirement: Requirement) -> Callable[[bytes], Answer]:
    def ask(data: bytes) -> Answer:
        problems = mtgr_reference.validate_bytes(data, CORPUS.cards.for_implementation(data))
        kept = [problem for problem in problems if problem.requirement not in requirement.reported_as]
        return Answer(tuple(Problem(problem.line, problem.check) for problem in kept))

    return ask


def test_the_reference_agrees_and_nothing_is_left_behind(tmp_path: Path) -> None:
    result = run(tmp_path, "fuzz", "--impl=reference", "--seed=1", "--examples=300")
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    assert f"no disagreement in 300 games: 100 valid, and 200 with a fault against {len(INJECTED)} of " in result.stdout
    assert list(tmp_path.iterdir()) == []


def test_the_printed_seed_repeats_the_run(tmp_path: Path) -> None:
    options = ("fuzz", "--impl=reference", "--examples=30")
    first = run(tmp_path, *options).stdout
    seed = re.findall(r"--seed (\d+)", first)[0]
    assert run(tmp_path, *options, f"--seed={seed}").stdout == first


def test_faults_cover_every_requirement_of_both_decisions() -> None:
    wanted = {r for r in CORPUS.catalogue.requirements.values() if r.item.decision in ("0006", "0033")}
    assert set(INJECTED) == wanted
    assert len({requirement.item for requirement in INJECTED}) == 12


def test_each_requirement_is_found_out_when_switched_off_and_its_case_passes_the_lint(tmp_path: Path) -> None:
    for requirement in INJECTED:
        found = Search(reference_without(requirement), [requirement], 300, shrink_seconds=0).run(seed=1).smallest
        assert found and found.example.fault, requirement.id
        save(tmp_path / requirement.id, found.example)
        assert lint(tmp_path / requirement.id) == (2, [])


def test_the_level_comes_from_the_config_unless_it_is_given(tmp_path: Path) -> None:
    (tmp_path / "core_only.py").write_text(CORE_ONLY)
    (tmp_path / "mtgr-conformance.toml").write_text('[impl.mine]\nadapter = "core_only"\nlevel = "core"\n')
    options = ("fuzz", "--impl=mine", "--seed=1", "--examples=100")
    assert run(tmp_path, *options).returncode == 0
    above = run(tmp_path, *options, "--level=decision")
    assert above.returncode == 1 and "; level decision;" in above.stdout


def test_levels_and_capabilities_limit_the_faults(tmp_path: Path) -> None:
    assert {requirement.level for requirement in injectable(CORPUS.catalogue, "core", {"cards"})} == {"core"}
    result = fuzz(tmp_path, NO_CARD_LEVEL, "--examples=1")
    assert "lacks the cards capability" in result.stdout
    assert f"of {sum(requirement.level != 'card' for requirement in INJECTED)} requirements" in result.stdout


def test_a_server_is_found_out_the_same_way_twice_and_saved_once(tmp_path: Path) -> None:
    (tmp_path / "server.py").write_text(ACCEPTING_SERVER)
    options = ("fuzz", f"--impl=server:{sys.executable} server.py", "--seed=1")
    first = run(tmp_path, *options)
    assert first.returncode == 1 and "accepted an invalid file" in first.stdout
    assert run(tmp_path, *options).stdout == first.stdout
    assert run(tmp_path, "lint", "--mtgr-corpus=fuzz-cases").stdout == "2 cases, 0 faults\n"
    (saved,) = tmp_path.glob("fuzz-cases/*/*/invalid/*.mtgr")
    assert saved.read_text().count("\n") < 45
    assert not (tmp_path / ".hypothesis").exists()

    saved.write_text(edited := saved.read_text().replace('[Event "?"]', '[Event "edited"]'))
    run(tmp_path, *options)
    assert saved.read_text() == edited
    assert run(tmp_path, "lint", "--mtgr-corpus=fuzz-cases").stdout == "3 cases, 0 faults\n"


def test_a_wrong_replay_is_saved_as_a_valid_case(tmp_path: Path) -> None:
    result = fuzz(tmp_path, FORGETS_RESTRICTIONS, "--output=found")
    assert result.returncode == 1 and "wrong-replay" in result.stdout
    (case,) = load_corpus([tmp_path / "found"]).cases.values()
    assert case.expect == "valid" and b" restriction " in case.data
    assert lint(tmp_path / "found") == (1, [])


@pytest.mark.parametrize(("body", "reason"), [("time.sleep(60)", "timed out"), ("raise KeyError", "crashed")])
def test_breaking_down_on_everything_ends_soon(tmp_path: Path, body: str, reason: str) -> None:
    start = time.monotonic()
    result = fuzz(tmp_path, f"import time\ndef validate(text):\n    {body}\n", "--mtgr-timeout=0.2")
    assert result.returncode == 1 and f"mine.py {reason}" in result.stdout
    assert "flaky" not in result.stdout
    assert time.monotonic() - start < 20


def test_shrinking_stops_when_its_time_is_up() -> None:
    sent = []

    def crash_on_long_files(data: bytes) -> Answer:
        sent.append(data)
        return Answer(breakdown="crash") if len(data) > 5000 else reference_without(INJECTED[0])(data)

    findings = Search(crash_on_long_files, INJECTED[-1:], 300, shrink_seconds=0).run(seed=1)
    assert findings.shrinking_cut_short
    assert len(sent) == findings.tried.total() + 1  # the one more tests for flakiness


def test_a_flaky_implementation_is_called_flaky(tmp_path: Path) -> None:
    result = fuzz(tmp_path, CRASHES_ONCE)
    assert (result.returncode, result.stderr) == (1, "")
    assert "flaky: mine.py was sent the same file again, and answered correctly" in result.stdout


def test_progress_shows_on_a_terminal(tmp_path: Path) -> None:
    ours, theirs = pty.openpty()
    command = [*COMMAND, "fuzz", "--impl=reference", "--seed=1", "--examples=3"]
    subprocess.run(command, cwd=tmp_path, stderr=theirs, env={**os.environ, "TERM": "xterm"}, check=True, timeout=60)
    os.write(theirs, b"\n")  # so that the read cannot block
    assert b"Fuzzing" in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)


def test_an_implementation_that_cannot_start_is_exit_2(tmp_path: Path) -> None:
    result = run(tmp_path, "fuzz", "--impl=no_such_module")
    assert result.returncode == 2 and "there is no module no_such_module" in result.stderr


def test_without_hypothesis_help_works_and_fuzz_names_the_extra(tmp_path: Path) -> None:
    program = "import sys; sys.modules['hypothesis'] = None; from mtgr_conformance.cli import main; main()"

    def without_hypothesis(*arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, "-c", program, *arguments], cwd=tmp_path, capture_output=True, text=True)

    assert "fuzz" in without_hypothesis("--help").stdout
    result = without_hypothesis("fuzz", "--impl=reference")
    assert result.returncode == 2 and "mtgr-conformance[editor]" in result.stderr


def test_the_generator_does_not_import_the_reference() -> None:
    program = "import sys, mtgr_tools.fuzz.search, mtgr_tools.fuzz.saving; sys.exit('mtgr_reference' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
