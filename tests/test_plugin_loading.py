"""The plugin loads in every pytest run of its users, on any system."""

import os
import re

import pytest

from verdicts import HALF_LIFE, SOL_RING, TALISMAN, THREE, configure, copy_bad_implementations, judged, names

OWN_TESTS = """
    import signal, sys

    class Test_mtgr:
        def test_is_undisturbed(self, pytestconfig):
            loaded = {name.partition(".")[0] for name in sys.modules}
            assert not loaded & {"yaml", "jsonschema", "fastjsonschema", "jinja2", "click", "mtgr_reference"}
            assert "mtgr_conformance.pytest_run" not in sys.modules
            assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
            assert not [marker for marker in pytestconfig.getini("markers") if "mtgr" in marker]
"""

AS_ON_WINDOWS = """
    import os, signal, sys
    import psutil  # first, as on Windows it has other code

    for name in ("SIGALRM", "SIGHUP", "SIGKILL", "setitimer", "getitimer", "alarm", "ITIMER_REAL"):
        vars(signal).pop(name, None)
    for name in ("killpg", "setsid", "getpgid", "fork"):
        vars(os).pop(name, None)
    sys.modules.update(dict.fromkeys(["fcntl", "resource", "pty", "termios"]))
"""


@pytest.mark.parametrize(
    ("pyproject", "arguments"),
    [
        ("", []),
        ("[tool.mtgr-conformance.impl.mine]\nadapter = 'absent'\n", []),
        ("", ["test_own.py::Test_mtgr::test_is_undisturbed"]),
    ],
    ids=["no config", "a config with no run", "a node id that ends in mtgr"],
)
def test_without_impl_it_changes_nothing_and_imports_little(project, pyproject, arguments):
    project.in_process = False
    project.write("pyproject.toml", pyproject)
    project.write("test_own.py", OWN_TESTS)
    project.write("game.mtgr", "not a case")
    runs = [project.pytest("-q", "-rA", *arguments, *off) for off in ([], ["-p", "no:mtgr_conformance"])]
    assert runs[0].returncode == 0, runs[0].output
    assert len({re.sub(r" in \d.*", "", run.output) for run in runs}) == 1


@pytest.mark.usefixtures("frozen_corpus")
def test_it_works_without_the_names_that_windows_lacks(project):
    project.in_process = False
    copy_bad_implementations(project)
    project.write("site/sitecustomize.py", AS_ON_WINDOWS)
    project.write("conftest.py", "import signal\nassert not hasattr(signal, 'SIGALRM')\n")
    project.env["PYTHONPATH"] += f"{os.pathsep}{project.path / 'site'}"
    expected = {
        "reference": "passed",
        "module:swallows_the_timeout": "timeout",
        "module:floods_stdout": "flood",
        "cmd:python child.py cmd exits": "crash",
        "server:python child.py server hangs": "timeout",
    }
    implementations = {
        f"impl{index}": {"adapter": adapter, "timeout": 1 if name == "timeout" else 120}
        for index, (adapter, name) in enumerate(expected.items())
    }
    done = judged(project, project.copy_cases(*THREE), *configure(project, implementations))
    for label, name in zip(implementations, expected.values(), strict=True):
        assert names(done.verdicts[label]) == {SOL_RING: name, TALISMAN: "passed", HALF_LIFE: "passed"}
