"""The config: both files, every key, and errors that say where."""

import re

import pytest

from adopter import CARD, CASES, CORE, DECISION, LENIENT, VALID, results, statuses
from mtgr_conformance.config.settings import Config
from mtgr_conformance.errors import UserError

pytestmark = pytest.mark.usefixtures("frozen_corpus")

OWN = "mtgr-conformance.toml"
MINE = '[impl.mine]\nadapter = "mypkg"\n'
COMMAND = '[impl.mine]\nadapter = "cmd:lint"\n'
IN_PYPROJECT = '[project]\nname = "mine"\n\n[tool.mtgr-conformance.impl.mine]\nadapter = "mypkg"\n'


def test_every_key_takes_effect_with_paths_from_the_configs_folder(project):
    project.copy_cases(*CASES)
    project.write("lib/marker", "")
    project.write("known.txt", CORE)
    project.write(
        "lib/parser.py",
        """
        import os
        class Rejected(Exception):
            line = 39
        def parse(text):
            os.stat("marker")
            if "20 -> 18" in text:
                raise Rejected("too little life")
            return {"a": "game"}
        """,
    )
    project.write(
        "lib/lint.py",
        """
        import sys
        if "20 -> 16" not in sys.stdin.read():
            print("game:39: no", file=sys.stderr)
            sys.exit(3)
        """,
    )
    project.write("lib/slow.py", "import time\ndef validate(text):\n    time.sleep(600)\n")
    project.write(
        OWN,
        r"""
        corpus = ["cases"]
        [impl.parser]
        adapter = "parser.py:parse"
        cwd = "lib"
        rejects = ["Rejected"]
        level = "decision"
        version = "2.0"
        known-failures = "known.txt"
        [impl.lint]
        adapter = "cmd:python lib/lint.py"
        pattern = '^game:(?P<line>\d+): (?P<message>.*)$'
        messages-on = "stderr"
        reject-exit-codes = [3]
        capabilities = ["cards"]
        timeout = 300
        [impl.slow]
        adapter = "lib/slow.py"
        timeout = 0.05
        startup-timeout = 300
        """,
    )
    top, project.path = project.path, project.write("deep/down/file", "").parent
    assert project.cli("run", f"--mtgr-report={top / 'report'}").returncode == 1
    project.path = top
    parser = statuses(project, "parser")
    assert (parser[VALID], parser[DECISION], parser[CORE]) == ("passed", "passed", "known-failure")
    assert CARD not in parser
    assert results(project, "parser")["implementation"]["version"] == "2.0"
    lint = {outcome["case"]: outcome for outcome in results(project, "lint")["outcomes"]}
    assert (lint[CORE]["status"], lint[CORE]["problems"]) == ("passed", [{"line": 39, "message": "no"}])
    assert lint[CARD]["status"] != "skipped"
    assert {o["reason"] for o in results(project, "slow")["outcomes"] if o["status"] == "failed"} == {"timeout"}


def test_options_win_over_the_config(project):
    project.write("mypkg.py", LENIENT)
    project.write(OWN, f'corpus = ["other"]\n{MINE}level = "core"\nknown-failures = "absent.txt"\n')
    project.copy_cases(VALID, folder="other")
    project.write("known.txt", DECISION)
    options = ("--mtgr-level=decision", "--mtgr-known-failures=known.txt", project.copy_cases(DECISION))
    done = project.cli("run", *options)
    assert done.returncode == 0 and "1 xfailed" in done.output


def test_ordinary_pytest_runs_the_corpus_beside_the_users_tests(project):
    project.copy_cases(VALID)
    project.write("mypkg.py", LENIENT)
    project.write("tests/test_own.py", "def test_own():\n    pass\n")
    settings = IN_PYPROJECT + '[tool.pytest.ini_options]\ntestpaths = ["tests"]\n[tool.mtgr-conformance]\n'

    def collected(*arguments):
        output = project.pytest("--collect-only", "-q", *arguments).output
        return "test_own" in output, f"mtgr::mine::{VALID}" in output

    project.write("pyproject.toml", settings + 'corpus = ["cases"]\n')
    assert collected() == (True, False)
    project.write("pyproject.toml", settings + 'corpus = ["cases"]\nrun = ["mine"]\n')
    assert "2 passed" in project.pytest().output
    assert collected("tests/test_own.py") == (True, False)
    assert collected("--mtgr-only") == (False, True)


def test_run_takes_the_run_key_and_ignores_the_pytest_set_up_around_it(project):
    project.copy_cases(VALID)
    project.write("mypkg.py", LENIENT)
    project.write("conftest.py", "raise SystemExit(9)")
    project.write("pytest.ini", "[pytest]\naddopts = --no-such-option\n")
    project.write("test_own.py", "def test_own():\n    assert False\n")
    project.write(OWN, f'run = ["mine"]\ncorpus = ["cases"]\n{MINE}[impl.unused]\nadapter = "absent"\n')
    done = project.cli("run")
    assert done.returncode == 0 and "1 passed in" in done.output


def test_run_with_nothing_to_run_says_what_to_give(project):
    done = project.cli("run")
    assert done.returncode == 4 and "--impl" in done.output


