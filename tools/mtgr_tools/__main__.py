"""The `mtgr-conformance` command: the runner's commands and the editors' together."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from mtgr_conformance.cli import complain
from mtgr_conformance.errors import UserError


def _file_commands() -> list[click.Command]:
    from mtgr_conformance.cli.check import check
    from mtgr_conformance.cli.convert import convert
    from mtgr_conformance.cli.trail import trail

    return [check, trail, convert]


def _corpus_commands() -> list[click.Command]:
    from mtgr_conformance.cli.cases import export_command, list_command, show_command
    from mtgr_conformance.cli.implementations import report, run, smoke

    return [run, smoke, report, list_command, show_command, export_command]


def _editor_commands() -> list[click.Command]:
    from .cli import coverage_command, lint_command, new_command, renumber_command, settle_command
    from .fuzz.command import fuzz_command
    from .power.command import power_command
    from .shrink.command import shrink_command

    editing = [new_command, lint_command, settle_command, renumber_command, coverage_command]
    return [*editing, power_command, fuzz_command, shrink_command]


# Each group is imported only if the command is not in an earlier one, so that `check` starts quickly.
_GROUPS = (_file_commands, _corpus_commands, _editor_commands)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [str(command.name) for group in _GROUPS for command in group()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((command for group in _GROUPS for command in group() if command.name == cmd_name), None)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _prepare_output()
        with _exit_codes(ctx):  # --help and --version print here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_codes(ctx):
            return super().invoke(ctx)


def _prepare_output() -> None:
    if isinstance(out := sys.stdout, io.TextIOWrapper):
        # Unbuffered, Python drops whatever a full disk does not take of a write. A buffer writes it all, or raises.
        if isinstance(out.buffer, io.RawIOBase):
            buffer = io.BufferedWriter(io.FileIO(out.fileno(), "w", closefd=False))
            sys.stdout = out = io.TextIOWrapper(buffer, out.encoding, line_buffering=True)
        out.reconfigure(errors="backslashreplace")


@contextmanager
def _exit_codes(ctx: click.Context) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, a failure can still set the exit code
    except UserError as error:
        complain(error)
        ctx.exit(2)
    except OSError as error:  # left alone it would exit 1, which reads as a verdict
        if not isinstance(error, BrokenPipeError):
            complain(error)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python tries the unwritten output again as it exits
        ctx.exit(2)
    except MemoryError:
        complain("out of memory")
        ctx.exit(2)
    except KeyboardInterrupt:
        ctx.exit(130)


@click.group(cls=_Commands)
@click.version_option(package_name="mtgr-conformance")
def main() -> None:
    """A conformance suite for .mtgr, the text format for games of Magic: The Gathering."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that child processes are cleaned up


if __name__ == "__main__":
    main()
