"""The `mtgr-conformance` command. Exit codes: 0 all is well, 1 problems were found, 2 it could not run."""

import io
import os
import pkgutil
import signal
import sys
from typing import Any

import click

from ..errors import UserError
from ..excerpts import visible

# Each is imported only when used, so that `check` starts quickly.
_COMMANDS = {
    "check": "mtgr_conformance.cli.files:check",
    "trail": "mtgr_conformance.cli.trail:trail",
    **{name: f"mtgr_conformance.cli.implementations:{name}" for name in ("run", "smoke", "report")},
    **{name: f"mtgr_conformance.cli.cases:{name}_command" for name in ("list", "show", "export")},
    **{name: f"mtgr_tools.cli:{name}_command" for name in ("new", "lint", "coverage", "power")},
    "fuzz": "mtgr_tools.fuzz.command:fuzz_command",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None = pkgutil.resolve_name(_COMMANDS[cmd_name]) if cmd_name in _COMMANDS else None
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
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
        except KeyboardInterrupt:
            ctx.exit(130)


def complain(error: object) -> None:
    click.echo(f"error: {visible(str(error))}", err=True)


@click.group(cls=_Commands)
@click.version_option(package_name="mtgr-conformance")
def main() -> None:
    """A conformance suite for .mtgr, the text format for games of Magic: The Gathering."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that child processes are cleaned up
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
