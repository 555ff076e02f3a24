"""pytest's own features, under --impl in someone else's project."""

import re
import shlex

import pytest

from verdicts import ACCEPTS_ALL, FINKS, HALF_LIFE, LATIN_1, SOL_RING, TALISMAN, THREE, UNDECIDED, judged, names

pytestmark = pytest.mark.usefixtures("frozen_corpus")

SETTINGS = """
    [tool.pytest.ini_options]
    testpaths = ["tests"]
    addopts = "--strict-markers"
    filterwarnings = ["error"]
"""


@pytest.fixture
def corpus(project):
    project.write("pyproject.toml", SETTINGS)
    project.write("tests/test_own.py", "def test_own(): pass")
    project.write("lax.py", ACCEPTS_ALL)
    return project.copy_cases(*THREE)


def ran(done):
    """The node ids in the output of -rA."""
    return sorted(re.findall(r"^(?:PASSED|FAILED) (\S+)", done.output, re.MULTILINE))


def ids(*cases, label="lax"):
    return sorted(f"mtgr::{label}::{case}" for case in cases)


def test_impl_runs_the_corpus_alone_unless_paths_are_given(project, corpus):
    assert ran(project.pytest(corpus, "--impl", "lax", "-rA")) == ids(*THREE)
    assert ran(project.pytest(corpus, "--impl=lax", "-rA", "tests")) == [*ids(*THREE), "tests/test_own.py::test_own"]


@pytest.mark.parametrize(
    ("options", "cases"),
    [
        (["-k", "dismember or 0006/4-spending"], [HALF_LIFE, TALISMAN]),
        (["-m", "mtgr_valid"], [TALISMAN]),
        (["-m", "mtgr and mtgr_invalid and not mtgr_decision"], [SOL_RING]),
        (["-x"], [SOL_RING]),
        (["--mtgr-level=core"], [SOL_RING, TALISMAN]),
        (["--mtgr-decision=0033", "--mtgr-decision=0006.4"], [HALF_LIFE, TALISMAN]),
        (["--mtgr-rule=601.2"], [TALISMAN]),
        (["--mtgr-requirement=pay-from-pool"], [TALISMAN]),
        (["mtgr::lax::0006"], [SOL_RING, TALISMAN]),
    ],
)
def test_options_choose_cases(project, corpus, options, cases):
    assert ran(project.pytest(corpus, "--impl=lax", "-rA", *options)) == ids(*cases)


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        (["-k", "nothing"], 5, "3 deselected"),
        (["-m", "mtgr_card", "-n1"], 5, "no tests ran"),
        (["--mtgr-decision=0034"], 4, "no case matches decision 0034"),
        (["--mtgr-decision=0033", "--mtgr-rule=106.1"], 4, "no case matches rule 106.1"),
        ([f"mtgr::lax::{TALISMAN}s"], 4, f"did you mean mtgr::lax::{TALISMAN}?"),
    ],
)
def test_a_selection_that_matches_nothing_is_never_green(project, corpus, options, code, words):
    done = project.pytest(corpus, "--impl=lax", *options)
    assert done.returncode == code
    assert words in done.output


def test_last_failed_runs_the_failures_again(project, corpus):
    project.pytest(corpus, "--impl=lax")
    assert ran(project.pytest(corpus, "--impl=lax", "-rA", "--lf")) == ids(SOL_RING, HALF_LIFE)


@pytest.mark.parametrize("folder", [".", "tests"])
def test_the_printed_command_and_node_id_run_the_case_again(project, corpus, folder):
    project.write("my checks.py", ACCEPTS_ALL)
    up = "" if folder == "." else "../"
    project.path /= folder
    options = [f"--mtgr-corpus={up}cases", f"--impl={up}my checks.py"]
    first = project.pytest(*options, "-x")
    command = shlex.split(first.output.partition("Run it again:\n")[2].splitlines()[0])
    [node_id] = ran(first)
    for again in (project.command(*command), project.pytest(*options, node_id)):
        assert ran(again) == [node_id]
        assert "collected 1 item" in again.output


def test_the_printed_command_works_beside_addopts(project, corpus):
    project.write("pytest.ini", f"[pytest]\naddopts = {corpus} --impl=reference --impl=lax\n")
    command = shlex.split(project.pytest().output.partition("Run it again:\n")[2].splitlines()[0])
    again = project.command(*command)
    assert ran(again) == ids(SOL_RING)
    assert "conformance: reference" not in again.output


def test_a_node_id_of_the_reference_needs_no_impl(project, corpus):
    done = project.pytest(corpus, "-rA", f"mtgr::reference::{TALISMAN}")
    assert ran(done) == ids(TALISMAN, label="reference")


def test_a_node_id_loads_no_other_case_and_gives_no_verdict(project, corpus):
    project.write(f"cases/{SOL_RING}.yaml", "broken: [")
    project.write("known.txt", f"{HALF_LIFE}\n0006/*\n")
    project.write("pyproject.toml", '[tool.mtgr-conformance.impl.lax]\nadapter = "lax"\ndecisions = ["0006", "0033"]')
    done = project.pytest(corpus, "--mtgr-known-failures=known.txt", f"mtgr::lax::{TALISMAN}")
    assert done.returncode == 0, done.output
    assert "partial run, 1 of 3 cases" in done.output and "validator: no verdict" in done.output


