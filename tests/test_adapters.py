"""Each kind of adapter, and each example of one."""

import json
import shutil

import pytest

from conftest import ROOT
from verdicts import (
    FINKS,
    HALF_LIFE,
    LATIN_1,
    SOL_RING,
    TALISMAN,
    UNDECIDED,
    configure,
    copy_bad_implementations,
    judged,
    names,
)

RIGHT = {SOL_RING: "passed", TALISMAN: "passed"}
FIND = "(text) => text.includes('add {2}') ? [{ line: 30, check: 1, message: 'not mana' }] : []"


def outcomes(project, implementations, *cases):
    corpus = project.copy_cases(*cases or RIGHT)
    done = judged(project, corpus, "--mtgr-timeout=120", *configure(project, implementations))
    return {label: names(verdicts) for label, verdicts in done.verdicts.items()}


def test_the_python_examples(project):
    shutil.copytree(ROOT / "examples", project.path / "examples")
    examples = {
        "python": "examples/python_adapter.py",
        "server": "server:python examples/server.py",
        "command": "cmd:python examples/command.py",
        "core": "examples/core_only.py",
    }
    passed = dict.fromkeys([SOL_RING, TALISMAN, HALF_LIFE, FINKS, LATIN_1], "passed")
    assert outcomes(project, examples, *passed) == {
        "python": passed,
        "server": passed,
        "command": passed | {FINKS: "skipped"},
        "core": passed | {HALF_LIFE: "accepted-invalid", FINKS: "skipped", LATIN_1: "skipped"},
    }


def test_the_javascript_example_passes_by_its_own_command(project, program):
    program("node")
    example = project.write("examples/pools.mjs", (ROOT / "examples/pools.mjs").read_bytes())
    done = project.run(*example.read_text().splitlines()[0].split()[1:])
    assert done.returncode == 0, done.output


def test_ways_to_write_a_python_implementation(project):
    project.write("mypkg/__init__.py", "from .checks import as_objects as validate")
    project.write(
        "mypkg/checks.py",
        """
        from types import SimpleNamespace

        class ParseError(Exception):
            lineno = 30

        def as_objects(text):
            return [SimpleNamespace(line=30)] * ("add {2}" in text)

        def as_generator(text):
            yield from as_objects(text)

        def as_tuple(text):
            return ({"message": "not mana"},) * ("add {2}" in text)

        def parse(text):
            if as_objects(text):
                raise ParseError("not mana")
            return [{"game": 1}]

        def parse_lazily(text):
            yield from parse(text)
        """,
    )
    project.write("tools/neighbour.py", "from mypkg import validate")
    project.write("tools/json.py", "from neighbour import validate")
    rejects = {"rejects": ["mypkg.checks.ParseError"]}
    implementations = {
        "package": "mypkg",
        "generator": "mypkg.checks:as_generator",
        "file_and_function": "tools/json.py:validate",
        **{name: {"adapter": f"mypkg.checks:{name}", **rejects} for name in ("parse", "parse_lazily", "as_tuple")},
    }
    found = outcomes(project, implementations | {"unnamed_exception": "mypkg.checks:parse"})
    assert found.pop("unnamed_exception")[SOL_RING] == "crash"
    assert found == dict.fromkeys(implementations, RIGHT)


def test_what_a_python_implementation_prints_is_shown_with_its_failure(project):
    project.write("chatty.py", "def validate(text):\n    print('read', 'the tags\\x1b[2J')\n")
    done = project.pytest(project.copy_cases(SOL_RING), "--impl=chatty")
    assert "read the tags\\x1b[2J" in done.output.partition("Captured stdout call")[2]


def test_ways_to_write_a_command(project):
    project.write(
        "my lint.py",
        """
        import json, sys
        style, *file = sys.argv[1:]
        bad = "add {2}" in (open(file[0].removeprefix("--in=")) if file else sys.stdin).read()
        if style == "json":
            print(json.dumps({"problems": [{"line": 30}] * bad}, indent=2))
        elif bad and style != "silent":
            print("game.mtgr:30: not mana", file=getattr(sys, style))
        sys.exit(bad * (65 if style == "silent" else 1))
        """,
    )
    lint, pattern = "cmd:python 'my lint.py'", r"^.*:(?P<line>\d+): (?P<message>.*)$"
    implementations = {
        "stdin": f"{lint} json",
        "file": f"{lint} json --in={{file}}",
        "pattern": {"adapter": f"{lint} stdout", "pattern": pattern},
        "stderr": {"adapter": f"{lint} stderr", "pattern": pattern, "messages-on": "stderr"},
        "codes": {"adapter": f"{lint} silent", "reject-exit-codes": [65]},
    }
    found = outcomes(project, implementations | {"bare_exit_1": f"{lint} stderr"})
    assert found.pop("bare_exit_1") == {SOL_RING: "crash", TALISMAN: "garbage"}
    assert found == dict.fromkeys(implementations, RIGHT)


