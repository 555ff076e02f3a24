"""Failures are grouped by what they share, in the order in which to fix them."""

import re
import shlex

import pytest

from adopter import CASES, DECISION, POOL, VALID, results
from conftest import Project
from frozen import FROZEN
from mtgr_conformance.reports.causes import causes
from mtgr_conformance.reports.messages import cause_message
from mtgr_conformance.reports.terminal import summary

pytestmark = pytest.mark.usefixtures("frozen_corpus")

HALF_BUILT = """
import re
def validate(text):
    if name := re.search(r'#\\d+ "([^"]+)" untap', text):
        raise KeyError(name[1])
    if "life 20 -> 16" in text:
        return [{"line": 2, "message": "Dismember cannot be cast on turn 7"}]
    return [{"line": 39}] if "life 19 ->" in text else []
"""
TAPPING = {f"format/12-tapping/{path.parent.name}/{path.stem}": path for path in FROZEN.glob("format/12-*/*/*.mtgr")}
UNTAPPING = {id for id, path in TAPPING.items() if b'" untap' in path.read_bytes() and "undecided" not in id}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("causes"))
    project.write("half.py", HALF_BUILT)
    project.output = project.pytest("--impl=half", project.copy_cases(*CASES, *TAPPING), "--mtgr-report=report").output
    project.causes = causes(results(project, "half"))
    return project


def test_causes_come_largest_first(site):
    assert [cause.shared[1:] for cause in site.causes] == [
        ("crash", "", "it raised KeyError: *"),
        ("accepted-invalid", "format.12", ""),
        ("rejected-valid", "", "* cannot be cast on turn N"),
        ("accepted-invalid", "format.11", ""),
        ("accepted-invalid", "phyrexian-life-paid", ""),
    ]
    assert [cause.example for cause in site.causes[3:]] == [POOL, DECISION]


def test_a_cause_has_its_count_and_its_shortest_case(site):
    crash, _, rejected, *_ = site.causes
    assert {outcome["case"] for outcome in crash.outcomes} == UNTAPPING
    assert TAPPING[crash.example].read_bytes().count(b"\n") == min(
        TAPPING[id].read_bytes().count(b"\n") for id in UNTAPPING
    )
    assert (rejected.size, rejected.example) == ("2 failures (1 rejected-twin)", VALID)
    for view in (
        site.output,
        *((site.path / "report" / name).read_text("utf-8") for name in ("summary.md", "index.html")),
    ):
        assert all(words in view for words in (crash.size, crash.shared.message, crash.example))


def collected(site, *arguments):
    return set(re.findall(r"(?m)^mtgr::\S+", site.command(*arguments, "--collect-only", "-q").output))


def test_the_printed_command_runs_the_group(site):
    commands = [shlex.split(command) for command in re.findall(r"run: +(.*)", site.output)]
    assert collected(site, *commands[0]) == set(site.causes[0].node_ids)
    assert collected(site, *commands[3]) == set(site.causes[3].node_ids)


def test_published_arguments_run_a_requirement_or_say_that_they_run_one_test(site):
    saved = results(site, "half")
    for outcome in saved["outcomes"]:
        if outcome["case"] in TAPPING and "/invalid/" in outcome["case"]:
            outcome |= {"status": "failed", "reason": "accepted-invalid", "cause": ""}
    missed, crash = causes(saved)[0], site.causes[0]
    for cause, ids in ((missed, missed.node_ids), (crash, [f"mtgr::half::{crash.example}"])):
        assert collected(site, "pytest", "--impl=half", "--mtgr-corpus=cases", *shlex.split(cause.arguments)) == {*ids}
    assert f"Run the shortest with: `{crash.arguments}`" in (site.path / "report/summary.md").read_text("utf-8")
    assert f"run it:   pytest --impl=IMPL {crash.arguments}" in site.cli("report", "report/half.json").output


def test_one_cause_at_the_lowest_level_leads_and_no_small_one_hides_a_large_one(site):
    failure = {"role": "validate", "item": "0033.3", "status": "failed"}
    crashes = [failure | {"level": "core", "reason": "crash", "cause": word} for word in "abbc"]
    missed = [failure | {"level": "decision", "reason": "accepted-invalid"}] * 9
    found = causes(results(site, "half") | {"outcomes": crashes + missed})
    assert [len(cause.outcomes) for cause in found] == [2, 9, 1, 1]


def test_one_mistake_in_an_answers_form_is_one_cause_that_keeps_its_end(project):
    project.write(
        "whole.py",
        """
        import mtgr_reference
        capabilities = ["life"]
        def replay(text):
            game = mtgr_reference.parse(text)["file"]["games"][0]
            return [{"line": [game, game["body"][0], game["body"], game["tags"][0]][text.count("\\n") % 4]}]
        """,
    )
    project.pytest("--impl=whole", "--mtgr-report=report")
    (cause,) = causes(results(project, "whole"))
    assert cause.shared.message.endswith("replay.N.line: * is not of type integer")


@pytest.mark.parametrize("max_lines", [12, 25, 40])
def test_a_summary_keeps_to_its_lines_and_keeps_its_verdict(site, max_lines):
    lines = summary(results(site, "half"), lambda cause: (cause.arguments, True), max_lines)
    assert len(lines) <= max_lines and any(line.startswith("validator: does not conform") for line in lines)


def test_new_failures_come_before_known_ones(site):
    saved = results(site, "half")
    for outcome in saved["outcomes"]:
        if outcome["status"] == "failed" and outcome["case"] != DECISION:
            outcome["status"] = "known-failure"
    assert causes(saved)[0].example == DECISION


@pytest.mark.parametrize(
    ("outcome", "message"),
    [
        ({"problems": [{"message": "can't pay {2}{G/P} at 1:05.2 for #12"}]}, "can't pay {M} at N for #N"),
        ({"problems": [{"message": 'no "Sam \\"B\\" Lee" in `x`, life -3\nmore'}]}, "no * in *, life N"),
        ({"problems": [{"message": "E042: not utf8"}]}, "E042: not utf8"),
        ({"problems": [{"message": "no {a: {b: 1}, c: 2} here"}]}, "no {*} here"),
        ({"detail": f"start {'x' * 200} end"}, f"start {'x' * 74} ... {'x' * 76} end"),
        ({"mismatches": [{"what": "#4 tapped"}]}, "#N tapped"),
        ({"reason": "crash", "detail": "exit code 1", "stderr": "Traceback\n  f()\nKeyError: 7\n"}, "KeyError: N"),
        ({"reason": "crash", "detail": "it raised TypeError: x", "stderr": "ValueError"}, "it raised TypeError: x"),
        ({"reason": "timeout", "detail": "no answer within 2 s", "stderr": "OSError"}, "no answer within N s"),
    ],
)
def test_numbers_and_names_are_taken_out(outcome, message):
    assert cause_message(outcome) == message
