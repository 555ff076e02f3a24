"""A validator's verdict claims only what its answers showed, and says what to do next."""

from importlib import metadata

import pytest

from adopter import LENIENT, VALID, results
from conftest import Project
from frozen import FROZEN
from verdicts import configure

pytestmark = pytest.mark.usefixtures("frozen_corpus")

VALIDATORS = """
import mtgr_reference

def core(text):
    return [{"line": p.line, "check": p.check} for p in mtgr_reference.check(text, level="core")]

def lines(text):
    return range(1, text.count("\\n") + 2)

def every_line(text):
    return [{**p, "line": line} for p in core(text)[:1] for line in lines(text)]

def every_check(text):
    return [{**p, "check": check} for p in core(text) for check in range(1, 20)]

def everything(text):
    return [{"line": line, "check": check} for _ in core(text)[:1] for line in lines(text) for check in range(1, 20)]

def wrong_check_or_none(text):
    return [{**p, "check": check} for p in core(text) for check in (19, None)]

def cascades(text):
    return [{**p, "line": line} for p in core(text)[:1] for line in lines(text) if line >= p["line"]]

def strict(text):
    return core(text) or [{"line": 30, "message": 'cannot pay 4 life for "Dismember"'}] * ("20 -> 16" in text)
"""
TESTED = {
    "core": "verdicts, lines, check numbers",
    "cascades": "verdicts, lines, check numbers",
    "every_line": "verdicts, check numbers",
    "every_check": "verdicts, lines",
    "wrong_check_or_none": "verdicts, lines",
    "everything": "verdicts",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("validators"))
    project.write("mine.py", VALIDATORS)
    options = configure(project, {name: f"mine:{name}" for name in (*TESTED, "strict")})
    project.output = project.pytest(*options, "--mtgr-report=report").output
    return project


@pytest.mark.parametrize("name", TESTED)
def test_to_blame_everything_is_not_credited(site, name):
    output = site.cli("report", f"report/{name}.json").output
    assert "conforms at core" in output and f"Tested: {TESTED[name]}\n" in output
    assert ("they single out the fault in" in output) == (TESTED[name] != TESTED["core"])


def test_a_validator_of_a_lower_level_is_told_how_to_stay_there(site):
    assert "The validator of core conforms at core; its failures are all at higher levels" in site.output
    assert "add --mtgr-level=core" in site.output and "The validator of strict" not in site.output
    done = site.pytest("--impl=core", "--mtgr-level=core")
    assert done.returncode == 0 and "To stay" not in done.output


def test_a_validator_that_is_too_strict_is_told_so_with_its_messages(site):
    count = sum(b"20 -> 16" in path.read_bytes() for path in FROZEN.rglob("valid/*.mtgr"))
    verdict = results(site, "strict")["verdicts"]["validate"]
    assert verdict["text"].startswith(f"does not conform: it rejected {count} valid file")
    assert verdict["conforms_at"] is None
    for view in (
        site.output,
        *((site.path / "report" / name).read_text("utf-8") for name in ("summary.md", "index.html")),
    ):
        assert f"It said: cannot pay N life for * ({count} file" in view.replace("\\", "")


def test_the_summary_gives_the_suites_version(site):
    summary = (site.path / "report/summary.md").read_text("utf-8")
    assert f"mtgr-conformance {metadata.version('mtgr-conformance')}" in summary


def test_only_a_corpus_with_the_built_in_cases_shows_conformance(project):
    project.write("lenient.py", LENIENT)
    project.repeat_case(VALID, 1)
    options = ["--mtgr-corpus=cases", "--mtgr-level=core", "--mtgr-report=report"]
    assert "conforms" not in project.pytest("--impl=lenient", *options).output
    assert results(project, "lenient")["verdicts"]["validate"]["conforms_at"] is None
    project.pytest("--impl=reference", "--mtgr-corpus=builtin", *options)
    assert results(project, "reference")["verdicts"]["validate"]["conforms_at"] == "core"
