"""The runner's commands. Exit codes: 0 all is well, 1 problems were found, 2 it could not run."""

import click

from ..excerpts import visible


def complain(error: object) -> None:
    click.echo(f"error: {visible(str(error))}", err=True)
