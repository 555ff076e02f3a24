"""Makes the reference's table of card facts: `python -m mtgr_dev.card_table BULK_FILE [--faces FILE]...`."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from mtgr_conformance.corpus.cards import read_cards_tsv
from mtgr_conformance.corpus.scryfall import read_bulk_file
from mtgr_conformance.errors import UserError
from mtgr_conformance.files import CHECKOUT, read_text, write_atomically
from mtgr_reference import KINDS, Card, card_facts, table_text

TABLE = CHECKOUT / "conformance/mtgr_reference/cards/table.tsv" if CHECKOUT else None


def all_cards(bulk_file: Path, faces_files: Sequence[Path]) -> list[Card]:
    """What a face already has is kept, so the bulk file counts first."""
    cards = read_bulk_file(bulk_file)
    by_name = {card["name"]: card for card in cards}
    for extra in (card for path in faces_files for card in _read_faces(path)):
        if extra["name"] not in by_name:
            cards.append(by_name.setdefault(extra["name"], extra))
        card, extra_faces = by_name[extra["name"]], {face["name"]: face for face in extra["card_faces"]}
        for face in card.get("card_faces", ()):
            face.update({**extra_faces.get(face["name"], {}), **face})
        # A prepared spell is an instant or a sorcery, but some lists give it the type of the card's other face.
        for face in card["card_faces"][1:] if card.get("layout") == "prepare" else ():
            if not re.search("Instant|Sorcery", face.get("type_line", "")):
                face["type_line"] = ""
    facts = card_facts(cards, built_in=False)
    return list(filter(None, map(facts.get, facts.names())))


def _read_faces(path: Path) -> list[dict[str, Any]]:
    if path.suffix == ".tsv":
        return read_cards_tsv(path)
    faces = map(json.loads, filter(None, read_text(path).splitlines()))
    return [{"name": face["card"], "card_faces": [face]} for face in faces]


@click.command()
@click.argument("bulk_file", type=Path)
@click.option(
    "--faces",
    type=Path,
    multiple=True,
    metavar="FILE",
    help="Faces that the bulk file lacks: a cards.tsv, or JSON lines of Scryfall faces with the whole name as `card`.",
)
@click.option("--output", "-o", type=Path, default=TABLE, required=True, help="Default: the checkout's own table.")
def main(bulk_file: Path, faces: Sequence[Path], output: Path) -> None:
    """Make the table of card facts from a Scryfall bulk file."""
    try:
        cards = all_cards(bulk_file, faces)
        write_atomically(output, table_text(cards))
    except UserError as error:
        raise click.ClickException(str(error)) from None
    complete = [card for card in cards if card.is_complete]
    marked = Counter(kind for card in complete for kind in card.explains)
    print(f"wrote {len(cards):,} cards to {output}; {len(cards) - len(complete):,} lack the text of a face")
    for kind in KINDS:
        print(f"{kind}: {marked[kind]:,} ({marked[kind] / len(cards):.1%})")


if __name__ == "__main__":
    main()
