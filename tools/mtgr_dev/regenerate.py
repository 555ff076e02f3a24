"""Rewrites the generated files of the checkout: python -m mtgr_dev.regenerate"""

import json
from collections.abc import Mapping
from pathlib import Path

import click

from mtgr_conformance.corpus import load_corpus
from mtgr_conformance.errors import UserError
from mtgr_conformance.files import BUILT_IN_CORPUS, SCHEMAS, write_atomically
from mtgr_reference import record_schema
from mtgr_tools.case_files import dump_fields
from mtgr_tools.lint.collection import PUBLISHED, published_ids

from . import accepted_records, handbook
from .line_cases import line_cases
from .symbol_cases import symbol_cases

ROOT = BUILT_IN_CORPUS.parent
_MERGED_BY_LINE = (ROOT / "reports", ROOT / handbook.FOLDER)
_NOTICE = "# Generated. To change this case, edit tools/mtgr_dev/"


@click.command()
@click.option("--check", is_flag=True, help="Change nothing, and fail if a file is not current.")
@click.option("--accept-records", is_flag=True, help="Accept that the parser reads unchanged cases differently.")
def main(check: bool, accept_records: bool) -> None:
    """Rewrite the generated cases, the record's schema, the handbook and reports/."""
    try:
        schema = json.dumps(record_schema(), indent=1) + "\n"
        outdated = _update({**_cases(), SCHEMAS / "record.json": schema}, check)
        outdated += _update(_reports(accept_records), check)
    except UserError as error:
        raise click.ClickException(str(error)) from None
    if check and outdated:
        raise click.ClickException("run `python -m mtgr_dev.regenerate`, and commit what it changes")


def _cases() -> dict[Path, str]:
    files = {}
    for source, cases in (("symbol_cases.py", symbol_cases()), ("line_cases/table", line_cases())):
        for id, text, fields in cases:
            files[BUILT_IN_CORPUS / f"{id}.mtgr"] = text
            files[BUILT_IN_CORPUS / f"{id}.yaml"] = f"{_NOTICE}{source}\n{dump_fields(fields | {'generated': True})}"
    for path in BUILT_IN_CORPUS.rglob("*.yaml"):
        if path not in files and path.read_bytes().startswith(_NOTICE.encode()):
            raise UserError(f"{path} says that it is generated, but no longer is; retire it, or take that line out")
    return files


def _reports(accept_records: bool) -> dict[Path, str]:
    """None holds a total, which every change would rewrite: two editors' changes must merge."""
    corpus = load_corpus()
    records = accepted_records.current(corpus)
    if not accept_records and (changed := accepted_records.read_differently(records)):
        raise UserError(
            f"the parser now gives another record for {len(changed):,} unchanged cases, such as {changed[0]}; "
            "if that is meant, run again with --accept-records"
        )
    return {
        **{ROOT / name: text for name, text in handbook.pages(corpus).items()},
        ROOT / PUBLISHED: "".join(f"{id}\n" for id in sorted(published_ids(corpus) | corpus.cases.keys())),
        accepted_records.PATH: "".join(" ".join(record) + "\n" for record in sorted(records)),
    }


def _update(files: Mapping[Path, str], check: bool) -> list[Path]:
    outdated = []
    for path, text in files.items():
        old, new = path.read_bytes() if path.exists() else b"", text.encode()
        # Where two branches add a line at one place, git keeps both, in either order.
        is_merged = check and path.parent in _MERGED_BY_LINE and set(old.split(b"\n")) == set(new.split(b"\n"))
        if old == new or is_merged:
            continue
        if not check:
            write_atomically(path, new)
        print(f"{'not current' if check else 'wrote'}: {path.relative_to(ROOT)}")
        outdated.append(path)
    return outdated


if __name__ == "__main__":
    main()
