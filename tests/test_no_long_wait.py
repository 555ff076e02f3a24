"""An implementation that hangs or fails throughout does not hold up the run."""

import pytest

from verdicts import ACCEPTS_ALL, HALF_LIFE, THREE, configure, judged, names

pytestmark = pytest.mark.usefixtures("frozen_corpus")


@pytest.fixture
def hangs(project):
    project.write("hangs.py", "import time\ndef validate(text, cards): time.sleep(3600)")
    project.write("lax.py", ACCEPTS_ALL)
    project.write("known.txt", "\n".join(project.repeat_case(HALF_LIFE, 7)))
    return "--mtgr-corpus=cases", "--mtgr-timeout=0.05"


def test_an_implementation_is_stopped_after_five_timeouts_in_a_row_and_others_go_on(project, hangs):
    done = judged(project, *hangs, "--impl=hangs", "--impl=lax")
    assert list(names(done.verdicts["hangs"]).values()) == ["timeout"] * 5 + ["skipped"] * 2
    assert "hangs was stopped after 5 timeouts in a row" in done.output
    assert "lax was stopped" not in done.output and len(done.verdicts["lax"]) == 7


def test_known_hangs_do_not_stop_it(project, hangs):
    done = project.pytest(*hangs, "--impl=hangs", "--mtgr-known-failures=known.txt")
    assert "was stopped" not in done.output and "7 xfailed" in done.output


def test_a_server_that_answers_with_an_error_is_not_restarted(project, program):
    program("node")
    project.write(
        "errs.py",
        """
        import json, sys
        print("server", file=open("starts", "a"), flush=True)
        input()
        print('{"protocol": 1, "name": "", "version": "", "capabilities": []}', flush=True)
        for request in map(json.loads, sys.stdin):
            print(json.dumps({"id": request["id"], "error": "not implemented"}), flush=True)
        """,
    )
    project.write("throws.js", r"require('fs').appendFileSync('starts', 'node\n'); exports.validate = () => null.line")
    options = configure(project, {"server": "server:python errs.py", "node": "node:throws.js"})
    done = judged(project, project.copy_cases(*THREE), *options)
    assert [set(names(verdicts).values()) for verdicts in done.verdicts.values()] == [{"crash"}] * 2
    assert (project.path / "starts").read_text().split() == ["server", "node"]