def test_a_role_is_chosen_by_node_id_or_marker(project, corpus):
    expected = ids(f"parse::{SOL_RING}", f"parse::{TALISMAN}", label="reference")
    assert ran(project.pytest(corpus, "-rA", "mtgr::reference::parse")) == expected
    assert ran(project.pytest(corpus, "-rA", "--impl=reference", "-m", "mtgr_parse")) == expected


def test_the_config_chooses_decisions_unless_an_option_does(project, corpus):
    project.write("pyproject.toml", '[tool.mtgr-conformance.impl.lax]\nadapter = "lax"\ndecisions = ["0033"]')
    assert ran(project.pytest(corpus, "--impl=lax", "-rA")) == ids(HALF_LIFE)
    assert ran(project.pytest(corpus, "--impl=lax", "-rA", "--mtgr-decision=0006.4")) == ids(TALISMAN)


def test_several_implementations_are_judged_apart_even_with_one_name(project, corpus):
    project.write("a/impl.py", ACCEPTS_ALL)
    project.write("b/impl.py", "def validate(text): return [{}]")
    done = judged(project, corpus, "--impl=a/impl.py", "--impl=b/impl.py")
    assert done.verdicts["impl.py"][TALISMAN].name == "passed"
    second = done.verdicts["impl.py+2"][TALISMAN]
    assert second.name == "rejected-valid"
    assert done.output.count("= .mtgr conformance: impl.py") == 2
    assert "rejected-valid" in project.command(*shlex.split(second.text.splitlines()[-1])).output


@pytest.mark.parametrize("workers", [(), ("-n", "2")], ids=["alone", "xdist"])
def test_the_run_ends_with_a_table_by_item_and_level(project, corpus, workers):
    project.copy_cases(FINKS, LATIN_1, UNDECIDED)
    done = judged(project, corpus, "--impl=lax", *workers)
    assert done.returncode == 1
    assert names(done.verdicts["lax"]) == {
        **dict.fromkeys([SOL_RING, HALF_LIFE], "accepted-invalid"),
        **dict.fromkeys([FINKS, LATIN_1, UNDECIDED], "skipped"),
        TALISMAN: "passed",
    }
    table = done.output.partition(".mtgr conformance: lax")[2]
    rows = {line.split()[0]: re.findall(r"\d+/\d+", line) for line in table.splitlines() if line}
    assert [rows[item] for item in ("0006.3", "0006.4", "0033.3", "0033.5")] == [["0/1"], ["1/1"], ["0/1"], ["0/1"]]
    assert "1 skipped: needs the cards capability" in table
    assert "1 passed, 2 failed, 2 skipped; 1 undecided" in table


def test_a_failure_explains_itself(project, corpus):
    project.write("off.py", r"def validate(text): return [{'line': 2, 'message': 'no\n::error::\x1b[2J <&>'}]")
    done = judged(project, corpus, "--impl=off", "-k", "dismember")
    text = done.verdicts["off"][HALF_LIFE].text
    assert text in done.output
    for part in (
        "wrong-reason: off rejected the file, but for the wrong reason",
        "(decision 0033 item 3; level decision; CR 107.4f):\n  At least 2 life is paid",
        '>  39 | 0:00     "PlayerA" life 20 -> 18 by cost:#1',
        "valid twin, 0033/3-life/valid/dismember-pays-four-life:\n-  39 | ",
        "off said:\n  line 2: no\\n::error::\\x1b[2J <&>",
    ):
        assert part in text
    assert "mtgr_conformance" not in done.output


def test_pdb_opens_where_the_implementation_crashed(project, corpus):
    project.write("crashes.py", "def validate(text):\n    zone = 'ante'\n    raise KeyError\n")
    done = project.run("pytest", corpus, "--impl=crashes", "--pdb", stdin=b"p zone.upper()\nq\n")
    assert "'ANTE'" in done.output


def test_the_timeout_does_not_run_at_a_breakpoint(project, corpus):
    project.write("pauses.py", "def validate(text):\n    breakpoint()\n    return []\n")
    typed = b"import time; time.sleep(0.6)\nc\n"
    done = project.run("pytest", corpus, "--impl=pauses", "--mtgr-timeout=0.4", "-m", "mtgr_valid", stdin=typed)
    assert done.returncode == 0, done.output


def test_quitting_the_debugger_ends_the_run(project, corpus):
    project.write("pauses.py", "def validate(text):\n    breakpoint()\n    return []\n")
    done = project.run("pytest", corpus, "--impl=pauses", stdin=b"q\n")
    assert done.returncode == 2
    assert done.output.count("(Pdb)") == 1


def test_coverage_sees_the_first_implementation_and_the_second_shares_none_of_its_modules(project, corpus):
    for folder, answer in (("first", "[]"), ("second", "[{}]")):
        project.write(f"{folder}/impl.py", "from checks import validate")
        project.write(f"{folder}/checks.py", f"def validate(text):\n    return {answer}\n")
    options = [corpus, "--impl=first/impl.py", "--impl=second/impl.py", "-m", "mtgr_valid", "-rA"]
    done = project.run("coverage", "run", "--include=first/*", "-m", "pytest", *options)
    assert "PASSED mtgr::impl.py::" in done.output and "FAILED mtgr::impl.py+2::" in done.output
    assert re.search(r"first/checks.py +2 +0 +100%", project.run("coverage", "report").output)
