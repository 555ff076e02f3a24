"""`smoke` says whether an adapter works, and what to fix."""

import re
from unittest import mock

import pytest

from conftest import ROOT
from verdicts import ACCEPTS_ALL, configure

pytestmark = pytest.mark.usefixtures("frozen_corpus")

PROBES = ("start", "valid file", "invalid file", "bytes", "cards", "replay")
CORE = "from mtgr_reference import check\ndef validate(text{}):\n    return check(text, level='core')\n"


def statuses(done):
    return {name: status for status, name in re.findall(r"^  (ok|FAILED|absent) +(.*)$", done.output, re.MULTILINE)}


def test_each_declared_capability_is_probed(project):
    project.write("server.py", (ROOT / "examples/server.py").read_bytes())
    done = project.cli("smoke", "--impl=server:python server.py")
    other_roles = ("parse", "parse a syntax fault", "write", "pools", "life", "trail", "board", "stack")
    assert (done.returncode, statuses(done)) == (0, dict.fromkeys(PROBES[:-1] + other_roles, "ok"))


def test_a_replay_that_is_another_function_and_problems_with_no_line_get_notes(project):
    source = "def validate(text): return [{'lien': 30, 'message': 'no'}] * ('add {2}' in text)\n"
    project.write("mine.py", source + "def replay(game): return game['body']")
    done = project.cli("smoke", "--impl=mine")
    assert (done.returncode, statuses(done)["replay"]) == (0, "absent")
    assert "replay is not tested" in done.output and "its problems have no `line`" in done.output
    assert "TypeError" not in done.output


def test_a_correct_core_implementation_passes(project):
    project.write("core.py", CORE.format(""))
    done = project.cli("smoke", "--impl=core")
    assert (done.returncode, statuses(done)) == (0, dict(zip(PROBES, ["ok"] * 3 + ["absent"] * 3, strict=True)))


def test_card_facts_need_not_be_checked_below_the_card_level(project):
    project.write("core.py", CORE.format(", cards"))
    assert statuses(project.cli("smoke", "--impl=core"))["cards"] == "FAILED"
    configure(project, {"mine": {"adapter": "core", "level": "core"}})
    done = project.cli("smoke")
    assert (done.returncode, statuses(done)["cards"]) == (0, "ok")


@pytest.mark.parametrize(
    ("spec", "source", "failed", "fix"),
    [
        ("mine", ACCEPTS_ALL, ["invalid file"], "report a problem on line 30"),
        ("mine", "def validate(text): return [{'line': 30}]", ["valid file"], "return no problems"),
        ("mine", "def validate(text): return [{'row': 30}] * ('add {2}' in text)", ["invalid file"], "name its keys"),
        ("mine", "capabilities = ['write']\ndef write(file): return None", ["write"], "that it can express"),
        ("mine", "capabilities = ['write']\ndef write(file): return ['[Mtgr']", ["write"], "docs/writers.md"),
        ("mine", "capabilities = ['parse']\ndef parse(text): return []", ["parse", "parse a syntax fault"], "RECORD"),
        ("mine", "capabilities = ['life', 'board']\ndef replay(text): return []", ["life", "board"], "leave life"),
        ("mine", "def validate(text): return [{'line': 29}] * ('add {2}' in text)", ["invalid file"], "from 1"),
        ("mine", "def validate(text): assert 'add {2}' not in text", ["invalid file"], "under `rejects`"),
        ("mine", CORE.format("") + "def validate_bytes(data): return []", ["bytes"], "leave bytes out"),
        ("mine", CORE.format("") + "def replay(text): return []", ["replay"], "docs/viewers.md"),
        ("mine", CORE.format("") + "def replay(text): return [1]", ["replay"], "docs/viewers.md"),
        ("cmd:python mine.py", "print('fine')", ["valid file", "invalid file", "bytes"], "`pattern`"),
    ],
)
def test_a_fault_fails_its_own_probe_and_gets_a_fix(project, spec, source, failed, fix):
    project.write("mine.py", source)
    done = project.cli("smoke", f"--impl={spec}")
    assert done.returncode == 1
    assert [name for name, status in statuses(done).items() if status == "FAILED"] == failed
    assert fix in re.search("fix: .*", done.output)[0]


@pytest.mark.parametrize(("arguments", "words"), [(["--impl=absent"], "hint: "), ([], "name an implementation")])
def test_with_nothing_to_start_it_exits_2(project, arguments, words):
    done = project.cli("smoke", *arguments)
    assert done.returncode == 2
    assert words in done.output


def test_the_suites_own_corpus_has_the_cases_that_it_uses(project):
    with mock.patch("mtgr_conformance.corpus.loading.BUILT_IN_CORPUS", ROOT / "corpus"):
        assert project.cli("smoke", "--impl=reference").returncode == 0
