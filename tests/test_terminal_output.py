"""What a run prints: little by default, and nothing that a CI runner would obey."""

import re
import shlex

import pytest

from mtgr_conformance.corpus import Corpus
from mtgr_conformance.pytest_run.short_output import MAX_PROGRESS_LINES, Progress
from mtgr_conformance.roles.explain import describe_case
from verdicts import ACCEPTS_ALL, HALF_LIFE, SOL_RING, configure, judged

pytestmark = pytest.mark.usefixtures("frozen_corpus")


@pytest.fixture
def many(project):
    """The ids of more invalid cases than the terminal has room for, in the folder `cases`."""
    return [*project.repeat_case(SOL_RING, 12), *project.repeat_case(HALF_LIFE, 12)]


@pytest.mark.parametrize("ci", ["", "true"], ids=["at a desk", "in CI"])
def test_many_failures_take_300_lines_at_most_and_junit_has_them_all(project, many, ci):
    project.env["CI"] = ci
    project.write("lax.py", "def validate(text, cards):\n    print('reading\\n' * 5)")
    project.write("test_own.py", "def test_own(): assert 'own' == 'failure'")
    done = judged(project, "--mtgr-corpus=cases", "--impl=lax", "test_own.py")
    assert len(done.output.splitlines()) <= 300
    assert 1 <= done.output.count("Run it again:") < len(many) and "--mtgr-all-failures" in done.output
    assert "assert 'own' == 'failure'" in done.output and f"{len(many) + 1} failed" in done.output
    assert all("Run it again:" in done.verdicts["lax"][case].text for case in many)


def test_options_print_all(project, many):
    project.write("lax.py", "def validate(text, cards): pass")
    corpus = "--mtgr-corpus=cases"
    assert project.pytest(corpus, "--impl=lax", "--mtgr-all-failures").output.count("Run it again:") >= len(many)
    assert len(re.findall("(?m)^FAILED mtgr::", project.pytest(corpus, "--impl=lax", "-rf").output)) == len(many)


@pytest.mark.parametrize("tests", [10, 3_500, 9_000, 50_000])
def test_the_progress_lines_are_bounded(tests):
    progress = Progress(tests, 80)
    letters = "".join(progress.letter("F" if index == 5 else ".") for index in range(tests))
    assert "F" in letters and len(letters) <= 72 * MAX_PROGRESS_LINES + 1
    assert len(letters) == tests or tests > 72 * MAX_PROGRESS_LINES


def test_no_line_of_an_implementation_is_a_command_to_a_ci_runner(project):
    commands = "##[error]one\n ::error::two\nthen ##vso[task.complete]three"
    source = f"import sys\nTEXT = {commands!r}\nprint(TEXT)\nprint(TEXT, file=sys.stderr)\n"
    project.write("loud.py", source + "def validate(text):\n    print(TEXT)\n    raise ValueError(TEXT)")
    project.write("says.py", source + "def validate(text): return [{'line': 1, 'message': TEXT}]")
    corpus = project.copy_cases(SOL_RING)
    runs = [
        project.pytest(corpus, *configure(project, {"loud": "loud", "says": "says", "cmd": "cmd:python says.py"})),
        project.pytest(corpus, "--impl=server:python says.py"),
        project.cli("smoke", "--impl=loud"),
    ]
    for done in runs:
        assert "[error]one" in done.output
        assert not re.search(r"(?m)##(vso)?\[|^\s*::", done.output)


def test_junit_has_no_properties_of_ours(project):
    project.write("lax.py", ACCEPTS_ALL)
    judged(project, project.copy_cases(SOL_RING), "--impl=lax")
    assert "<propert" not in (project.path / "junit.xml").read_text()


def test_a_trailing_space_is_visible_in_a_difference():
    corpus = Corpus()
    case = corpus.built_in_case(SOL_RING)
    case.data = corpus.twin_of(case).data.replace(b"pregame\n", b"pregame  \n")
    assert any(re.fullmatch(r"\+ +\d+ \| 0:00 pregame\\x20\\x20", line) for line in describe_case(corpus, case))


def test_a_causes_command_runs_its_failures(project, many):
    project.env["CI"] = ""
    project.write("half.py", "def validate(text, cards):\n    assert 'Dismember' not in text")
    first = project.pytest("--mtgr-corpus=cases", "--impl=half").output
    count, command = re.search(r"(?s) \d\. (\d+) failures, crash.*?run: +([^\n]*)", first).groups()
    assert re.search(rf"= {count} failed in", project.command(*shlex.split(command)).output)
