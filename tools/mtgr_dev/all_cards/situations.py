"""Records that are legitimate only because of a second card, which changes production, spending, costs or damage.

No line says what the card did. Its effect is taken to be in force, whether it is static or has resolved this turn.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

from .casts import write_cast
from .costs import Part
from .oracle import Face, NotUnderstood
from .payments import VARIABLE, Payment, reduced, right_payments
from .samples import Sample
from .scene import BEARS, OPPONENT, YOU, Scene, Way, plain
from .spell_costs import SpellCost

Writer = Callable[[Scene, re.Match[str]], None]

_TOPICS = r"mana|cost|spell|land|produce|damage|life|protection"
_LAND_MANA = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_NOT_CREATURE_TYPES = r"Arcane|Saga|Shrine|Vehicle|Room|Case|Lesson|Omen|Adventure|Food|Spacecraft|Curse|Battle"
# Spells with no text about mana, each after the words that describe it.
_SPELLS = {
    r"[Aa]rtifact|[Cc]olorless|[Hh]istoric": ("Obsianus Golem", "{6}", "Artifact Creature"),
    r"[Ii]nstant|[Nn]oncreature|[Bb]lue": ("Inspiration", "{3}{U}", "Instant"),
    r"[Ss]orcery|[Rr]ed": ("Lava Axe", "{4}{R}", "Sorcery"),
    r"[Ee]nchantment|[Ww]hite|Aura": ("Divine Transformation", "{2}{W}{W}", "Enchantment"),
    r"[Bb]lack": ("Scathe Zombies", "{2}{B}", "Creature"),
    r"Equipment": ("Vulshok Battlegear", "{3}", "Artifact"),
    r"[Ll]egendary|[Mm]ulticolored": ("Jedit Ojanen", "{4}{W}{W}{U}", "Creature"),
    r"[Pp]laneswalker": ("Jace Beleren", "{1}{U}{U}", "Planeswalker"),
    rf"|[Cc]reature|[Gg]reen|[Pp]ermanent|[Nn]onartifact|(?!{_NOT_CREATURE_TYPES})[A-Z][a-z]+": (
        "Game-Trail Changeling",
        "{3}{G}{G}",
        "Creature",
    ),
}
_SPELL = (
    r"(?:^|(?<=[.,:] )|(?<=for ))(?!During|Until|When)(?:(?:[Tt]he (?:first|second|next)|[Ee]ach|other|an?) )?"
    r"(?P<sort>(?:[\w-]+,? ){0,5}?)[Ss]pells?"
    r"(?: you cast| your opponents cast)?(?: each turn| this turn)?"
)
_DAMAGE = (
    r"[Ii]f an? (?:source|land|permanent)(?: you control)? would deal (?:noncombat )?damage"
    r" to (?:you|a permanent or player|a player)\b[^,]*, "
)


def _spell(found: re.Match[str]) -> Face:
    """A spell of the first sort that the wording lists."""
    first = re.split(r",| and | or | spells", found["sort"])[0].strip().removesuffix(" creature")
    for pattern, (name, cost, types) in _SPELLS.items():
        if re.fullmatch(pattern, first):
            return replace(plain(name, types), mana_cost=cost)
    raise NotUnderstood(found[0])


def _cast(scene: Scene, spell: Face, cost: str | None, *parts: Part) -> None:
    if cost is None:
        raise NotUnderstood(spell.mana_cost)
    write_cast(scene, spell, "hand", SpellCost("", cost, parts), right_payments(cost, Random(0), "G")[0])


def _amount(symbol: str) -> int:
    return VARIABLE if symbol == "X" else int(symbol)


def _cheaper_spell(scene: Scene, found: re.Match[str]) -> None:
    spell, by = _spell(found), found["by"] or "1"
    is_coloured = by in "WUBRG"
    _cast(
        scene,
        spell,
        spell.mana_cost.replace(f"{{{by}}}", "", 1) if is_coloured else reduced(spell.mana_cost, _amount(by)),
    )


def _dearer_spell(scene: Scene, found: re.Match[str]) -> None:
    spell = _spell(found)
    _cast(scene, spell, spell.mana_cost + found["by"])


def _convoked_spell(scene: Scene, found: re.Match[str]) -> None:
    spell = _spell(found)
    helper = plain("Ornithopter", "Artifact Creature", "0/2")
    part = Part("exile", other=helper, zone="graveyard") if found["by"] == "delve" else Part("tap", other=helper)
    _cast(scene, spell, reduced(spell.mana_cost, 1), part)


def _spell_for_another_cost(scene: Scene, found: re.Match[str]) -> None:
    _cast(scene, _spell(found), found.groupdict().get("by") or "")


def _spell_in_other_colours(scene: Scene, found: re.Match[str]) -> None:
    spell = _spell(found)
    (right,) = right_payments(spell.mana_cost, Random(0))
    write_cast(scene, spell, "hand", SpellCost("", spell.mana_cost), Payment("C" * len(right.mana)))


def _activate(scene: Scene, source: Face, text: str, mana: str, *, has_target: bool = False) -> None:
    card, payment = scene.put(source), Payment(mana)
    payment.make_mana(scene)
    id = scene.new_ability("activated", card, text)
    if has_target:
        scene.write(f"{id} target {scene.put(BEARS)}")
    payment.pay(scene, id)


def _changed_ability_cost(scene: Scene, found: re.Match[str]) -> None:
    change = _amount(found["by"]) if found["direction"] == "more" else -_amount(found["by"])
    if "quip" in found[0]:
        _activate(scene, plain("Argentum Armor", "Artifact"), "Equip {6}", "C" * max(6 + change, 1), has_target=True)
    else:
        text = "{2}: This creature gets +1/+0 until end of turn."
        _activate(scene, plain("Dragon Engine", "Artifact Creature", "1/3"), text, "C" * max(2 + change, 1))


def _ability_in_other_colours(scene: Scene, _: re.Match[str]) -> None:
    _activate(scene, plain("Shivan Dragon", "Creature", "5/5"), "{R}: This creature gets +1/+0 until end of turn.", "U")


def _more_mana(scene: Scene, found: re.Match[str]) -> None:
    scene.tap_land("G", adds="GG" if found[1] == "twice" else "GGG")


def _other_mana(scene: Scene, found: re.Match[str]) -> None:
    scene.tap_land("W", adds=found[1] or ("C" if "colorless" in found[0] else "R"))


def _land_of_another_type(scene: Scene, found: re.Match[str]) -> None:
    """The text is the printed one, as from a writer that gives the whole card."""
    scene.tap_land("C", adds=_LAND_MANA.get(found[1], "G"))


def _tap_for_pain(scene: Scene, damage: int, life: int) -> None:
    land = scene.put(plain("Ancient Tomb", "Land"))
    id = scene.new_ability("mana", land, "{T}: Add {C}{C}. This land deals 2 damage to you.")
    scene.write(f"{land} tap by cost:{id}")
    scene.write(f"{YOU} add {{C}}{{C}} by {id}")
    scene.write(f"{land} damage {YOU} {damage} by {id}" if damage else f"{land} damage {YOU} 2 prevented by {id}")
    if life:
        scene.change_life(YOU, -life, id)


def _other_damage(scene: Scene, found: re.Match[str]) -> None:
    damage = {"double": 4, "twice": 4, "triple": 6, "half": 1}.get(found[1]) or 2 + int(found[2])
    _tap_for_pain(scene, damage, damage)


def _prevented_damage(scene: Scene, _: re.Match[str]) -> None:
    _tap_for_pain(scene, damage=0, life=0)


def _harmless_damage(scene: Scene, _: re.Match[str]) -> None:
    _tap_for_pain(scene, damage=2, life=0)


def _other_gain(scene: Scene, found: re.Match[str]) -> None:
    talisman = scene.put(plain("Pristine Talisman", "Artifact"))
    id = scene.new_ability("mana", talisman, "{T}: Add {C}. You gain 1 life.")
    scene.write(f"{talisman} tap by cost:{id}")
    scene.write(f"{YOU} add {{C}} by {id}")
    if "you gain" in found[0]:
        scene.change_life(YOU, 2, id)


_PRODUCTION: dict[str, Writer] = {
    r"produces (twice|three times) as much": _more_mana,
    r"(?:a|basic) land[\w ]* for mana[\w ]*, it produces (?:\{(.)\}|colorless|mana of a color)": _other_mana,
    r"Plains produce \{(.)\}": _other_mana,
    r"(?:[Ee]nchanted|[Ee]ach|[Tt]arget|All) lands?(?: you control)? (?:is|are|becomes) (?:an? )?"
    r"(Plains|Island|Swamp|Mountain|Forest|every basic|the basic land type)": _land_of_another_type,
}
_SPENDING: dict[str, Writer] = {
    r"may spend mana as though it were mana of any color(?P<sort>)\.": _spell_in_other_colours,
    r"spend mana (?:of any type|as though it were mana of any color)"
    r" to cast (?P<sort>(?:[a-z]+ )?)(?<!those )spells\.": _spell_in_other_colours,
    r"spend mana as though it were mana of any color to activate abilities of creatures": _ability_in_other_colours,
}
_COSTS: dict[str, Writer] = {
    rf"{_SPELL} (?:costs? \{{(?P<by>\d|[XWUBRG])\}} less to cast|ha(?:ve|s) affinity)": _cheaper_spell,
    rf"{_SPELL} costs? (?P<by>\{{[\dWUBRG]\}}) more to cast": _dearer_spell,
    rf"{_SPELL} ha(?:ve|s) (?P<by>convoke|improvise|delve)": _convoked_spell,
    rf"pay (?P<by>(?:\{{[\dWUBRG]\}})+) rather than pay the mana cost for {_SPELL}[.]": _spell_for_another_cost,
    r"cast (?:an? |any number of |up to \w+ )?"
    r"(?P<sort>(?:[\w-]+,? ){0,4}?)spells? from your hand without paying": _spell_for_another_cost,
    r"(?:Equip (?:abilities you activate|costs you pay)"
    r"|Activated abilities(?: of (?:creatures|artifacts) you control)?)"
    r" cost \{(?P<by>\d|X)\} (?P<direction>less|more)": _changed_ability_cost,
}
_DAMAGES: dict[str, Writer] = {
    rf"{_DAMAGE}(?:it|that source) deals (double|twice|triple|half|that much damage plus (\d))": _other_damage,
    r"[Pp]revent all (?:noncombat )?damage that would be dealt to you(?: this turn)?(?:\.| and)"
    r"|If (?:noncombat )?damage would be dealt to you, prevent|[Yy]ou (?:have|gain) protection from everything"
    rf"|{_DAMAGE}prevent that damage": _prevented_damage,
    r"[Yy]our life total can't change"
    r"|damage doesn't cause you to lose life": _harmless_damage,
    r"If you would gain life, (?:you gain (?:twice|that much life plus 1))"
    r"|(?:[Pp]layers|opponents) can't gain life": _other_gain,
}


@dataclass(frozen=True)
class Situation:
    kind: str
    face: Face
    found: re.Match[str]
    write: Writer

    def samples(self, _: Random) -> Iterator[Sample]:
        for way in (Way.OWN, Way.ARENA):
            scene = Scene(way)
            scene.put_in_force(self.face, OPPONENT if "opponents" in self.found[0] else YOU)
            self.write(scene, self.found)
            yield Sample(self.kind, way, scene.text())


def situations_of(face: Face) -> Iterator[Situation]:
    kinds = {"production": _PRODUCTION, "spending": _SPENDING, "costs": _COSTS, "damage": _DAMAGES}
    for line in (face.rules(line) for line in face.lines if re.search(_TOPICS, line)):
        for kind, writers in kinds.items():
            for pattern, write in writers.items():
                if found := re.search(pattern, line):
                    yield Situation(kind, face, found, write)
