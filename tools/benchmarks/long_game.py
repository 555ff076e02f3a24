"""A valid, mana-heavy game of any length.

Every line has its own time, each turn has new objects, and no life total comes twice.
"""

from collections.abc import Iterator
from itertools import count

from mtgr_tools.records import PLAYERS, Card, mid_game_record

_A, _B = PLAYERS
_SOURCES = [
    ("Talisman of Impulse", "artifact", "{T}: Add {R} or {G}. This artifact deals 1 damage to you.", "{G}"),
    ("Eldrazi Temple", "land", "{T}: Add {C}{C}. Spend this mana only to cast colorless Eldrazi spells.", "{C}{C}"),
    ("Forest", "land", "({T}: Add {G}.)", "{G}"),
    ("Swamp", "land", "({T}: Add {B}.)", "{B}"),
    ("Island", "land", "({T}: Add {U}.)", "{U}"),
    ("Mountain", "land", "({T}: Add {R}.)", "{R}"),
]
_THALIA = f'#{len(_SOURCES) + 1} "Thalia, Guardian of Thraben"'


def long_game(lines: int) -> str:
    cards = [Card(name, "battlefield", _A, f"types {types}") for name, types, _, _ in _SOURCES]
    cards.append(Card("Thalia, Guardian of Thraben", "battlefield", _B, "types creature pt 2/1"))
    start = mid_game_record(cards, []).split("\n")[:-3]
    keyframe = [line.removeprefix("0:00 ") for line in start[-len(cards) - 4 : -1]]
    body: list[str] = []
    ids = count(len(cards) + 1)
    for turn, life in zip(count(8), count(20, 4)):
        if len(start) + len(body) >= lines:
            break
        body += [f"turn {turn} {_A}", *(line.replace(f"{_A} life 20", f"{_A} life {life}") for line in keyframe)]
        body += ["  precombat-main", *(f"    {event}" for event in _main_phase(ids, life))]
        body += ["  end", *(f'    #{n} "{source[0]}" untap by ?' for n, source in enumerate(_SOURCES, 1))]
    timed = [f"{second // 60}:{second % 60:02} {line}" for second, line in enumerate([*body, f"    {_B} concede"])]
    return "\n".join([*start, *timed, "1-0", ""]).replace('[Result "*"]', '[Result "1-0"]')


def _main_phase(ids: Iterator[int], life: int) -> Iterator[str]:
    for number, (name, _, text, mana) in enumerate(_SOURCES, 1):
        source, ability = f'#{number} "{name}"', f"#{next(ids)}"
        yield f'new ability {ability} mana of {source} "{text}" controller {_A}'
        yield f"{source} tap by cost:{ability}"
        yield f"{_A} add {mana}" + ' restriction "Eldrazi"' * ("Spend" in text) + f" by {ability}"
        if "damage" in text:
            yield from (f"{source} damage {_A} 1 by {ability}", f"{_A} life {life} -> {life - 1} by {ability}")
    petal, ability = f'#{next(ids)} "Lotus Petal"', f"#{next(ids)}"
    yield f"new card {petal} owner {_A} in battlefield types artifact"
    text = "{T}, Sacrifice this artifact: Add one mana of any color."
    yield f'new ability {ability} mana of {petal} "{text}" controller {_A}'
    yield from (
        f"{petal} tap by cost:{ability}",
        f"{petal} move battlefield -> graveyard as sacrifice by cost:{ability}",
    )
    yield from (f"{_A} add {{W}} by {ability}", f"{petal} untracked")
    id = f"#{next(ids)}"
    spell = f'{id} "Dismember"'
    yield from (f"new card {spell} owner {_A} in hand", f"{spell} cast from hand")
    yield from (
        f"{spell} choose symbol {{B/P}} {{B}}",
        f"{spell} choose symbol {{B/P}} life",
        f"{spell} target {_THALIA}",
    )
    yield f"{spell} cost {{1}}{{B}} -> {{2}}{{B}} by #{len(_SOURCES) + 1}"
    yield from (f"{_A} pay {{B}}{{G}}{{G}} by cost:{id}", f"{_A} life {life - 1} -> {life - 3} by cost:{id}")
    yield from (f"{_A} priority", "  stack")
    yield f"    {spell} controller {_A} symbol {{B/P}} {{B}} symbol {{B/P}} life target {_THALIA}"
    yield from (f"{_A} pass", f"{spell} resolve", f"{spell} move stack -> graveyard by rule:resolve")
    yield from (
        f"{spell} untracked",
        f"{_A} life {life - 3} -> {life + 4} by ?",
        f"{_A} lose-mana {{W}}{{U}}{{R}}{{C}}{{C}} by rule:empty-pool",
    )
