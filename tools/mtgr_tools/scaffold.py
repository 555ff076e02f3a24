"""`new`: the start of a case, with all that can be worked out filled in."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.corpus import Corpus, Item, Requirement
from mtgr_conformance.errors import UserError, suggestion

from .case_files import create_case, dump_fields, fault_fields
from .lint.tagging import PLACEHOLDER, SLUG, invisible_in
from .records import PLAYERS, STAND_IN_PT, Card, appearance_of, has_plain_pt, mid_game_record

_VERDICTS = ("valid", "invalid", "undecided")
_REPLAY_HINT = """\
# State what a replay must show, worked out from the situation. For example:
# replay:
# - line: 30
#   pools: {PlayerA: '{G}'}
#   life: {PlayerA: 18}
#   objects: {'#1': {paid: '{B}', life_paid: 2, symbols: ['{B/P} life']}}
"""


class Request(NamedTuple):
    id: str
    requirement: str | None
    title: str | None
    why: str | None
    twin: str | None
    cards: Sequence[str]  # spells that are not permanents go in the hand, and the rest on the battlefield
    hand: Sequence[str]
    opponent: Sequence[str]


def scaffold(corpus: Corpus, root: Path, request: Request) -> list[Path]:
    item, verdict = _place(corpus, request.id)
    if verdict == "invalid" and not request.twin:
        raise UserError("an invalid case starts as a copy of its valid twin; name it with --twin")
    if request.twin and (request.cards or request.hand or request.opponent):
        raise UserError("give either --twin or cards, not both")
    twin = corpus.valid_case(request.twin) if request.twin else None
    requirement = _requirement(corpus, item, request.requirement, twin.requirements if twin else ())
    position = _position(corpus, request)
    data = twin.data if twin else mid_game_record(position, []).encode()
    fields = {
        "title": request.title or PLACEHOLDER,
        "why": request.why or PLACEHOLDER,
        "requirements": [requirement.id],
        "rules": list(requirement.rules),
        "cards": corpus.cards.named_in(data) if requirement.level == "card" else [],
        "invisible": invisible_in(data),
        "expect": verdict,
    }
    if twin and verdict == "invalid":
        description = dump_fields({**fields, **fault_fields(corpus, requirement), "twin": twin.id})
        description += "lines: [1]  # each line, or range such as 30-36, that a correct implementation might name\n"
    elif verdict == "undecided":
        description = dump_fields({**fields, "question": PLACEHOLDER})
    else:
        description = dump_fields(fields) + _REPLAY_HINT
    return create_case(root, request.id, data, description + "".join(_pt_hints(corpus, position)))


def _pt_hints(corpus: Corpus, position: Sequence[Card]) -> Iterator[str]:
    for placed in position:
        card = corpus.cards.facts.get(placed.name or "")
        if card and " pt " in placed.appearance and not has_plain_pt(card.faces[0]):
            yield f"# {card.name} has no fixed power and toughness. Correct the {STAND_IN_PT} that it was given.\n"


def _place(corpus: Corpus, id: str) -> tuple[Item, str]:
    folder, _, slug = id.rpartition("/")
    folders = {
        f"{item.folder}/{verdict}": (item, verdict) for item in corpus.catalogue.items.values() for verdict in _VERDICTS
    }
    if folder not in folders or not SLUG.fullmatch(slug):
        hint = suggestion(folder, folders) if folder not in folders else ""
        raise UserError(f"expected an id such as 0033/3-life/valid/lowercase-words, but found {id}{hint}")
    if id in corpus.retired:
        raise UserError(f"{id} is retired, and ids are never used again")
    if corpus.has_case(id):  # a built-in one too, as the two could not be run together
        raise UserError(f"the case {id} exists already; choose another name")
    return folders[folder]


def _requirement(corpus: Corpus, item: Item, id: str | None, twins: Sequence[Requirement]) -> Requirement:
    own = {requirement.id: requirement for requirement in corpus.catalogue.requirements_of(item)}
    likely = [requirement for requirement in twins if requirement.item == item] or list(own.values())
    if id in own:
        return own[id]
    if id is None and len(likely) == 1:
        return likely[0]
    choices = "".join(f"\n  {id}: {requirement.text}" for id, requirement in own.items())
    raise UserError(f"choose a --requirement of {item.label}:{choices}")


def _position(corpus: Corpus, request: Request) -> list[Card]:
    names = _names_by_spelling(corpus)
    cards = []
    for given, owner, in_hand in ((request.hand, 0, True), (request.cards, 0, False), (request.opponent, 1, False)):
        for wanted in given:
            card = corpus.cards.facts.get(names.get(_spelling(wanted), wanted))
            if not card:
                hint = suggestion(wanted, names.values()) or "; add a newer card to a cards.tsv beside your cases"
                raise UserError(f"there is no card {wanted}{hint}")
            front = card.faces[0]
            if in_hand or "Instant" in front.types or "Sorcery" in front.types:
                cards.append(Card(card.name, "hand", PLAYERS[owner]))
            else:
                cards.append(Card(card.name, "battlefield", PLAYERS[owner], appearance_of(front)))
    return cards


def _names_by_spelling(corpus: Corpus) -> dict[str, str]:
    """A card answers to its whole name or, failing that, to the name of a face."""
    names = sorted(corpus.cards.facts.names())
    by_face = {_spelling(face): name for name in names if " // " in name for face in name.split(" // ")}
    return by_face | {_spelling(name): name for name in names}


def _spelling(name: str) -> str:
    """Letter case and accents do not matter."""
    return "".join(char for char in unicodedata.normalize("NFD", name.casefold()) if not unicodedata.combining(char))
