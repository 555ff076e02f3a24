"""Each way of going wrong costs one case, under its own name."""

import re
import sys

import pytest

from verdicts import HALF_LIFE, SOL_RING, TALISMAN, THREE, configure, copy_bad_implementations, judged, names

pytestmark = pytest.mark.usefixtures("frozen_corpus")

MODULE = {
    "raises": ("crash", "KeyError: 'no such zone'"),
    "exits": ("crash", "SystemExit: 0"),
    "exits_as_click_does": ("crash", "Exit"),
    "ends_the_process": ("crash", "exited with code 0"),
    "hides_ending_the_process": ("crash", "exited with code 0"),
    "exits_in_c": ("crash", "exited with code 0"),
    "segfaults": ("crash", "in segfaults"),
    "loops_in_c": ("timeout", "no answer within 1.3 s"),
    "returns_a_cycle": ("garbage", "Circular reference"),
    "ends_the_session": ("crash", "Exit: done"),
    "recurses": ("crash", "RecursionError"),
    "loops": ("timeout", "in loops"),
    "sleeps": ("timeout", "time.sleep(3600)"),
    "swallows_the_timeout": ("timeout", "still running after 0.3 s"),
    "returns_garbage": ("garbage", "returned False"),
    "yields_without_end": ("flood", "more than 100,000 entries"),
    "floods_stdout": ("flood", "it wrote more than"),
    "floods_stderr": ("flood", "it wrote more than"),
    "floods_the_descriptor": ("flood", "it wrote more than"),
    "floods_from_a_subprocess": ("flood", "it wrote more than"),
}
COMMAND = {
    "raises": ("crash", "KeyError: 'no such zone'"),
    "exits": ("crash", "exited with code 3"),
    "dies": ("crash", "killed by signal 9"),
    "hangs": ("timeout", "no answer within 2 s"),
    "prints_garbage": ("garbage", "Parsing game 1..."),
    "prints_bytes": ("garbage", r"\x00\x1b[2J"),
    "nests_deeply": ("garbage", "more characters"),
    "floods_stdout": ("flood", "to standard output"),
    "floods_stderr": ("flood", "to standard error"),
    "floods_stderr_and_answers": ("flood", "to standard error"),
}
SERVER = COMMAND | {
    "hangs": ("timeout", "no answer within 1 s"),
    "closes_stdout": ("timeout", "no answer within 1 s"),
    "never_reads": ("timeout", "no answer within 1 s"),
    "answers_the_wrong_id": ("wrong-id", "request 1 with id 2"),
    "reports_an_error": ("crash", "out of mana"),
}
FAULTS = {"python": MODULE, "cmd": COMMAND, "server": SERVER}
TIMEOUTS = {"python": 0.3, "cmd": 2, "server": 1}  # a command also has to start in that time

PEAK_MEMORY = """
    import resource

    def pytest_unconfigure():
        print("peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


@pytest.mark.parametrize("kind", FAULTS)
def test_each_fault_costs_one_case_and_little_memory(project, kind):
    project.in_process = False
    copy_bad_implementations(project)
    project.write("conftest.py", PEAK_MEMORY)
    corpus = project.copy_cases(*THREE)
    with (project.path / "cases" / f"{SOL_RING}.mtgr").open("a") as case:
        case.write("; more than a pipe holds\n" * 20_000)
    implementations = {
        fault: {
            "adapter": f"module:{fault}" if kind == "python" else f"{kind}:python child.py {kind} {fault}",
            "timeout": TIMEOUTS[kind] if name == "timeout" else 120,
        }
        for fault, (name, _) in FAULTS[kind].items()
    }
    done = judged(project, corpus, "--mtgr-all-failures", *configure(project, implementations))

    for fault, (name, cause) in FAULTS[kind].items():
        verdicts = done.verdicts[fault]
        assert names(verdicts) == {SOL_RING: name, TALISMAN: "passed", HALF_LIFE: "passed"}, fault
        assert cause in verdicts[SOL_RING].text
        if name != "flood" or (kind != "python" and "stderr" not in fault):  # only the end of it is shown
            assert f"last words of {fault}\n" in done.output
    assert not re.search(r'mtgr_conformance\S*", line \d+, in', done.output)  # no traceback has a frame of ours
    assert "\x1b" not in done.output
    assert len(done.output) < 200_000
    peak = int(re.search(r"peak memory (\d+)", done.output)[1]) * (1 if sys.platform == "darwin" else 1024)
    assert peak < 400 * 1024 * 1024


def test_start_up_does_not_count_against_a_case(project):
    copy_bad_implementations(project)
    impl = "--impl=server:python child.py server starts_slowly"
    done = project.pytest(project.copy_cases(*THREE), impl, "--mtgr-timeout=1", "--mtgr-startup-timeout=120")
    assert done.returncode == 0, done.output


def test_a_node_module_that_goes_wrong_costs_one_case(project, program):
    program("node")
    faults = {
        "throws": ("crash", "throw new TypeError('no such zone')"),
        "rejects": ("crash", "return Promise.reject(new Error('no such zone'))"),
        "exits": ("crash", "process.exit(0)"),
        "loops": ("timeout", "for (;;);"),
        "returns_garbage": ("garbage", "return 'invalid'"),
        "floods": ("flood", "for (;;) console.log('x'.repeat(65536))"),
    }
    for fault, (_, code) in faults.items():
        module = f"export function validate(text) {{ if (text.includes('Sol Ring')) {{ {code} }} return [] }}"
        project.write(f"{fault}.mjs", module)
    implementations = {f: {"adapter": f"node:{f}.mjs", "timeout": 1 if f == "loops" else 120} for f in faults}
    done = judged(project, project.copy_cases(SOL_RING, TALISMAN), *configure(project, implementations))
    for fault, (name, _) in faults.items():
        assert names(done.verdicts[fault]) == {SOL_RING: name, TALISMAN: "passed"}, fault
    assert "TypeError: no such zone" in done.verdicts["throws"][SOL_RING].text
    assert "throws.mjs:1" in done.verdicts["throws"][SOL_RING].text
    assert "node_host" not in done.output
