"""Rewrites every generated file in the checkout but the mutant report: python -m mtgr_tools.regenerate [--check]"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from mtgr_conformance.files import BUILT_IN_CORPUS, SCHEMAS, write_atomically
from mtgr_reference import record_schema

from .symbol_cases import FOLDER, PREFIX, symbol_cases

ROOT = BUILT_IN_CORPUS.parent


@click.command()
@click.option("--check", is_flag=True, help="Change nothing, and fail if a file is not current.")
def main(check: bool) -> None:
    cases = {BUILT_IN_CORPUS / name: content for name, content in symbol_cases().items()}
    strays = [path for path in (BUILT_IN_CORPUS / FOLDER).glob(f"*/{PREFIX}*") if path not in cases]
    if strays:
        raise click.ClickException(f"{strays[0]} is not generated; the prefix {PREFIX} is kept for cases that are")
    schema = json.dumps(record_schema(), indent=1) + "\n"
    outdated = _update({**cases, SCHEMAS / "record.json": schema.encode()}, check)
    outdated += _update(_reports(), check)  # only after lint, which looks in the old results for ids that have gone
    for path in outdated:
        print(f"{'not current' if check else 'wrote'}: {path.relative_to(ROOT)}")
    if check and outdated:
        raise click.ClickException("run `python -m mtgr_tools.regenerate`, and commit what it changes")


def _reports() -> dict[Path, bytes]:
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        impls = ("--impl=reference", "--impl=reference-core-only")
        commands = [
            ("run", *impls, f"--mtgr-report={Path(scratch, 'results')}", "--tb=no", "--no-summary"),
            ("power", f"--output={scratch}"),
            ("lint",),
            ("coverage", f"--output={scratch}"),
        ]
        list(pool.map(_run, commands))
        return {ROOT / "reports" / path.relative_to(scratch): path.read_bytes() for path in Path(scratch).rglob("*.*")}


def _update(files: dict[Path, bytes], check: bool) -> list[Path]:
    outdated = [path for path, content in files.items() if not path.exists() or path.read_bytes() != content]
    for path in () if check else outdated:
        write_atomically(path, files[path])
    return outdated


def _run(arguments: Sequence[str]) -> None:
    command = [sys.executable, "-m", "mtgr_tools", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    # Failing the levels above core is the point of the second implementation.
    if done.returncode not in ((0, 1) if arguments[0] == "run" else (0,)):
        raise click.ClickException(f"mtgr-conformance {arguments[0]} failed:\n{done.stdout}{done.stderr}")


if __name__ == "__main__":
    main()