@pytest.mark.parametrize(("command", "code"), [(("pytest",), 4), (("mtgr-conformance", "list"), 2)])
def test_a_misspelt_key_stops_every_command_with_no_traceback(project, command, code):
    project.write("pyproject.toml", IN_PYPROJECT + '[tool.mtgr-conformance]\nrnu = ["mine"]\n')
    done = project.command(*command)
    assert done.returncode == code and "Traceback" not in done.output
    assert "pyproject.toml:7: rnu: unknown key; did you mean run?" in done.output


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (OWN, MINE + 'known_failures = "x"', r":3: impl.mine.known_failures: .*did you mean known-failures\?"),
        (OWN, '[impl.mine]\nAdapter = "x"', r":2: impl.mine.Adapter: unknown key; did you mean adapter\?"),
        (OWN, '\n[impl.mine]\nlevel = "core"', r":2: impl.mine: 'adapter' is a required"),
        (OWN, MINE + 'level = "CORE"', r":3: impl.mine.level: .*did you mean core\?"),
        (OWN, MINE + 'timeout = "5"', r":3: impl.mine.timeout: .*number"),
        (OWN, MINE + "timeout = 0", r":3: impl.mine.timeout: "),
        (OWN, MINE + "startup-timeout = nan", r":3: impl.mine.startup-timeout: nan"),
        (OWN, MINE + 'capabilities = [\n  "byte",\n]', r":3: impl.mine.capabilities.0: .*did you mean bytes\?"),
        (OWN, MINE + 'cwd = "absent"', r":3: impl.mine.cwd: .*absent is not a folder"),
        (OWN, MINE + 'known-failures = ""', r":3: impl.mine.known-failures: "),
        (OWN, MINE + 'pattern = "x"', r":3: impl.mine.pattern: only a cmd: adapter"),
        (OWN, COMMAND + 'rejects = ["E"]', r":3: impl.mine.rejects: only a Python adapter"),
        (OWN, COMMAND + 'pattern = "("', r":3: impl.mine.pattern: not a regular expression"),
        (OWN, COMMAND + 'pattern = "(?P<lineno>1)"', r":3: impl.mine.pattern: .*named line, check or message"),
        (OWN, COMMAND + "reject-exit-codes = [0]", r":3: impl.mine.reject-exit-codes.0: "),
        (OWN, 'run = ["mien"]\n' + MINE, r":1: run: there is no \[impl.mien\]; did you mean mine\?"),
        (OWN, '# cases\ncorpus = ["absent"]', r":2: corpus: .*absent is not a folder"),
        (OWN, '[impl.a]\nadapter = "b.py"\nlevel = "core"\n[impl.b]\nadapter = "x"\nlevel = 1', r":6: impl.b.level"),
        (OWN, '[impl]\na = {adapter = "x", level = 1}\nb = {adapter = "x", level = "core"}', r":2: impl.a.level"),
        (OWN, MINE.replace("\n", "\r\n") + 'levle = "core"\r\n', r":3: impl.mine.levle: "),
        (OWN, MINE + 'level =\xa0"core"', r":3: broken TOML: .*\\xa0"),
        (OWN, MINE.encode("utf-16"), r":1: the file is not UTF-8"),
        ("pyproject.toml", IN_PYPROJECT + "timout = 1\n[tool.other]\ntimout = 1", r":6: .*did you mean timeout\?"),
        ("pyproject.toml", IN_PYPROJECT.replace("-conf", "_conf"), r": .*did you mean \[tool.mtgr-conformance\]"),
        ("pyproject.toml", IN_PYPROJECT.replace("ance", "ence"), r": .*did you mean \[tool.mtgr-conformance\]"),
        ("pyproject.toml", IN_PYPROJECT.replace("tool.", ""), r": .*did you mean \[tool.mtgr-conformance\]"),
    ],
)
def test_an_error_names_file_line_key_and_nearest(project, name, text, message):
    project.write(name, text if isinstance(text, bytes) else text.encode())
    with pytest.raises(UserError, match=re.escape(name) + message):
        Config(project.path)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (OWN, "\ufeff" + MINE.replace("\n", "  \r\n\r\n")),
        (OWN, MINE.replace("[impl", "[tool.mtgr-conformance.impl")),
        ("pyproject.toml", IN_PYPROJECT + "[tool.mtgr-converter]\nsetting = 1\n"),
    ],
)
def test_other_ways_to_write_it_mean_the_same(project, name, text):
    project.write(name, text.encode())
    assert Config(project.path).named["mine"].adapter == "mypkg"


def test_two_configs_in_one_folder_are_refused(project):
    project.write(OWN, MINE)
    project.write("pyproject.toml", IN_PYPROJECT)
    with pytest.raises(UserError, match="keep one of them"):
        Config(project.path)


@pytest.mark.parametrize("boundary", ["pyproject.toml", ".git/HEAD"])
def test_a_project_does_not_take_the_config_of_one_around_it(project, boundary):
    project.write(OWN, MINE)
    project.write(f"inner/{boundary}", "")
    assert Config(project.path / "inner").named == {}


def test_a_misspelt_implementation_gets_a_suggestion_unless_it_is_a_module(project):
    project.write(OWN, MINE)
    with pytest.raises(UserError, match=r"did you mean mine\?"):
        Config(project.path).implementation("mien")
    project.write("beside/mien.py", LENIENT)
    assert Config(project.path / "beside").implementation("mien").adapter == "mien"


@pytest.mark.parametrize(
    ("spec", "label"),
    [
        ("/private/project/impl.py", "impl.py"),
        ("node:/private/My Project/dist/index.js", "node-index.js"),
        ('cmd:"/private/My Project/bin/lint" --token secret', "cmd-lint"),
        ("cmd:env TOKEN=secret lint", "cmd-env"),
        ("server:python -m mypkg.server", "server-python-mypkg.server"),
    ],
)
def test_a_name_in_reports_has_no_folders_or_options(project, spec, label):
    assert Config(project.path).implementation(spec).label == label
