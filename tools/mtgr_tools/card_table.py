"""Makes the reference's table of card facts: `python -m mtgr_tools.card_table BULK_FILE [--faces FILE]`."""

from collections import Counter
from pathlib import Path

import click

from mtgr_conformance.cli.scryfall import read_bulk_file
from mtgr_conformance.corpus.cards import read_cards_tsv
from mtgr_conformance.errors import UserError
from mtgr_conformance.files import CHECKOUT, write_atomically
from mtgr_reference import KINDS, Card, card_facts, table_text

TABLE = CHECKOUT / "conformance/mtgr_reference/cards/table.tsv" if CHECKOUT else None


def all_cards(bulk_file: Path, faces_file: Path | None) -> list[Card]:
    bulk = read_bulk_file(bulk_file)
    extra = {card["name"]: card for card in read_cards_tsv(faces_file)} if faces_file else {}
    for card in bulk:
        extra_faces = {face["name"]: face for face in extra.pop(card["name"], {}).get("card_faces", ())}
        for face in card.get("card_faces", ()):
            face.update({**extra_faces.get(face["name"], {}), **face})
    facts = card_facts([*bulk, *extra.values()], built_in=False)
    return list(filter(None, map(facts.get, facts.names())))


@click.command()
@click.argument("bulk_file", type=Path)
@click.option("--faces", type=Path, metavar="FILE", help="Faces that the bulk file lacks, in the form of a cards.tsv.")
@click.option("--output", "-o", type=Path, default=TABLE, required=True, help="Default: the checkout's own table.")
def main(bulk_file: Path, faces: Path | None, output: Path) -> None:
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
