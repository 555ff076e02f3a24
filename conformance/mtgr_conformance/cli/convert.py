"""The `convert` command."""

import json
import sys
from pathlib import Path

import click

import mtgr_reference
from mtgr_reference import LimitError, RecordError

from ..errors import FileError
from ..files import as_text
from .game_files import described, read_input


@click.command()
@click.option("--to", "form", type=click.Choice(("json", "mtgr")), required=True, help="The form to print.")
@click.argument("file")
def convert(form: str, file: str) -> None:
    """Print a .mtgr file as JSON, or such JSON as a .mtgr file. FILE may be - for standard input."""
    # As bytes, since the format allows only UTF-8 and LF.
    sys.stdout.buffer.writelines(_to_json(file) if form == "json" else [_to_mtgr(file)])


def _to_json(name: str) -> list[bytes]:
    data = read_input(name)
    try:
        file, problems = mtgr_reference.read_record(mtgr_reference.decode(data))
        if problems:
            click.echo("\n".join(described(name, data, problems)), err=True)
            sys.exit(1)
        return [*map(str.encode, mtgr_reference.dump_json(file)), b"\n"]
    except LimitError as error:
        raise FileError(Path(name), error.line, str(error)) from None


def _to_mtgr(name: str) -> bytes:
    path = Path(name)
    try:
        file = mtgr_reference.load_json(as_text(read_input(name), path))
        return mtgr_reference.write_record(file).encode()
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"not JSON: {error.msg} at column {error.colno}") from None
    except RecordError as error:
        raise FileError(path, None, str(error)) from None
    except (RecursionError, ValueError):
        raise FileError(path, None, "the JSON is nested too deeply, or has too long a number") from None
