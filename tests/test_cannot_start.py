"""An implementation that cannot start is one usage error, with a hint."""

import sys

import pytest

from verdicts import ACCEPTS_ALL, THREE, configure, copy_bad_implementations

pytestmark = pytest.mark.usefixtures("frozen_corpus")

SERVER = "server:python child.py server"
CAUSES = {
    "nosuch.mod": "there is no module nosuch.mod",
    "./lax": "there is no module ./lax",
    "nosuch.py": "there is no file nosuch.py",
    "lax:valdate": "lax has no function valdate; did you mean validate?",
    "needs_more": "No module named 'absent_dependency'",
    "bad_syntax": 'bad_syntax.py", line 1',
    "exits_on_import": "SystemExit: 0",
    "misspelt": "there is no capability wirte; did you mean write?",
    "no_writer": "no_writer has no function write",
    "cmd:": "it names no program",
    "cmd:no-such-program": "there is no program no-such-program",
    "cmd:python 'open": "No closing quotation",
    "cmd:python nosuch.py": "there is no file nosuch.py",
    "cmd:python -m nosuch": "No module named nosuch",
    "cmd:./no-interpreter": "#! line",
    "cmd:env no-such-program": "exited with code 127",
    "server:./no-interpreter": "#! line",
    f"{SERVER} dies_at_start": "libmana.so is missing",
    f"{SERVER} prints_a_banner": "it printed: Listening",
    f"{SERVER} speaks_another_protocol": "protocol: 1 was expected",
    f"{SERVER} misspells_a_capability": "did you mean replay?",
    "node:dist/index.js": "there is no file or package dist/index.js",
    "node:./absent.js": "there is no file or package ./absent.js",
    "node:./unbuilt": "package.json names ./dist/index.js, which is not there",
    **{f"node:{name}.ts": "hint: compile it" for name in ("source", "imports_js", "imports_a_type")},
    "node:other.mjs": "other.mjs exports no function validate",
    "node:bad_syntax.mjs": "bad_syntax.mjs:2",
    "node:needs_more.mjs": "Cannot find package 'absent-dependency'",
}


@pytest.fixture
def corpus(project):
    copy_bad_implementations(project)
    project.write("lax.py", ACCEPTS_ALL)
    project.write("needs_more.py", "import absent_dependency")
    project.write("bad_syntax.py", "def validate(:")
    project.write("exits_on_import.py", "raise SystemExit(0)")
    project.write("misspelt.py", ACCEPTS_ALL + "capabilities = ['wirte']")
    project.write("no_writer.py", ACCEPTS_ALL + "capabilities = ['write']")
    project.write("unbuilt/package.json", '{"name": "unbuilt", "exports": "./dist/index.js"}')
    project.write("source.ts", "export enum Zone { Hand }")  # which not even a Node that strips types can run
    project.write("package.json", '{"type": "module"}')
    project.write("types.ts", "export interface Problem {}")
    project.write("imports_js.ts", "export * from './types.js'")
    project.write("imports_a_type.ts", "import { Problem } from './types.ts'")
    project.write("slow.py", "while True: pass")
    project.write("no-interpreter", "#!/no/such/interpreter\n").chmod(0o755)
    project.write("other.mjs", "export function check() {}")
    project.write("bad_syntax.mjs", "// fine\nexport function validate(]")
    project.write("needs_more.mjs", "import 'absent-dependency'")
    return project.copy_cases(*THREE)


def assert_one_usage_error(done, cause):
    assert done.returncode == 4, done.output
    assert cause in done.output
    assert done.output.count("cannot start") == done.output.count("\nhint: ") == 1
    for noise in ("FAILED", "Traceback", "INTERNALERROR", "mtgr_conformance"):
        assert noise not in done.output


@pytest.mark.parametrize("spec", CAUSES)
def test_the_error_names_the_cause(project, corpus, program, spec):
    if spec.startswith("node:"):
        program("node")
    assert_one_usage_error(project.pytest(corpus, f"--impl={spec}"), CAUSES[spec])


@pytest.mark.parametrize("spec", ["nosuch.mod", "cmd:./no-interpreter"])
def test_it_is_one_error_under_xdist_too(project, corpus, spec):
    assert_one_usage_error(project.pytest(corpus, f"--impl={spec}", "-n", "2"), CAUSES[spec])


@pytest.mark.parametrize("spec", ["slow", f"{SERVER} never_greets"])
def test_start_up_has_its_own_timeout(project, corpus, spec):
    done = project.pytest(corpus, f"--impl={spec}", "--mtgr-startup-timeout=0.3", "--mtgr-timeout=1000")
    assert_one_usage_error(done, "raise --mtgr-startup-timeout")


def test_node_is_not_installed(project, corpus):
    project.env["PATH"] = str(project.path)
    done = project.run(sys.executable, "-m", "pytest", corpus, "--impl=node:other.mjs")
    assert_one_usage_error(done, "install Node.js")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"adapter": "lax", "rejects": ["lax.Absent"]}, "lax.Absent, which is not an exception"),
        ({"adapter": "cmd:python", "pattern": "error", "capabilities": ["replay"]}, "replay needs an answer in JSON"),
    ],
)
def test_settings_that_cannot_work(project, corpus, settings, cause):
    assert_one_usage_error(project.pytest(corpus, *configure(project, {"mine": settings})), cause)
