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
    data = read_input(file)
    output = _to_json(file, data) if form == "json" else _to_mtgr(Path(file), data)
    click.echo(output.encode(), nl=False)  # as bytes, since the format allows only UTF-8 and LF


def _to_json(name: str, data: bytes) -> str:
    try:
        file, problems = mtgr_reference.read_record(mtgr_reference.decode(data))
        if problems:
            click.echo("\n".join(described(name, data, problems)), err=True)
            sys.exit(1)
        return json.dumps(mtgr_reference.to_json(file), ensure_ascii=False) + "\n"
    except LimitError as error:
        raise FileError(Path(name), error.line, str(error)) from None


def _to_mtgr(path: Path, data: bytes) -> str:
    try:
        return mtgr_reference.write(json.loads(as_text(data, path)))
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"not JSON: {error.msg} at column {error.colno}") from None
    except RecordError as error:
        raise FileError(path, None, str(error)) from None
    except (RecursionError, ValueError):
        raise FileError(path, None, "the JSON is nested too deeply, or has too long a number") from None
