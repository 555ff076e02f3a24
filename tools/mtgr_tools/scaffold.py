"""`new`: the start of a case, with all that can be worked out filled in."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.corpus import Corpus, Item, Requirement
from mtgr_conformance.errors import UserError, suggestion

from .case_files import create_case, dump_fields
from .lint.tagging import PLACEHOLDER, SLUG, invisible_in
from .records import PLAYERS, Card, appearance_of, mid_game_record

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
    data = twin.data if twin else mid_game_record(_position(corpus, request), []).encode()
    fields = {
        "title": request.title or PLACEHOLDER,
        "why": request.why or PLACEHOLDER,
        "requirements": [requirement.id],
        "rules": list(requirement.rules),
        "cards": corpus.cards.with_split_costs(data),
        "invisible": invisible_in(data),
        "expect": verdict,
    }
    if twin and verdict == "invalid":
        check = corpus.catalogue.requirements[requirement.reported_as[0]].item.number
        description = dump_fields({**fields, "check": check if requirement.level == "core" else None, "twin": twin.id})
        description += "lines: [1]  # each line, or range such as 30-36, that a correct implementation might name\n"
    elif verdict == "undecided":
        description = dump_fields({**fields, "question": PLACEHOLDER})
    else:
        description = dump_fields(fields) + _REPLAY_HINT
    return create_case(root, request.id, data, description)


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
    own = {id: requirement for id, requirement in corpus.catalogue.requirements.items() if requirement.item == item}
    likely = [requirement for requirement in twins if requirement.item == item] or list(own.values())
    if id in own:
        return own[id]
    if id is None and len(likely) == 1:
        return likely[0]
    choices = "".join(f"\n  {id}: {requirement.text}" for id, requirement in own.items())
    raise UserError(f"choose a --requirement of {item.label}:{choices}")


def _position(corpus: Corpus, request: Request) -> list[Card]:
    names = {name.casefold(): name for name in corpus.cards.faces}
    names |= {name.partition(" // ")[0]: full for name, full in names.items() if name.partition(" // ")[0] not in names}
    cards = []
    for given, owner, in_hand in ((request.hand, 0, True), (request.cards, 0, False), (request.opponent, 1, False)):
        for wanted in given:
            if wanted.casefold() not in names:
                raise UserError(f"cards.tsv has no card {wanted}; add its row{suggestion(wanted, names)}")
            face = next(iter(corpus.cards.faces[names[wanted.casefold()]].values()))
            if in_hand or "Instant" in face.types or "Sorcery" in face.types:
                cards.append(Card(face.name, "hand", PLAYERS[owner]))
            elif "Creature" in face.types and not face.pt:
                raise UserError(f"cards.tsv has no pt for {face.name}; add it")
            else:
                cards.append(Card(face.name, "battlefield", PLAYERS[owner], appearance_of(face)))
    return cards
