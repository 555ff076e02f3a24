"""From a first run to green CI, with the configs and the workflow exactly as the docs give them."""

import re

import pytest
import yaml

from adopter import CASES, CORE, DECISION, POOL, VALID, statuses
from conftest import ROOT

pytestmark = pytest.mark.usefixtures("frozen_corpus")

PYPROJECT, STANDALONE = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/configuration.md").read_text("utf-8"), re.S)[:2]


def test_a_python_project(project):
    project.env["PYTEST_ADDOPTS"] += f" {project.copy_cases(VALID, CORE, DECISION)}"
    project.write("pyproject.toml", PYPROJECT)
    project.write("tests/test_own.py", "def test_own():\n    pass\n")
    parser = "class ParseError(Exception):\n    line = 39\n\ndef parse(text):\n"
    project.write("mypkg/__init__.py", parser + "    return object()\n")

    assert "--mtgr-update-known creates it" in project.pytest().output
    assert project.pytest("--mtgr-update-known").returncode == 0
    done = project.pytest()
    assert done.returncode == 0 and "2 passed, 1 xfailed" in done.output

    project.write("mypkg/__init__.py", parser + "    if 'life 19 ->' in text:\n        raise ParseError('it is 20')\n")
    done = project.pytest()
    assert done.returncode == 1 and "stale-known-failure" in done.output
    assert "0 added, 1 removed" in project.pytest("--mtgr-update-known").output


def test_a_node_project_and_its_workflow(project, program):
    program("node")
    project.copy_cases(*CASES)
    project.write("mtgr-conformance.toml", f'corpus = ["cases"]\n{STANDALONE}')
    project.write("package.json", '{"type": "module"}')
    project.write("dist/index.js", (ROOT / "examples/pools.mjs").read_bytes())
    assert project.cli("run", "--mtgr-update-known").returncode == 0

    project.env["GITHUB_STEP_SUMMARY"] = "job-page.md"
    steps = yaml.safe_load((ROOT / "examples/github-workflow.yml").read_bytes())["jobs"]["conformance"]["steps"]
    for command in (step["run"] for step in steps if "run" in step and "pip" not in step["run"]):
        assert project.run(program("bash"), "-ec", command).returncode == 0
    assert "2 passed, 1 failed (1 known)" in (project.path / "job-page.md").read_text("utf-8")
    outcomes = statuses(project, "mine", steps[-1]["with"]["path"])
    assert (outcomes[POOL], outcomes[CORE]) == ("passed", "known-failure")

    project.write("dist/index.js", "export const validate = () => [];")
    done = project.cli("run")
    assert done.returncode == 1 and f"mtgr-conformance run --impl=mine mtgr::mine::{POOL}" in done.output
