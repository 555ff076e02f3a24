"""The children here ignore signals, and their own children start new sessions."""

import os
import signal
import subprocess
import time
from contextlib import suppress

import psutil
import pytest

from verdicts import SOL_RING, TALISMAN, copy_bad_implementations, judged

pytestmark = [
    pytest.mark.usefixtures("frozen_corpus"),
    pytest.mark.skipif(os.name == "nt", reason="sessions and signals are POSIX's"),
]

PYTHON, COMMAND, SERVER = (
    "--impl=litters",
    "--impl=cmd:python litters.py cmd",
    "--impl=server:python litters.py server",
)


def soon(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.fixture
def all_are_gone(project):
    project.in_process = False
    copy_bad_implementations(project)
    pids = project.write("pids", "")

    def living():
        found = []
        for pid in map(int, pids.read_text().split()):
            with suppress(psutil.Error):  # a zombie has no folder, and a reused pid has another
                if psutil.Process(pid).cwd() == str(project.path):
                    found.append(pid)
        return found

    yield lambda: pids.read_text() and soon(lambda: not living(), 20)
    for pid in living():
        os.kill(pid, signal.SIGKILL)


@pytest.mark.parametrize("workers", [(), ("-n1",)], ids=["alone", "xdist"])
def test_after_a_run_that_ends_well(project, all_are_gone, workers):
    done = project.pytest(project.copy_cases(TALISMAN), PYTHON, COMMAND, SERVER, "--mtgr-timeout=120", *workers)
    assert done.returncode == 0, done.output
    assert all_are_gone()


def test_after_a_timeout(project, all_are_gone):
    project.env["HANG"] = "1"
    done = judged(project, project.copy_cases(TALISMAN), SERVER, "--mtgr-timeout=2")
    assert done.verdicts["server-python-litters.py"][TALISMAN].name == "timeout"
    assert all_are_gone()


def test_after_an_xdist_worker_dies(project, all_are_gone):
    project.write(
        "dies.py", "import os, litters\ndef validate(text):\n    litters.validate(text)\n    os.kill(os.getppid(), 9)\n"
    )
    done = project.pytest(project.copy_cases(TALISMAN), "--impl=dies", "-n", "1", "--max-worker-restart=0")
    assert done.returncode == 1, done.output
    assert all_are_gone()


@pytest.mark.parametrize(
    ("command", "number"),
    [
        (["pytest", PYTHON], "SIGINT"),
        (["pytest", COMMAND], "SIGINT"),
        (["pytest", SERVER], "SIGINT"),
        (["pytest", SERVER], "SIGTERM"),
        (["pytest", COMMAND], "SIGHUP"),
        (["pytest", COMMAND, "-n1"], "SIGINT"),
        (["pytest", COMMAND, "-n1"], "SIGTERM"),
        (["mtgr-conformance", "run", COMMAND], "SIGTERM"),
        (["mtgr-conformance", "smoke", COMMAND], "SIGTERM"),
    ],
    ids=lambda value: value if isinstance(value, str) else " ".join(value),
)
def test_after_a_signal(project, all_are_gone, command, number):
    def heed_signals():  # a shell's background job ignores them, and so would its children
        for ignored in (signal.SIGINT, signal.SIGHUP):
            signal.signal(ignored, signal.SIG_DFL)

    corpus = [] if "smoke" in command else [project.copy_cases(SOL_RING)]
    with (project.path / "output").open("w") as output:
        run = subprocess.Popen(
            [*command, *corpus, "--mtgr-timeout=500"],
            cwd=project.path,
            env={**project.env, "HANG": "1"},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            preexec_fn=heed_signals,
        )
    try:
        assert soon((project.path / "hanging").exists, 200)
        (os.killpg if number == "SIGINT" else os.kill)(run.pid, getattr(signal, number))  # Ctrl-C reaches the group
        assert run.wait(200) in (2, 130), (project.path / "output").read_text()
    finally:
        run.kill()
    assert all_are_gone()