def test_ways_to_write_a_node_module(project, program):
    program("node")
    esm, common = f"export const validate = {FIND}", f"module.exports = Object.freeze({{ validate: {FIND} }})"
    project.write("esm.mjs", f"console.log('loading'); {esm}")
    project.write("lib/common.js", common)
    project.write("async.mjs", f"export const validate = async (text) => ({FIND})(await text)")
    project.write("package.json", json.dumps({"name": "own", "exports": "./esm.mjs"}))
    packages = {
        "@scope/esm": ({"type": "module", "exports": {"import": "./main.js"}}, esm),
        "common": ({"main": "main.js"}, common),
        "require-only": ({"exports": {"require": "./main.js"}}, common),
    }
    for name, (manifest, source) in packages.items():
        project.write(f"node_modules/{name}/package.json", json.dumps({"name": name, **manifest}))
        project.write(f"node_modules/{name}/main.js", source)
    targets = ["esm.mjs", "./lib/common.js", "async.mjs", ".", *packages]
    implementations = {f"impl{index}": f"node:{target}" for index, target in enumerate(targets)}
    assert outcomes(project, implementations) == dict.fromkeys(implementations, RIGHT)


def test_a_node_module_can_have_every_capability(project, program):
    program("node")
    project.write(
        "full.mjs",
        """
        export const capabilities = ["cards"];
        export const validate = (text, cards) => cards.filter((card) => card.name === "Kitchen Finks");
        export const validateBytes = (buffer) => (buffer.includes(0xf6) ? [{ line: 3 }] : []);
        export const replay = async () => [];
        """,
    )
    expected = {FINKS: "passed", LATIN_1: "passed", TALISMAN: "wrong-replay"}
    assert outcomes(project, {"full": "node:full.mjs"}, *expected) == {"full": expected}


ECHO = """
    import sys
    if sys.argv[1] == "server":
        input()
        print('{"protocol": 1, "name": "", "version": "", "capabilities": []}', flush=True)
        input()
    print(sys.argv[2])
"""


@pytest.mark.parametrize(
    ("kind", "causes"),
    [
        (
            "cmd",
            {
                "[]": "answer.json: [] is not of type 'object'",
                '{"errors": []}': "answer.json: 'problems' is a required property",
                '{"problems": [{"line": "30"}]}': "answer.json: problems.0.line: '30' is not of type",
            },
        ),
        (
            "server",
            {
                '{"problems": []}': "validate-response.json: 'id' is a required property",
                '{"id": 1, "problems": null}': "validate-response.json: problems: ",
                '{"id": 1, "problems": [], "replay": [{}]}': "replay.0: 'line' is a required property",
            },
        ),
    ],
)
def test_answers_are_held_to_their_schemas(project, kind, causes):
    project.write("echo.py", ECHO)
    implementations = {f"impl{i}": f"{kind}:python echo.py {kind} '{answer}'" for i, answer in enumerate(causes)}
    done = judged(project, project.copy_cases(TALISMAN), *configure(project, implementations))
    for label, cause in zip(implementations, causes.values(), strict=True):
        assert done.verdicts[label][TALISMAN].name == "garbage"
        assert cause in done.verdicts[label][TALISMAN].text


@pytest.mark.parametrize("fault", ["none", "hangs", "dies"])
def test_a_servers_answer_to_a_case_that_is_then_skipped_goes_to_no_other(project, fault):
    copy_bad_implementations(project)
    skip = f"def pytest_runtest_setup(item):\n    if item.name == {SOL_RING!r}:\n        pytest.skip()\n"
    project.write("conftest.py", f"import pytest\n{skip}")
    impl = {"mine": {"adapter": f"server:python child.py server {fault}", "timeout": 3}}
    done = judged(project, project.copy_cases(UNDECIDED, SOL_RING, TALISMAN), *configure(project, impl))
    assert names(done.verdicts["mine"]) == {UNDECIDED: "skipped", SOL_RING: "skipped", TALISMAN: "passed"}
