"""Writers, parsers and viewers in a run: what is declared is tested, through every adapter, and nothing else is."""

import json
import re
import shutil

import pytest

import mtgr_reference
from adopter import results
from conftest import ROOT
from verdicts import DISMEMBER, HALF_LIFE, SOL_RING, TALISMAN, TAPPED, case_text, judged, names, outcomes

pytestmark = pytest.mark.usefixtures("frozen_corpus")

EVERY_ROLE = ["validate", "parse", "write", "pools", "life", "trail", "board", "stack"]


def test_the_python_examples(project):
    shutil.copytree(ROOT / "examples", project.path / "examples")
    examples = {"writer": "examples/writer.py", "parser": "examples/parser.py"}
    assert outcomes(project, examples, SOL_RING, TALISMAN, HALF_LIFE, DISMEMBER) == {
        "writer.write": {TALISMAN: "passed", DISMEMBER: "skipped"},
        "parser.parse": dict.fromkeys([SOL_RING, TALISMAN, DISMEMBER], "passed"),
    }


def test_the_rust_example(project, program):
    source = project.write("examples/life.rs", (ROOT / "examples/life.rs").read_bytes()).read_text()
    program("rustc")
    built = project.run(*source.splitlines()[0].split()[1:])
    assert (built.returncode, built.output) == (0, "")
    project.write("mtgr-conformance.toml", "\n".join(re.findall(r"(?m)^//   (.*)", source)))
    cases = [TALISMAN, DISMEMBER, TAPPED, "format/7-keyframes/valid/variation-does-not-change-next-keyframe"]
    done = judged(project, project.copy_cases(*cases), "--impl=life")
    assert {label: names(found) for label, found in done.verdicts.items()} == {
        "life.state": dict.fromkeys(cases, "skipped") | {DISMEMBER: "passed"}
    }


def test_a_command_can_have_every_role(project):
    project.write(
        "all.py",
        """
        import json, sys, mtgr_reference as mtgr
        op, text = sys.argv[1], sys.stdin.buffer.read().decode()
        answers = {
            "validate": lambda: {"problems": []},
            "parse": lambda: mtgr.parse(text),
            "write": lambda: {"text": mtgr.write(json.loads(text))},
            "replay": lambda: {"replay": mtgr.replay(text)},
        }
        print(json.dumps(answers[op]()))
        """,
    )
    implementations = {
        "all": {"adapter": "cmd:python all.py {op}", "capabilities": EVERY_ROLE},
        "one": {"adapter": "cmd:python all.py write", "capabilities": ["write"]},
    }
    labels = ["all", "all.parse", "all.write", "all.state", "one.write"]
    assert outcomes(project, implementations, TALISMAN) == {label: {TALISMAN: "passed"} for label in labels}


def test_only_what_is_declared_is_called(project):
    project.write("quiet.py", "from mtgr_reference import validate\ndef write(file): 1 / 0\nparse = write")
    project.write("own_list.py", "from quiet import *\ncapabilities = ['write', 'telepathy']\nreplay = write")
    project.write("off.py", "from own_list import *\ndef replay(text): open('called', 'w')")
    project.write("viewer.py", "from mtgr_reference import replay\ncapabilities = ['replay']")
    project.write("named.py", "from mtgr_reference import write as dumps")
    implementations = {
        "quiet": "quiet",
        "own_list": "own_list",
        "off": {"adapter": "off", "capabilities": []},
        "viewer": "viewer",
        "named": {"adapter": "named:dumps", "capabilities": ["write"]},
    }
    assert outcomes(project, implementations, TALISMAN) == {
        **{label: {TALISMAN: "passed"} for label in ("quiet", "own_list", "off", "viewer.state", "named.write")},
        "own_list.write": {TALISMAN: "crash"},
    }
    assert not (project.path / "called").exists()


def test_a_role_has_its_own_known_failures_outcomes_and_command(project):
    project.write(
        "lossy.py",
        """
        import mtgr_reference
        capabilities = ["write"]
        validate = mtgr_reference.validate

        def write(file):
            return mtgr_reference.write(file).replace(' restriction "colorless Eldrazi only"', "")
        """,
    )
    options = [project.copy_cases(TALISMAN), "--impl=lossy"]
    failure = judged(project, *options).verdicts["lossy.write"][TALISMAN].text
    assert "The first line that differs is 41 (add.restriction):" in failure
    assert (
        '  got:    0:00     "PlayerA" add {C}{C} by #6\n  wanted: 0:00     "PlayerA" add {C}{C} restriction' in failure
    )
    assert "1 failed in" in project.command(*failure.splitlines()[-1].split()).output

    options += ["--mtgr-known-failures=known.txt", "--mtgr-report=report"]
    project.pytest(*options, "--mtgr-update-known")
    assert (project.path / "known.txt").read_text().endswith(f"\nwrite::{TALISMAN}\n")
    assert project.pytest(*options).returncode == 0
    assert sorted(outcome["status"] for outcome in results(project, "lossy")["outcomes"]) == ["known-failure", "passed"]


def test_a_viewer_may_give_the_whole_state_of_a_long_game_at_each_line(project, program):
    program("node")
    project.copy_cases(TAPPED)
    text = case_text(TAPPED).replace("0:00 deck", "% a note\n" * 200 + "0:00 deck", 1)
    project.write(f"cases/{TAPPED}.mtgr", text.encode())
    project.write("frames.json", json.dumps(mtgr_reference.replay(text)))
    project.write(
        "big.js",
        """
        exports.capabilities = ["board"];
        exports.replay = () => [{ line: 1, state: { more: "x".repeat(10e6) } }, ...require("./frames.json")];
        """,
    )
    assert project.pytest("--mtgr-corpus=cases", "--impl=node:big.js").returncode == 0
