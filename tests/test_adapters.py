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
    configure,
    judged,
    outcomes,
)

pytestmark = pytest.mark.usefixtures("frozen_corpus")

RIGHT = {SOL_RING: "passed", TALISMAN: "passed"}
FIND = "(text) => text.includes('add {2}') ? [{ line: 30, check: 1, message: 'not mana' }] : []"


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
        "server.parse": {SOL_RING: "passed", TALISMAN: "passed"},
        "server.write": {TALISMAN: "passed"},
        "server.state": {TALISMAN: "passed"},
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

        async def parse_async(text):
            return parse(text)

        async def as_async_generator(text):
            for problem in as_objects(text):
                yield problem
        """,
    )
    project.write("tools/neighbour.py", "from mypkg import validate")
    project.write("tools/json.py", "from neighbour import validate")
    rejects = {"rejects": ["mypkg.checks.ParseError"]}
    raising = ("parse", "parse_lazily", "parse_async", "as_tuple")
    implementations = {
        "package": "mypkg",
        "generator": "mypkg.checks:as_generator",
        "file_and_function": "tools/json.py:validate",
        **{name: {"adapter": f"mypkg.checks:{name}", **rejects} for name in raising},
        "async_generator": "mypkg.checks:as_async_generator",
    }
    found = outcomes(project, implementations | {"unnamed_exception": "mypkg.checks:parse"}, *RIGHT)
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
        if style in ("json", "bom"):
            answer = json.dumps({"problems": [{"line": 30}] * bad}, indent=2)
            sys.stdout.buffer.write(answer.encode("utf-8-sig" if style == "bom" else "utf-8"))
        elif bad and style != "silent":
            print("game.mtgr:30: not mana", file=getattr(sys, style))
        sys.exit(bad * (65 if style == "silent" else 1))
        """,
    )
    lint, pattern = "cmd:python 'my lint.py'", r"^.*:(?P<line>\d+): (?P<message>.*)$"
    implementations = {
        "stdin": f"{lint} json",
        "byte_order_mark": f"{lint} bom",
        "file": f"{lint} json --in={{file}}",
        "pattern": {"adapter": f"{lint} stdout", "pattern": pattern},
        "stderr": {"adapter": f"{lint} stderr", "pattern": pattern, "messages-on": "stderr"},
        "codes": {"adapter": f"{lint} silent", "reject-exit-codes": [65]},
    }
    found = outcomes(project, implementations | {"bare_exit_1": f"{lint} stderr"}, *RIGHT)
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
    project.write(
        "tsc.js",
        f'Object.defineProperty(exports, "__esModule", {{ value: true }}); exports.default = {{ validate: {FIND} }}',
    )
    project.write(
        "errors.mjs",
        f"""
        class Fault extends Error {{ get line() {{ return 30 }} self = this }}
        export default function validate(text) {{ return ({FIND})(text).map(() => new Fault("not mana")) }}
        """,
    )
    project.write("node_modules/val/package.json", json.dumps({"name": "val", "exports": "./main.js"}))
    project.write("node_modules/val/main.js", "exports.validate = () => []")
    for folder, name in (("namesake", "val"), ("not-installed", "other")):
        exports = {".": {"types": "./main.d.ts", "import": {"default": "./main.mjs"}}}
        project.write(f"packages/{folder}/package.json", json.dumps({"name": name, "exports": exports}))
        project.write(f"packages/{folder}/main.mjs", esm)
    targets = ["esm.mjs", "./lib/common.js", "async.mjs", "tsc.js", "errors.mjs", ".", *packages]
    targets += ["./packages/namesake", "packages/not-installed"]
    implementations = {f"impl{index}": f"node:{target}" for index, target in enumerate(targets)}
    assert outcomes(project, implementations, *RIGHT) == dict.fromkeys(implementations, RIGHT)


def test_a_node_module_can_have_every_capability(project, program):
    program("node")
    project.write(
        "full.mjs",
        """
        export const capabilities = ["cards"];
        export const validate = (text, cards) =>
          cards.filter((card) => card.name === "Kitchen Finks" && !text.includes("choose symbol"));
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
        print('{"protocol": 1, "name": "", "version": "", "capabilities": ["replay"]}', flush=True)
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
                '{"problems": []}': "response.json: 'id' is a required property",
                '{"id": 1, "problems": null}': "answer.json: problems: ",
                '{"id": 1, "problems": []}': "accepted the file with no replay",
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


def test_a_commands_output_is_shown_when_it_cannot_be_read(project):
    project.write("dies.py", "import sys\nprint('line 30: not mana')\nsys.exit(int(sys.argv[1]))")
    implementations = {f"exit{code}": f"cmd:python dies.py {code}" for code in (0, 1, 3)}
    done = judged(project, project.copy_cases(SOL_RING), *configure(project, implementations))
    for label in implementations:
        assert "it printed: line 30: not mana" in done.verdicts[label][SOL_RING].text
