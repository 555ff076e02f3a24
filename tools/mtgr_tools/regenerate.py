"""Rewrites every generated file in the checkout but the mutant report: python -m mtgr_tools.regenerate [--check]"""

import subprocess
import sys
import tempfile
from pathlib import Path

import click

from mtgr_conformance.files import BUILT_IN_CORPUS, write_atomically

from .symbol_cases import FOLDER, PREFIX, symbol_cases

ROOT = BUILT_IN_CORPUS.parent


@click.command()
@click.option("--check", is_flag=True, help="Change nothing, and fail if a file is not current.")
def main(check: bool) -> None:
    cases = {BUILT_IN_CORPUS / name: content for name, content in symbol_cases().items()}
    strays = [path for path in (BUILT_IN_CORPUS / FOLDER).glob(f"*/{PREFIX}*") if path not in cases]
    if strays:
        raise click.ClickException(f"{strays[0]} is not generated; the prefix {PREFIX} is kept for cases that are")
    outdated = _update(cases, check)
    _command("lint")  # before the results are rewritten, as it looks there for ids that have gone
    with tempfile.TemporaryDirectory() as scratch:
        reports = Path(scratch)
        _command("coverage", f"--output={reports}")
        _command("power", f"--output={reports}")
        # Failing the levels above core is the point of the second implementation, so exit code 1 is expected.
        impls = ("--impl=reference", "--impl=reference-core-only")
        _command("run", *impls, f"--mtgr-report={reports / 'results'}", "--tb=no", "--no-summary", allowed=1)
        files = {ROOT / "reports" / path.relative_to(reports): path.read_bytes() for path in reports.rglob("*.*")}
    outdated += _update(files, check)
    for path in outdated:
        print(f"{'not current' if check else 'wrote'}: {path.relative_to(ROOT)}")
    if check and outdated:
        raise click.ClickException("run `python -m mtgr_tools.regenerate`, and commit what it changes")


def _update(files: dict[Path, bytes], check: bool) -> list[Path]:
    outdated = [path for path, content in files.items() if not path.exists() or path.read_bytes() != content]
    for path in () if check else outdated:
        write_atomically(path, files[path])
    return outdated


def _command(*arguments: str, allowed: int = 0) -> None:
    command = [sys.executable, "-m", "mtgr_tools", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode not in (0, allowed):
        raise click.ClickException(f"mtgr-conformance {arguments[0]} failed:\n{done.stdout}{done.stderr}")


if __name__ == "__main__":
    main()
