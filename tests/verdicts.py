"""What the tests of the plugin and its adapters share: a few cases, and a run's outcomes."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from frozen import FROZEN

SOL_RING = "0006/3-adding/invalid/add-generic-number"  # core: line 30, check 1. It runs first
TALISMAN = "0006/4-spending/valid/talisman-pays-for-mycospawn"  # it states a replay
HALF_LIFE = "0033/3-life/invalid/dismember-pays-half-the-life"  # decision: lines 31-40
FINKS = "0033/5-always-written/invalid/hybrid-spell-announces-nothing"  # needs cards
LATIN_1 = "format/1-syntax/invalid/latin-1-byte-in-a-tag"  # needs bytes
UNDECIDED = "0006/1-abilities/undecided/mana-ability-has-a-cease-line"
THREE = (SOL_RING, TALISMAN, HALF_LIFE)
DISMEMBER = "0033/3-life/valid/dismember-pays-four-life"  # the twin of HALF_LIFE; it has `choose symbol`
TAPPED = "format/7-keyframes/valid/card-returns-to-battlefield-tapped"  # its last keyframe gives the board

ACCEPTS_ALL = "def validate(text):\n    return []\n"


class Verdict(NamedTuple):
    name: str  # passed, skipped, or the failure's name
    text: str


def judged(project, *arguments):
    """The finished run, with `verdicts` as --junitxml gives them: by `label` or `label.role`, and then by case."""
    done = project.pytest("--junitxml=junit.xml", *arguments)
    assert done.returncode in (0, 1), done.output
    done.verdicts = {}
    for case in ElementTree.parse(project.path / "junit.xml").iter("testcase"):
        failure, skipped = case.find("failure"), case.find("skipped")
        assert case.find("error") is None, done.output
        if failure is not None:
            verdict = Verdict(failure.text.partition(":")[0], failure.text)
        else:
            verdict = Verdict("passed", "") if skipped is None else Verdict("skipped", skipped.get("message"))
        done.verdicts.setdefault(case.get("classname").removeprefix("mtgr."), {})[case.get("name")] = verdict
    return done


def outcomes(project, implementations, *cases):
    """The name of each verdict, from a run of some implementations of the config."""
    done = judged(project, project.copy_cases(*cases), "--mtgr-timeout=120", *configure(project, implementations))
    return {label: names(verdicts) for label, verdicts in done.verdicts.items()}


def case_text(id):
    return (FROZEN / f"{id}.mtgr").read_bytes().decode("utf-8", "surrogateescape")


def names(verdicts):
    return {case: verdict.name for case, verdict in verdicts.items()}


def configure(project, implementations):
    """Names implementations in the config, and returns the options that run them all."""
    lines = []
    for name, settings in implementations.items():
        lines.append(f"[impl.{name}]")
        settings = {"adapter": settings} if isinstance(settings, str) else settings
        lines += [f"{key} = {json.dumps(value)}" for key, value in settings.items()]
    project.write("mtgr-conformance.toml", "\n".join(lines))
    return [f"--impl={name}" for name in implementations]


def copy_bad_implementations(project):
    shutil.copytree(Path(__file__).with_name("bad_implementations"), project.path, dirs_exist_ok=True)
